import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { addHistory } from "../../testing/fake-github/history.js";
import { DATA_BRANCH, Scene } from "../../testing/fake-github/scene.js";

/** A Wednesday. */
const NOW = "2026-10-14T09:00:00Z";
export const [HOUR, DAY, WEEK] = [3_600_000, 86_400_000, 604_800_000];

export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "podium-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const TYPED = { LGTM: "APPROVED", "Concept ACK": "COMMENTED" };

/** Each login's [opened, merged, reviews, approvals] under the default rules, worked out without any of Podium's code. */
export function trueCounts(...repositories) {
  const counts = {};
  const add = (account, column) => {
    if (account.type === "User" && !account.isDeleted) (counts[account.login] ??= [0, 0, 0, 0])[column] += 1;
  };
  for (const pull of repositories.flatMap(({ pulls }) => [...pulls.values()])) {
    if (pull.labels.includes("spam")) continue;
    if (pull.closedAt === pull.mergedAt) add(pull.author, 0);
    if (pull.mergedAt) add(pull.author, 1);
    const typed = pull.comments
      .filter(({ text }) => text in TYPED)
      .map(({ author, text, createdAt }) => ({ author, state: TYPED[text], submittedAt: createdAt }));
    const inTime = [...pull.reviews, ...typed].filter(
      ({ submittedAt }) => submittedAt && submittedAt <= (pull.closedAt ?? Infinity),
    );
    const reviewers = (reviews) =>
      new Set(reviews.map(({ author }) => author).filter((author) => author !== pull.author));
    for (const reviewer of reviewers(inTime)) add(reviewer, 2);
    for (const reviewer of reviewers(inTime.filter(({ state }) => state === "APPROVED"))) add(reviewer, 3);
  }
  return counts;
}

const COUNTED = ["pull_requests_made", "pull_requests_merged", "pull_request_reviews_done", "acceptance_reviews_done"];

export const countsIn = (leaderboard) =>
  Object.fromEntries(
    JSON.parse(leaderboard).players.map(({ login, scores }) => [login, COUNTED.map((type) => scores[type])]),
  );

class TestScene extends Scene {
  get head() {
    return this.repository.git.branches.get(DATA_BRANCH);
  }

  get counts() {
    return countsIn(this.files["leaderboard.json"]);
  }

  get totals() {
    return Object.fromEntries(
      JSON.parse(this.files["leaderboard.json"]).players.map(({ login, total }) => [login, total]),
    );
  }

  wait(milliseconds) {
    this.world.now += milliseconds;
  }

  tamper(contents) {
    return this.repository.git.push(DATA_BRANCH, contents);
  }

  /** Ends any interception. */
  heal() {
    this.github.intercept = (_, answer) => answer();
  }

  /** A run that must not fail. */
  async run(event?, options?) {
    const result = await this.act(event, options);
    expect([...result.errors, ...result.debugs]).toEqual([]);
    const board = (id) => JSON.parse(result.outputs.json).boards.find((each) => each.id === id).rows;
    const ranking = (id) => board(id).map((row) => `${row.rank} ${row.login ?? row.team} ${row.total}`);
    return { ...result, board, ranking, flow: JSON.parse(result.outputs.flow) };
  }

  /** A run that must fail with one message and write nothing. Returns the message. */
  async refusal(event?, options?) {
    const before = new Map(this.repository.git.branches);
    const { errors, debugs, outputs } = await this.act(event, options);
    expect([errors.length, debugs, outputs.saved]).toEqual([1, [], "false"]);
    expect(this.repository.git.branches).toEqual(before);
    return errors[0];
  }

  expectExact(...repositories) {
    expect(this.counts).toEqual(trueCounts(...(repositories.length > 0 ? repositories : [this.repository])));
  }
}

export async function openScene({ now = NOW, config, name = "acme/app", ...history } = {}) {
  const { github } = await Scene.start(new Date(now).getTime(), "other/unused");
  const scene = new TestScene(github, name);
  if (config) scene.configure(config);
  if (history.pulls) addHistory(scene.world, scene.repository, history);
  onTestFinished(() => {
    github.stop();
    expect(github.faults).toEqual([]);
  });
  return scene;
}

/** ada's pull request 1 is approved by bo and merged: 4 points and 3. */
export async function twoPlayers(config?) {
  const scene = await openScene({ config });
  scene.open(1, "ada");
  scene.review(1, "bo", "APPROVED");
  scene.merge(1);
  return scene;
}

export const withInputs = (inputs) => ({ inputs });
export const hooks = (scene, services = ["json"], more = {}) =>
  withInputs({
    ...Object.fromEntries(services.map((name) => [`${name}-webhook`, `${scene.github.url}/chat/${name}/s3cret`])),
    ...more,
  });
export const READ_ONLY = withInputs({ token: "read-token" });
