// The first two tables of docs/counting.md, each rule at its boundary.
import { describe, expect, it } from "vitest";
import { pull, REPOSITORY, reportOf, statementOf } from "../support/game.js";

const SHORT_NAMES = {
  pull_requests_made: "opened",
  pull_requests_merged: "merged",
  pull_request_reviews_done: "reviewed",
  acceptance_reviews_done: "approved",
  label_points: "label",
  award_points: "award",
};

/** A player's credits, oldest first, and then the reasons why anything else earned nothing. */
async function linesOf(login, pulls, config?) {
  const { credits, uncounted } = await statementOf(login, pulls, { config });
  return [
    ...credits.toReversed().map(({ type, points, day }) => `${SHORT_NAMES[type]} ${points} on ${day.slice(5)}`),
    ...uncounted.toReversed().map(({ reason }) => `not: ${reason}`),
  ];
}

const END = "2026-10-05 12:00:00";
const JUST_AFTER = "2026-10-05 12:00:01";
const LEVELS = "labels: { level 1: 10, level 2: 25, unpaid: 0, fine: -5 }";
const [OPENED, MERGED] = ["opened 1 on 10-01", "merged 3 on 10-05"];

describe("an author", () => {
  it.each([
    ["an open pull request", {}, [OPENED]],
    ["a merged one, each dated at its own time", { merged: END }, [OPENED, MERGED]],
    ["one that is closed without merging", { closed: END }, ["not: closed-unmerged"]],
    ["a spam one", { merged: END, labels: ["spam"] }, ["not: ignored-label", "not: ignored-label"]],
    ["an invalid one, however it is spelled", { labels: ["In-Valid"] }, ["not: ignored-label"]],
    ["one whose label only starts like an ignored one", { labels: ["spammy"] }, [OPENED]],
    ["a review of their own", { reviews: [["ada", "approved"]] }, [OPENED, "not: own-pull"]],
  ])("with %s", async (_, details, lines) => {
    expect(await linesOf("ada", [pull("ada", details)])).toEqual(lines);
  });

  it.each([
    ["the highest wins", ["level 1", "level 2"], END, ["label 25 on 10-05"]],
    ["in any order and spelling", ["LEVEL_2", "level-1"], END, ["label 25 on 10-05"]],
    ["it may be negative", ["fine"], END, ["label -5 on 10-05"]],
    ["0 beats a negative one, and is no credit", ["fine", "unpaid"], END, []],
    ["it needs a merge", ["level 2"], undefined, []],
    ["an ignored label beats it", ["level 2", "spam"], END, []],
  ])("with scoring labels: %s", async (_, labels, merged, expected) => {
    const lines = await linesOf("ada", [pull("ada", { labels, merged })], LEVELS);
    expect(lines.filter((line) => line.startsWith("label"))).toEqual(expected);
  });
});

describe("a reviewer", () => {
  const [REVIEWED, APPROVED] = ["reviewed 3 on 10-02", "approved 0 on 10-02"];
  const on = (day, verdict) => ["bo", verdict, `2026-10-0${day}`];

  it.each([
    ["a comment", [on(2, "commented")], [REVIEWED]],
    ["a request for changes", [on(2, "changes_requested")], [REVIEWED]],
    ["an approval", [on(2, "approved")], [REVIEWED, APPROVED]],
    ["a dismissed review", [on(2, "dismissed")], [REVIEWED, "not: dismissed"]],
    ["two comments", [on(2, "commented"), on(3, "commented")], [REVIEWED, "not: already-reviewed"]],
    ["two approvals", [on(2, "approved"), on(3, "approved")], [REVIEWED, APPROVED, "not: already-reviewed"]],
    ["a comment, then an approval", [on(2, "commented"), on(3, "approved")], [REVIEWED, "approved 0 on 10-03"]],
    ["a new approval after a dismissal", [on(2, "dismissed"), on(3, "approved")], [REVIEWED, "approved 0 on 10-03"]],
    [
      "reviews whose ids are out of order",
      [on(3, "commented"), on(2, "commented")],
      [REVIEWED, "not: already-reviewed"],
    ],
  ])("with %s", async (_, reviews, lines) => {
    expect(await linesOf("bo", [pull("ada", { reviews })])).toEqual(lines);
  });

  describe.each(["merged", "closed"])("of a pull request that is %s", (end) => {
    it.each([
      ["in that very second", [["bo", "approved", END]], ["reviewed 3 on 10-05", "approved 0 on 10-05"]],
      ["a second later", [["bo", "approved", JUST_AFTER]], ["not: after-close"]],
      ["before, approving after", [on(2, "commented"), ["bo", "approved", JUST_AFTER]], [REVIEWED, "not: after-close"]],
    ])("%s", async (_, reviews, lines) => {
      expect(await linesOf("bo", [pull("ada", { [end]: END, reviews })])).toEqual(lines);
    });
  });

  it.each([
    ["a bot's pull request", pull(null), [REVIEWED]],
    ["a Copilot one that is assigned to someone else", pull(null, { assignees: ["cy"] }), [REVIEWED]],
    ["a Copilot one that is assigned to them", pull(null, { assignees: ["cy", "bo"] }), ["not: own-agent-pull"]],
    ["a spam one", pull("ada", { labels: ["spam"] }), ["not: ignored-label"]],
  ])("of %s", async (_, reviewed, lines) => {
    expect(await linesOf("bo", [{ ...reviewed, reviews: [on(2, "commented")] }])).toEqual(lines);
  });

  it("counts once on each pull request, whoever else reviewed it", async () => {
    const reviewed = pull("ada", { reviews: [["cy"], on(2, "commented"), [null, "dismissed"]] });
    expect(await linesOf("bo", [reviewed, reviewed])).toEqual([REVIEWED, REVIEWED]);
  });
});

