// What must hold of the data branches, and of what their runs said.
import assert from "node:assert/strict";
import { ACTIONS_BOT } from "../../testing/fake-github/model.js";
import { DATA_BRANCH, type Scene } from "../../testing/fake-github/scene.js";
import { SEASON } from "./organiser.js";
import { FIRST_NUMBER } from "./story.js";

export const CALM_BRANCH = "podium-calm";
export const REBUILT_BRANCH = "podium-rebuilt";

interface Row {
  readonly id: number | null;
  readonly login: string;
  readonly scores: Record<string, number>;
}

interface Board {
  readonly id: string;
  readonly phase?: string;
  readonly rows: readonly Row[];
}

export const boardsIn = (json = '{"boards":[]}'): Board[] => (JSON.parse(json) as { boards: Board[] }).boards;

/** Each entrant's scores from pull requests. Undefined until the season is final. */
export function finalScoresIn(json: string | undefined): Map<number | null, Record<string, number>> | undefined {
  const board = boardsIn(json).find(({ id, phase }) => id === `season:${SEASON.name}` && phase === "final");
  return board && new Map(board.rows.map(({ id, scores }) => [id, { ...scores, talks: 0 }]));
}

/** A branch masks a former login only if one of its runs saw it. */
const MASKED = /,\n"masked": \[[^\]]*\]/;

export function assertSameAsCalm({ repository, github }: Scene): void {
  // The index, the sightings, and badges under former logins also depend on when things were read.
  const substanceOf = (branch: string) =>
    Object.entries(repository.git.checkout(branch))
      .filter(([path]) => !/index|people|published|badges\/players/.test(path))
      .map(([path, text]) => [path, text.replaceAll(branch, "BRANCH").replace(MASKED, "")]);
  assertSameFiles(substanceOf(DATA_BRANCH), substanceOf(CALM_BRANCH));
  const posts = github.posts
    .filter(({ path }) => path.endsWith(DATA_BRANCH))
    .map(({ body }) => body as { kind: string; from?: string; day?: string })
    .map(({ kind, from, day }) => `${kind} ${from ?? day ?? ""}`);
  assert.equal(new Set(posts).size, posts.length, "A digest or a reminder was posted twice.");
  assert.deepEqual(github.faults, []);
  github.requests.length = 0;
}

export function assertWrittenOnce({ repository }: Scene): void {
  for (const { number, comments, timeline } of repository.pulls.values()) {
    const requests = timeline.filter(({ actor }) => actor?.login === ACTIONS_BOT);
    assert(requests.length <= 1, `A review of #${number} was requested twice.`);
    assert(comments.filter(({ author }) => author.login === ACTIONS_BOT).length <= 1, `#${number} has two comments.`);
  }
}

/** One file at a time, so that a difference is short enough to read. */
function assertSameFiles(actual: readonly string[][], expected: readonly string[][]): void {
  assert.deepEqual(
    actual.map(([path]) => path),
    expected.map(([path]) => path),
  );
  const ledgerFirst = [...actual.entries()].sort(
    ([, [a = ""]], [, [b = ""]]) => Number(b.startsWith("ledger")) - Number(a.startsWith("ledger")),
  );
  for (const [index, [path, text = ""]] of ledgerFirst)
    assert.deepEqual([path, ...text.split("\n")], [path, ...(expected[index]?.[1] ?? "").split("\n")]);
}

/** A first run knows no outside points, and none of what format 2 held before the story began. */
export function assertSameAsRebuilt(
  { repository }: Scene,
  people: ReadonlySet<number | null>,
  points: ReadonlyMap<number | null, number>,
): void {
  const [data, rebuilt] = [repository.git.checkout(DATA_BRANCH), repository.git.checkout(REBUILT_BRANCH)];
  const recordsIn = (files: Record<string, string>) =>
    Object.entries(files)
      .filter(([path]) => path.includes("pulls-"))
      .flatMap(([, text]) => (JSON.parse(text) as [number][]).filter(([number]) => number >= FIRST_NUMBER));
  assert.deepEqual(recordsIn(data), recordsIn(rebuilt));
  const playersIn = (files: Record<string, string>) =>
    (JSON.parse(files["leaderboard.json"] ?? "") as { players: Row[] }).players;
  const earnedIn = (files: Record<string, string>) =>
    new Map(
      playersIn(files)
        .map(({ id, scores }) => [id, { ...scores, talks: 0 }] as const)
        .filter(([id, scores]) => people.has(id) && Object.values(scores).some(Boolean)),
    );
  assert.deepEqual(earnedIn(data), earnedIn(rebuilt));
  const given = playersIn(data).flatMap(({ id, scores: { talks } }) => (talks ? [[id, talks] as const] : []));
  assert.deepEqual(new Map(given), points, "The outside points are not those that were given.");
}
