import { describe, expect, it } from "vitest";
import { flowOf, pull, times } from "../support/game.js";

/** Noon on a day of October. It is now the 14th. */
const on = (day) => `2026-10-${String(day).padStart(2, "0")}`;
const queueOf = async (pulls, options?) => (await flowOf(pulls, options)).waiting;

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
