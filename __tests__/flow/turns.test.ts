import { expect, it } from "vitest";
import { whyTurn } from "../../src/render/words/turns.js";
import { flowOf, pull, reportOf } from "../support/game.js";

const DAY = 86_400;
/** Noon on a day of October. It is now the 14th. */
const on = (day) => `2026-10-${String(day).padStart(2, "0")}`;

const REVIEWS = { approves: "approved", objects: "changes_requested", reviews: "commented", dismissed: "dismissed" };
const EVENTS = {
  asked: "requested",
  unasked: "unrequested",
  draft: "draft",
  ready: "ready",
  hold: "labeled",
  unhold: "unlabeled",
};

/** Ada's pull request of the 1st, with one step on each following day. A step that is no keyword is a comment. */
function pullAfter(story, details) {
  const parts = { reviews: [], comments: [], commits: [], events: [] };
  story
    .split(", ")
    .filter(Boolean)
    .forEach((step, index) => {
      const [, who, what] = /^(\S+) (.*)$/.exec(step);
      const [login, time] = [who === "bot" ? null : who, on(index + 2)];
      if (what in REVIEWS) parts.reviews.push([login, REVIEWS[what], time]);
      else if (what in EVENTS) parts.events.push([EVENTS[what], time, login, what.endsWith("hold") ? "blocked" : null]);
      else if (what === "pushes") parts.commits.push([time, login]);
      else parts.comments.push([login, what, time]);
    });
  return pull("ada", { ...parts, ...details });
}

const AGENT = { author: null, assignees: ["ada"] };

it.each([
  ["", "first-review", 13, "nobody is asked yet"],
  ["bo asked, cy asked", "first-review", 13, "bo and cy are asked"],
  ["team asked, eve Any news?", "first-review", 13, "a team is asked"],
  ["bo asked, bo unasked, bot asked", "first-review", 13, "nobody is asked yet"],
  ["bo reviews, ada ready", "first-review", 11, "reviewed only as a draft, nobody is asked yet"],
  ["ada hold, ada unhold", "first-review", 12, "nobody is asked yet"],

  ["bo objects", "author", 12, "bo asked for changes"],
  ["bo NACK", "author", 12, "bo asked for changes"],
  ["bo approves, cy objects", "author", 11, "cy asked for changes"],
  ["ada pushes, bo objects", "author", 11, "bo asked for changes"],
  ["bo objects, bot pushes, bot asked", "author", 12, "bo asked for changes"],
  ["bo objects, ada pushes, bo reviews", "author", 10, "bo asked for changes"],
  ["cy asked, bo objects", "author", 11, "bo asked for changes"],
  ["bo reviews", "author", 12, "bo left comments"],
  ["team asked, bo reviews", "author", 11, "bo left comments"],
  ["bo /lgtm, bo /lgtm cancel", "author", 11, "bo left comments"],

  ["bo approves", "merge", 12, "bo approved"],
  ["bo LGTM, bot pushes", "merge", 12, "bo approved"],
  ["bo approves, ada ready", "merge", 11, "bo approved"],
  ["bo approves, bo reviews, ada pushes", "merge", 11, "bo approved"],
  ["bo asked, cy asked, bo approves", "merge", 10, "bo approved"],
  ["bo objects, bo approves, cy ACK", "merge", 10, "bo and cy approved"],
  ["bo approves, cy dismissed", "merge", 11, "bo approved"],
  ["bo objects, bo dismissed, cy approves", "merge", 10, "cy approved"],
  ["bo NACK, bo r-, cy approves", "merge", 10, "cy approved"],

  ["bo objects, ada pushes, ada pushes", "re-review", 11, "changes pushed"],
  ["bo objects, ada pushes, bo asked", "re-review", 11, "changes pushed, bo asked again"],
  ["bo objects, ada Done", "re-review", 11, "the author replied"],
  ["bo objects, ada reviews", "re-review", 11, "the author replied"],
  ["bo objects, ada draft, ada pushes, ada ready", "re-review", 9, "changes pushed"],
  ["bo objects, ada hold, ada unhold", "re-review", 10, "marked ready"],
  ["bo objects, ada pushes, cy approves", "re-review", 10, "changes requested by bo are not signed off"],
  ["bo asked, eve reviews", "re-review", 12, "bo is asked"],
  ["bo approves, bo asked", "re-review", 11, "bo asked again"],
  ["bo approves, team asked", "re-review", 11, "a team is asked"],
  ["bo LGTM, ada pushes", "re-review", 11, "changes pushed"],
  ["bo dismissed", "re-review", 12, "a review was dismissed"],
  ["bo reviews, cy asked, cy unasked", "re-review", 11, "a request was removed"],
  ["bo approves", "re-review", 12, "the branch needs another approval", { needsApproval: true }],

  ["ada asked, ada approves", "first-review", 13, "nobody is asked yet", AGENT],
  ["bo objects, bot pushes", "re-review", 11, "changes pushed", AGENT],
  ["bo objects, ada Fix it please", "re-review", 11, "the author replied", AGENT],
  ["bo asked", "first-review", 13, "bo is asked", { author: null, bot: "updater" }],
])("after %j it is the turn for %s, since %i days: %s", async (story, turn, days, why, details?) => {
  const [entry] = (await flowOf([pullAfter(story, details)])).waiting;
  expect([entry.turn, entry.waited / DAY, whyTurn(entry), entry.overdue]).toEqual([
    turn,
    days,
    why,
    turn.endsWith("review"),
  ]);
});

it.each([
  ["on hold", pull("ada", { labels: ["WIP"] }), ""],
  ["held by a pattern", pull("ada", { labels: ["do-not-merge/hold"] }), "flow: { hold-labels: [do-not-merge/*] }"],
  ["a bot's, with nobody asked", pullAfter("bo asked, bo reviews", { author: null, bot: "updater" }), ""],
  ["a machine user's, with nobody asked", pull("robot"), "bots: [robot]"],
])("a pull request that is %s is not in the queue", async (_, each, config) => {
  expect((await flowOf([each, pull("cy")], { config })).waiting.map(({ author }) => author)).toEqual(["cy"]);
});

it.each([
  ["", true],
  ["eve Any news?, bot pushes", true],
  ["ada pushes", false],
  ["ada Still wanted", false],
  ["bo reviews", false],
  ["bo asked", false],
])("after %j, stale is %s", async (story, stale) => {
  const { waiting } = await flowOf([pullAfter(story, {})], { config: "flow: { stale-days: 12 }" });
  expect(waiting[0].stale).toBe(stale);
});

it("an agent's pull request has the bot as its author, and is in its assignee's team", async () => {
  const report = await reportOf([pull(null, AGENT)], { config: "teams: { Red: [ada], Blue: [bo] }" });
  const queueOf = (team) => report.filtered({ team }).flow.waiting.map(({ author }) => author);
  expect([queueOf("Red"), queueOf("Blue"), report.flow.focus.figures.ready]).toEqual([["Copilot"], [], 0]);
});

it("under teams-only, the reason names nobody", async () => {
  const { waiting } = await flowOf([pullAfter("bo objects, bo asked", {})], {
    config: "teams-only: true\nteams: { Red: [ada] }",
  });
  expect([whyTurn(waiting[0]), waiting[0].author]).toEqual(["a reviewer asked again", null]);
});
