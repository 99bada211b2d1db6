import { expect, it } from "vitest";
import { flowOf, pull } from "../support/game.js";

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

it("marks a person's first pull request", async () => {
  const queue = await queueOf([
    pull("ada", { opened: on(1), closed: on(2) }),
    pull("ada", { opened: on(3) }),
    pull("bo", { opened: on(4) }),
  ]);
  expect(queue.map(({ author, isNewcomers }) => [author, isNewcomers])).toEqual([
    ["ada", false],
    ["bo", true],
  ]);
});
