// "Players' pages" and "Achievements" in docs/counting.md, each rule at its boundary.
import { describe, expect, it } from "vitest";
import { pageOf, pull, standingsOf, statementOf, times } from "../support/game.js";

const numbersIn = (lines) => lines.map(({ pull }) => pull.number);
const countdown = (from, length) => times(length, (index) => from - index);

describe("a page", () => {
  const leaders = times(100, (index) => pull(`leader-${index}`, { opened: "2020-01-01", merged: "2020-01-01" }));

  it.each([
    ["the 100th of all time", leaders.slice(1), "2020-01-01", true],
    ["the 101st", leaders, "2020-01-01", false],
    ["someone active 90 days ago", leaders, "2026-07-16 12:00:00", true],
    ["someone active a second earlier", leaders, "2026-07-16 11:59:59", false],
  ])("for %s", async (_, others, opened, exists) => {
    expect(pageOf(await standingsOf([...others, pull("ada", { opened })]), "ada") !== undefined).toBe(exists);
  });

  it("is there for someone whose recent work earned nothing", async () => {
    expect(pageOf(await standingsOf([pull("ada", { labels: ["spam"] })]), "ada")).toMatchObject({ total: 0 });
  });

  it.each([
    [999, true],
    [1000, false],
  ])("with %i people active more recently, exists: %s", async (count, exists) => {
    const recent = times(count, (index) => pull(`recent-${index}`, { opened: "2026-10-02" }));
    expect(pageOf(await standingsOf([...leaders, ...recent, pull("ada")]), "ada") !== undefined).toBe(exists);
  });

  it("lists the latest 20 credits, where the whole statement has them all", async () => {
    const pulls = times(21, () => pull("ada"));
    expect(numbersIn(pageOf(await standingsOf(pulls), "ada").credits)).toEqual(countdown(21, 20));
    expect(numbersIn((await statementOf("ada", pulls)).credits)).toEqual(countdown(21, 21));
  });

  it("lists 20 that earned nothing: the latest five, then the surprising before the routine", async () => {
    const surprising = times(16, () => pull("ada", { labels: ["spam"] }));
    const routine = times(6, () => pull("ada", { reviews: [["ada"]] }));
    const { uncounted } = pageOf(await standingsOf([...surprising, ...routine]), "ada");
    expect(numbersIn(uncounted)).toEqual([...countdown(16, 15), ...countdown(22, 5)]);
  });

  it("totals all time, the latest month so far, and each season with a credit", async () => {
    const config = `awards: [{ player: ada, points: 50, date: 2026-11-01 }]
seasons: [{ name: In, from: 2026-07-10, to: 2026-07-10 }, { name: Out, from: 2026-07-11, to: 2026-08-09 }]`;
    const pulls = [pull("ada", { opened: "2026-07-10", merged: "2026-08-10" })];
    const { total, periods } = await statementOf("ada", pulls, { config });
    expect([total, ...periods.map(({ name, total }) => `${name} ${total}`)]).toEqual([54, "2026-08 3", "In 1"]);
  });
});

describe("achievements", () => {
  const ofKind = async (kind, pulls, options?) =>
    (await statementOf("ada", pulls, options)).achievements.filter((each) => each.kind === kind);
  const TRACKS = [
    ["merges", () => pull("ada", { merged: "2026-10-02" }), [1, 5, 10, 25, 50, 100, 250, 500, 1000, 2000]],
    ["reviews", () => pull("bo", { reviews: [["ada", "approved"]] }), [1, 5, 10, 25, 50, 100, 250, 500, 1000, 2000]],
    ["authors", (index) => pull(`author-${index}`, { reviews: [["ada"]] }), [3, 10, 25, 50, 100, 250, 500, 1000, 2000]],
  ];

  it.each(TRACKS)("for %s come at each milestone, and not one before", async (track, make, milestones) => {
    const reached = async (count) => (await ofKind(track, times(count, make))).map((each) => each.count);
    expect([await reached(1999), await reached(2000)]).toEqual([milestones.slice(0, -1), milestones]);
    const { goals } = await statementOf("ada", times(2000, make));
    expect(goals).toContainEqual({ track, count: 2000, needed: 3000 });
  });

  it("for people reviewed count nobody twice, and no bot", async () => {
    const pulls = ["bo", "bo", null, "cy"].map((author) => pull(author, { reviews: [["ada"]] }));
    expect((await statementOf("ada", pulls)).goals).toContainEqual({ track: "authors", count: 2, needed: 3 });
  });

  it("earn no points, are dated by their credit, and follow the rules", async () => {
    const pulls = ["2026-10-03", "2026-10-02"].map((merged) => pull("ada", { merged }));
    expect(await statementOf("ada", pulls)).toMatchObject({ total: 8, achievements: [{ day: "2026-10-02" }] });
    expect(await ofKind("merges", pulls, { config: "void: 2" })).toMatchObject([{ day: "2026-10-03" }]);
  });

  it("for a month won come with a shared first place, once the month is over", async () => {
    const pulls = ["2026-08-10", "2026-09-10", "2026-10-10"].map((opened) => pull("ada", { opened }));
    const rivals = [pull("al", { opened: "2026-09-10" }), pull("bo", { opened: "2026-08-10", merged: "2026-08-10" })];
    expect(await ofKind("month-won", [...pulls, ...rivals])).toEqual([{ kind: "month-won", month: "2026-09" }]);
  });

  it.each([
    [[2], []],
    [[2, 2], []],
    [[2, 1], []],
    [[2, 3], ["2026-02 3"]],
    [[1, 3, 2, 3], ["2026-02 3"]],
    [[1, 2, 4], ["2026-03 4"]],
  ])("for a best month, after months of %j points, are %j", async (points, expected) => {
    const pulls = points.flatMap((count, month) =>
      times(count, () => pull("ada", { opened: `2026-0${month + 1}-10` })),
    );
    expect((await ofKind("best-month", pulls)).map(({ month, points }) => `${month} ${points}`)).toEqual(expected);
  });
});
