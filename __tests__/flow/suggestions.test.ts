import { expect, it } from "vitest";
import { flowOf, pull, times } from "../support/game.js";
import { DAY, openScene } from "../support/scene.js";

const done = (count, reviewer, author = "zed", opened = "2026-10-01") =>
  times(count, () => pull(author, { opened, merged: opened, reviews: [[reviewer]] }));
const askedOf = (login) => pull("zed", { events: [["requested", "2026-10-02", login]] });

async function suggested(pulls, config = "") {
  const { waiting } = await flowOf(pulls, { config });
  return waiting
    .filter(({ author }) => author !== "zed")
    .map((each) => each.suggested && `${each.suggested.login} ${each.reason}`);
}

it.each([
  [
    "is whoever reviewed the last round",
    [...done(3, "bo", "ada"), pull("ada", { reviews: [["cy"]], committed: "2026-10-02" })],
    ["cy follow-up"],
  ],
  [
    "is whoever reviews this author, before a busier reviewer",
    [...done(9, "bo"), ...done(2, "cy", "ada"), pull("ada")],
    ["cy reviews-author"],
  ],
  [
    "prefers a recent reviewer to an earlier one",
    [...done(4, "bo", "ada", "2026-06-01"), ...done(1, "cy", "ada"), pull("ada")],
    ["cy reviews-author"],
  ],
  [
    "is someone whom the author reviews",
    [...done(3, "bo"), ...done(2, "cy"), ...done(3, "ada", "cy"), pull("ada")],
    ["cy reviewed-by-author"],
  ],
  ["is the most active reviewer for a stranger", [...done(3, "bo"), ...done(2, "cy"), pull("ada")], ["bo active"]],
  ["is never the author", [...done(3, "ada"), ...done(1, "bo"), pull("ada")], ["bo active"]],
  [
    "is never an agent's assignee",
    [...done(3, "ada"), ...done(1, "bo"), pull(null, { assignees: ["ada"] })],
    ["bo active"],
  ],
  ["is spread over equals", [...done(3, "bo"), ...done(3, "cy"), pull("ada"), pull("ada")], ["bo active", "cy active"]],
  [
    "spares someone who is asked elsewhere",
    [...done(3, "bo"), ...done(3, "cy"), askedOf("bo"), pull("ada")],
    ["cy active"],
  ],
  ["is nobody who last reviewed over 180 days ago", [...done(9, "bo", "ada", "2026-04-01"), pull("ada")], [null]],
  [
    "is nobody where a person is asked",
    [...done(3, "bo"), pull("ada", { events: [["requested", "2026-10-02", "cy"]] })],
    [null],
  ],
  [
    "is one person where a team is asked",
    [...done(3, "bo"), pull("ada", { events: [["requested", "2026-10-02", "team"]] })],
    ["bo active"],
  ],
])("a suggestion %s", async (_, pulls, expected) => {
  expect(await suggested(pulls)).toEqual(expected);
});

it.each([
  ["[bo]", "cy active"],
  ["{ bo: 2026-10-14 }", "cy active"],
  ["{ bo: 2026-10-13 }", "bo active"],
])("on 14 October, with flow.away: %s, it is %s", async (away, expected) => {
  expect(await suggested([...done(3, "bo"), ...done(1, "cy"), pull("ada")], `flow: { away: ${away} }`)).toEqual([
    expected,
  ]);
});

it("under teams-only, the queue names nobody", async () => {
  const { waiting } = await flowOf([...done(3, "bo"), pull("ada"), askedOf("bo")], {
    config: "teams: { Core: [ada, bo] }\nteams-only: true",
  });
  expect(waiting).toMatchObject(times(2, () => ({ author: null, reviewers: [], suggested: null })));
});

/** bo is suggested for ada's pull request 1. Since then, cy has become the likelier reviewer. */
async function overtaken() {
  const scene = await openScene();
  const land = (number, reviewer) => (scene.open(number, "ada"), scene.review(number, reviewer), scene.merge(number));
  land(2, "bo");
  await scene.run(scene.open(1, "ada"));
  for (const number of [3, 4, 5]) land(number, "cy");
  scene.wait(DAY);
  return scene;
}

it.each([
  ["stays for the whole turn", () => undefined, "bo"],
  ["stays when changes are pushed", (scene) => scene.commit(1), "bo"],
  ["moves on from someone who is away", (scene) => scene.configure("flow: { away: [bo] }"), "cy"],
  ["moves on from someone whose status is busy", (scene) => (scene.world.account("bo").isBusy = true), "cy"],
  ["moves on from someone who opts out", (scene) => scene.configure("ignore: { players: [bo] }"), "cy"],
  ["moves on in the next round", (scene) => (scene.review(1, "dee"), scene.commit(1)), "dee"],
])("a stored suggestion %s", async (_, act, login) => {
  const scene = await overtaken();
  act(scene);
  expect((await scene.run()).flow.waiting).toMatchObject([{ suggested: login }]);
});
