// Players' pages and achievements, with each rule at its boundary.
import { describe, expect, it } from "vitest";
import { pageOf, pull, reportOf, statementOf, times } from "../support/game.js";

const numbersIn = (lines) => lines.map(({ pull }) => pull.number);
const countdown = (from, length) => times(length, (index) => from - index);

describe("a page", () => {
  const leaders = times(100, (index) => pull(`leader-${index}`, { opened: "2020-01-01", merged: "2020-01-01" }));

  const recent = (count) => times(count, (index) => pull(`recent-${index}`, { opened: "2026-10-02" }));

  it.each([
    ["anyone among 1,200 people", [...leaders, ...recent(1099)], true],
    ["the least recently active of 1,201", [...leaders, ...recent(1100)], false],
    ["the 100th of all time among more", [...leaders.slice(1), ...recent(1200)], true],
  ])("for %s", async (_, others, exists) => {
    const report = await reportOf([...others, pull("ada", { opened: "2021-01-01" })]);
    expect([pageOf(report, "ada") !== undefined, report.statements.pageOwners.length]).toEqual([exists, 1200]);
    expect(report.statements.hasAllPages).toBe(others.length < 1200);
  });

  it("is there for someone whose work earned nothing", async () => {
    expect(pageOf(await reportOf([pull("ada", { labels: ["spam"] })]), "ada")).toMatchObject({ total: 0 });
  });

  it("lists the latest 12 pull requests that paid, each whole, where the whole statement has every credit", async () => {
    const pulls = [
      ...times(13, () => pull("ada", { merged: "2026-10-02" })),
      pull("bo", { reviews: [["ada", "approved", "2026-10-03"]] }),
    ];
    const config = "weights: { pull_request_reviews_done: 0 }";
    const page = pageOf(await reportOf(pulls, { config }), "ada");
    expect([numbersIn(page.credits), page.isCut]).toEqual([
      [...countdown(13, 12), ...countdown(13, 12)],
      { credits: true, uncounted: false },
    ]);
    expect((await statementOf("ada", pulls, { config })).credits).toHaveLength(28);
  });

  it("lists 30 that earned nothing: the surprising ones, and routine ones only among the latest three", async () => {
    const surprising = times(29, () => pull("ada", { labels: ["spam"] }));
    const routine = times(6, () => pull("ada", { reviews: [["ada"]] }));
    const { uncounted, isCut } = pageOf(await reportOf([...surprising, ...routine]), "ada");
    expect([numbersIn(uncounted), isCut.uncounted]).toEqual([[...countdown(29, 27), ...countdown(35, 3)], true]);
  });

  it("lists nothing that missed over a year before the latest miss, except among the latest three", async () => {
    const dates = ["2025-09-30", "2025-10-02", "2026-10-01", "2026-10-01", "2026-10-01"];
    const spam = dates.map((opened) => pull("ada", { opened, labels: ["spam"] }));
    const { uncounted, isCut } = pageOf(await reportOf(spam), "ada");
    expect([numbersIn(uncounted), isCut.uncounted]).toEqual([countdown(5, 4), true]);
    expect(numbersIn(pageOf(await reportOf(spam.slice(0, 3)), "ada").uncounted)).toEqual(countdown(3, 3));
  });

  it("totals all time, the latest month so far, and each season with a credit", async () => {
    const config = `awards: [{ player: ada, points: 50, date: 2026-11-01 }]
seasons: [{ name: In, from: 2026-07-10, to: 2026-07-10 }, { name: Out, from: 2026-07-11, to: 2026-08-09 }]`;
    const pulls = [pull("ada", { opened: "2026-07-10", merged: "2026-08-10" })];
    const { total, periods } = await statementOf("ada", pulls, { config });
    expect([total, ...periods.map(({ period, total }) => `${period.name} ${total}`)]).toEqual([
      54,
      "2026-08 3",
      "In 1",
    ]);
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
