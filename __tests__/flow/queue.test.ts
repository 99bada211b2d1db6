import { describe, expect, it } from "vitest";
import { flowOf, pull, times } from "../support/game.js";

const DAY = 86_400;
/** Noon on a day of October. It is now the 14th. */
const on = (day) => `2026-10-${String(day).padStart(2, "0")}`;
const queueOf = async (pulls, options?) => (await flowOf(pulls, options)).waiting;

describe("the turn", () => {
  const approval = ["bo", "approved", on(2)];
  const objection = ["cy", "changes_requested", on(3)];
  it.each([
    ["no review", {}, "first-review", 13],
    ["an approval", { reviews: [approval] }, "merge", 12],
    [
      "an approval, then a comment and a commit",
      { reviews: [approval, ["bo", "commented", on(4)]], committed: on(5) },
      "merge",
      10,
    ],
    ["an approval and an objection", { reviews: [approval, objection] }, "author", 11],
    ["an objection that became an approval", { reviews: [objection, ["cy", "approved", on(4)]] }, "merge", 10],
    ["an approval and a dismissed review", { reviews: [approval, ["cy", "dismissed", on(3)]] }, "merge", 11],
    ["an objection after the last commit", { reviews: [objection], committed: on(2) }, "author", 11],
    ["an objection and a commit", { reviews: [objection], committed: on(6) }, "re-review", 8],
    [
      "an objection, a reply and a commit",
      { reviews: [objection, ["ada", "commented", on(4)]], committed: on(6) },
      "re-review",
      10,
    ],
    ["an objection and a request", { reviews: [objection], events: [["requested", on(7)]] }, "re-review", 7],
    [
      "an objection, and a spell as a draft",
      {
        reviews: [objection],
        events: [
          ["draft", on(4)],
          ["ready", on(8)],
        ],
      },
      "re-review",
      6,
    ],
  ])("after %s", async (_, details, turn, days) => {
    const overdue = turn.endsWith("review");
    expect(await queueOf([pull("ada", details)])).toMatchObject([{ turn, waited: days * DAY, overdue }]);
  });
});

it("holds no draft, closed or bot's pull request, and lists the overdue first and the stale last", async () => {
  const pulls = [
    pull("ada", { opened: "2026-09-14 11:59:59" }),
    pull("ada", { reviews: [["bo", "approved", on(1)]] }),
    pull("ada", { opened: on(13) }),
    pull("ada", { opened: "2026-01-01", events: [["ready", on(10)]] }),
    pull("ada", { opened: "2026-09-14" }),
    ...[pull("ada", { isDraft: true }), pull("ada", { closed: on(2) }), pull(null)],
  ];
  expect((await queueOf(pulls)).map(({ number, overdue, stale }) => [number, overdue, stale])).toEqual([
    [5, true, false],
    [4, true, false],
    [2, false, false],
    [3, false, false],
    [1, true, true],
  ]);
});

it.each([
  ["stands", [], [], ["bo"]],
  ["ends when it is removed", [["unrequested", on(3), "bo"]], [], []],
  ["ends with that person's review", [], [["bo", "commented", on(3)]], []],
  ["outlasts another's review", [], [["cy", "commented", on(3)]], ["bo"]],
  [
    "is renewed",
    [
      ["unrequested", on(4), "bo"],
      ["requested", on(4), "bo"],
    ],
    [["bo", "commented", on(3)]],
    ["bo"],
  ],
])("a request %s", async (_, later, reviews, logins) => {
  const [{ reviewers }] = await queueOf([pull("ada", { events: [["requested", on(2), "bo"], ...later], reviews })]);
  expect(reviewers.map(({ login }) => login)).toEqual(logins);
});

describe("a suggestion", () => {
  const done = (count, reviewer, opened = on(1)) =>
    times(count, () => pull("zed", { opened, merged: opened, reviews: [[reviewer]] }));
  const suggested = async (pulls, options?) => (await queueOf(pulls, options)).map((each) => each.suggested?.login);

  it.each([
    ["is whoever reviewed it before", [...done(3, "bo"), pull("ada", { reviews: [["cy"]], committed: on(2) })], ["cy"]],
    [
      "is a regular before anyone else",
      [...done(3, "bo"), ...done(2, "cy", on(5)), pull("ada"), pull("ada")],
      ["bo", "bo"],
    ],
    [
      "is no regular of long ago",
      [...done(9, "bo", "2026-07-01"), ...done(3, "cy"), pull("ada"), pull("ada")],
      ["cy", "cy"],
    ],
    ["is never the author", [...done(3, "ada"), ...done(1, "bo"), pull("ada")], ["bo"]],
    [
      "is spread over people",
      [...done(3, "bo"), ...done(3, "cy"), ...times(4, () => pull("ada"))],
      ["bo", "cy", "bo", "cy"],
    ],
    [
      "spares someone who is asked elsewhere",
      [...done(3, "bo"), ...done(3, "cy"), pull("ada"), pull("ada", { events: [["requested", on(2), "bo"]] })],
      ["cy", undefined],
    ],
    ["is nobody where nobody has reviewed", [pull("ada")], [undefined]],
  ])("%s", async (_, pulls, logins) => {
    expect(await suggested(pulls)).toEqual(logins);
  });

  it("is, like every name, withheld under teams-only", async () => {
    const pulls = [...done(3, "bo"), pull("ada"), pull("ada", { events: [["requested", on(2), "bo"]] })];
    const queue = await queueOf(pulls, { config: "teams: { Core: [ada, bo] }\nteams-only: true" });
    expect(queue).toMatchObject(times(2, () => ({ author: null, reviewers: [], suggested: null })));
  });
});