describe("the config", () => {
  it.each([
    ["since: 2026-10-01", { opened: "2026-10-01 00:00:00" }, [OPENED]],
    ["since: 2026-10-01", { opened: "2026-09-30 23:59:59", merged: END }, [MERGED, "not: before-since"]],
    ["since: 2026-10-01\ntimezone: Europe/Berlin", { opened: "2026-09-30 22:00:00" }, [OPENED]],
    ["since: 2026-10-01\ntimezone: Europe/Berlin", { opened: "2026-09-30 21:59:59" }, ["not: before-since"]],
    [`since: 2026-10-06\n${LEVELS}`, { merged: END, labels: ["level 1"] }, ["not: before-since", "not: before-since"]],
    ["void: 1", {}, ["not: void"]],
    ["void: 2", {}, [OPENED]],
    ["void: [ACME/App#1]", {}, ["not: void"]],
    ["void: [acme/other#1]", {}, [OPENED]],
    ["only: { labels: [contest, event] }", { labels: ["docs", "Event"] }, [OPENED]],
    ["only: { labels: [contest, event] }", { labels: ["docs"] }, ["not: missing-label"]],
    ["only: { branches: [main, release-*] }", { base: "release-2" }, [OPENED]],
    ["only: { branches: [main, release-*] }", { base: "Main" }, ["not: other-branch"]],
    ["ignore: { labels: [] }", { labels: ["spam"] }, [OPENED]],
    ["weights: { pull_requests_made: -0.5 }", {}, ["opened -0.5 on 10-01"]],
  ])("%j, for %j", async (config, details, lines) => {
    expect(await linesOf("ada", [pull("ada", details)], config)).toEqual(lines);
  });

  it.each([
    ["2026-10-03", ["award -2.5 on 10-03"]],
    ["2026-10-02", ["not: before-since"]],
  ])("gives an award dated %s, in a game since the 3rd", async (date, lines) => {
    const config = `since: 2026-10-03\ntimezone: Pacific/Honolulu\nawards: [{ player: guest, points: -2.5, date: ${date} }]`;
    expect(await linesOf("guest", [], config)).toEqual(lines);
  });

  it("takes a bare void number for the repository that holds it, and a former name for the present one", async () => {
    const repositories = [REPOSITORY, { id: 2, name: "acme/web", formerNames: ["acme/site"] }];
    const pulls = [pull("ada", { number: 7 }), pull("bo", { repository: 2, number: 7 })];
    const playersUnder = async (config) =>
      (await reportOf(pulls, { config, repositories })).players.map(({ login }) => login);
    expect([await playersUnder("void: 7"), await playersUnder("void: acme/site#7")]).toEqual([["bo"], ["ada"]]);
  });

  it.each([
    ["", []],
    [LEVELS, ["label_points"]],
    ["awards: [{ player: ada, points: 1, date: 2026-10-01 }]", ["award_points"]],
  ])("%j brings these score types into play: %j", async (config, types) => {
    const [{ scores }] = (await reportOf([pull("ada")], { config })).players;
    expect(Object.keys(scores)).toEqual([...Object.keys(SHORT_NAMES).slice(0, 4), ...types]);
  });
});

it("a total is the sum of count × weight", async () => {
  const pulls = [pull("ada", { merged: END }), pull("ada"), pull("bo", { reviews: [["ada", "approved"]] })];
  const config =
    "weights: { pull_requests_made: 1, pull_requests_merged: 10, pull_request_reviews_done: 100, acceptance_reviews_done: 1000 }";
  expect((await reportOf(pulls, { config })).players[0]).toMatchObject({ login: "ada", total: 1112 });
});
