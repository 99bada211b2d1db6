// The audit, with each pattern at its threshold.
import { expect, it } from "vitest";
import { auditText } from "../../src/render/terminal/audit.js";
import { pull, reportOf, rulesOf, seconds, times } from "../support/game.js";

const at = (offset) =>
  new Date((seconds("2026-10-01 09:00:00") + offset) * 1000).toISOString().slice(0, 19).replace("T", " ");
const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const daily = (count, make) =>
  times(count, (day) => make({ opened: at(day * DAY), merged: at(day * DAY + 5 * HOUR) }, at(day * DAY + HOUR)));
const selfMerged = (count, login = "ada") => daily(count, (days) => pull(login, { ...days, merger: login }));
const reviewed = (count, author, reviewer) =>
  daily(count, (days, time) => pull(author, { ...days, merger: author, reviews: [[reviewer, "approved", time]] }));
const burst = (count, gap) => times(count, (index) => pull("ada", { opened: at(index * gap) }));
const approvals = (count, timeOf) =>
  times(count, (index) =>
    pull(`author-${index}`, { opened: at(-index * DAY), reviews: [["bo", "approved", timeOf(index)]] }),
  );
const labelled = (by, labels = ["big"]) => [pull("ada", { labels, events: [["labeled", at(DAY), by, "big"]] })];
const ring = (count) => [...reviewed(count, "ada", "bo"), ...reviewed(count, "bo", "ada"), ...reviewed(1, "cy", "dee")];
const trio = ["bo", "cy"].flatMap((other) => [...reviewed(3, "ada", other), ...reviewed(3, other, "ada")]);

const findingsIn = async (pulls, config = "", filter = {}) =>
  (await reportOf(pulls, { config, now: "2026-12-01" })).filtered(filter).audit;
const linesOf = (findings) =>
  findings.map(({ kind, players, pulls }) => `${kind} ${players.join("+")} ${pulls.length}`);

it.each([
  ["three self-merges", selfMerged(3), "", ["self-merge ada 3"]],
  ["two self-merges", selfMerged(2), "", []],
  ["one self-merge in a contest", selfMerged(1), "labels: { big: 45 }", ["self-merge ada 1"]],
  ["self-merges after someone's review", reviewed(5, "ada", "bo"), "", []],
  ["a few self-merges among many", [...selfMerged(3), ...reviewed(10, "ada", "bo")], "", []],
  ["self-merges by someone unranked", selfMerged(3), "unranked: [ada]", []],
  ["self-merges that are already void", selfMerged(3), "void: [1]", []],
  ["10 pull requests in a day", burst(10, HOUR), "", ["flood ada 10"]],
  ["9 in a day", burst(9, HOUR), "", []],
  ["10 in over a day", burst(10, 3 * HOUR), "", []],
  [
    "a busy day of someone who is always busy",
    [...burst(10, HOUR), ...times(31, (day) => pull("ada", { opened: at((day + 2) * DAY) }))],
    "",
    [],
  ],
  ["two who review only each other", ring(5), "", ["review-ring ada+bo 10"]],
  ["two who have seldom done so", ring(4), "", []],
  ["two who also review others", [...ring(5), ...reviewed(3, "cy", "ada")], "", []],
  ["a project of two", ring(5).slice(0, -1), "", []],
  ["a team of three with a visitor", [...trio, ...reviewed(1, "dee", "ada")], "", []],
  ["three among five", [...trio, ...reviewed(1, "dee", "eli")], "", ["review-ring ada+bo+cy 12"]],
  ["10 approvals in 15 minutes", approvals(10, (index) => at(HOUR + index * 100)), "", ["bulk-approvals bo 10"]],
  ["10 approvals in more", approvals(10, (index) => at(HOUR + index * 101)), "", []],
  [
    "three approvals within a minute of the opening",
    approvals(3, (index) => at(MINUTE - index * DAY)),
    "",
    ["hasty-approvals bo 3"],
  ],
  ["three that took longer", approvals(3, (index) => at(MINUTE + 1 - index * DAY)), "", []],
  ["a scoring label from its author", labelled("ada"), "labels: { Big: 45 }", ["self-label ada 1"]],
  [
    "a label that a score type pays on",
    labelled("ada"),
    'scores: { x: { on: merged, labels: ["b*"] } }',
    ["self-label ada 1"],
  ],
  ["one from someone else", labelled("bo"), "labels: { big: 45 }", []],
  ["one that is gone again", labelled("ada", []), "labels: { big: 45 }", []],
  ["one that earns nothing", labelled("ada"), "", []],
])("%s", async (_, pulls, config, expected) => {
  expect(linesOf(await findingsIn(pulls, config))).toEqual(expected);
});

it("takes a period, and a team of those who acted", async () => {
  const pulls = [...selfMerged(4), ...selfMerged(3, "bo")];
  const config = "teams: { Red: [bo] }";
  expect(linesOf(await findingsIn(pulls, config, { period: "2026-10-02..2026-10-31" }))).toEqual(["self-merge ada 3"]);
  expect(linesOf(await findingsIn(pulls, config, { team: "Red" }))).toEqual(["self-merge bo 3"]);
});

it("prints a void entry that takes the points when it is pasted, but none for an approver's deed", async () => {
  const pulls = [...selfMerged(3), ...approvals(3, (index) => at(1 - index * DAY))];
  const text = auditText(await findingsIn(pulls), { server: "https://github.example" }, (_, words) => words);
  const config = text.slice(text.indexOf("void:\n"));
  expect((await rulesOf(config)).void.map(({ number }) => number)).toEqual([1, 2, 3]);
  expect((await reportOf(pulls, { config })).players.map(({ login }) => login)).not.toContain("ada");
});

it("a review that rests on a comment edited after the close is listed, and one that was sound before is not", async () => {
  const edited = (login) => [login, "LGTM", "2026-10-02", "2026-10-09"];
  const pulls = [
    pull("ada", {
      merged: "2026-10-03",
      comments: [edited("bo"), edited("cy"), ["dee", "ACK", "2026-10-01", "2026-10-02"]],
      reviews: [["cy"]],
    }),
  ];
  expect((await reportOf(pulls, { config: "accepted-by: anyone" })).audit).toMatchObject([
    { kind: "edited-reviews", players: ["bo"] },
  ]);
  expect((await reportOf(pulls)).audit).toEqual([]);
});
