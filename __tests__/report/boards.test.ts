// The boards, with each rule at its boundary.
import { describe, expect, it } from "vitest";
import { formatDay } from "../../src/support/calendar.js";
import { pull, ranking, reportOf, times } from "../support/game.js";

/** Each login opens that many pull requests, for a point each. */
const opens = (counts, opened = "2026-10-13") =>
  Object.entries(counts).flatMap(([login, count]) => times(count, () => pull(login, { opened })));

const loginsOf = (players) => players.map(({ login }) => login);

describe("ranks", () => {
  it.each([
    ["are shared, and ties are listed by login", "", ["1 di 3", "2 al 2", "2 Bo 2", "4 cy 1"]],
    ["stop at top", "top: 3", ["1 di 3", "2 al 2", "2 Bo 2"]],
    ["stop at top even inside a tie", "top: 2", ["1 di 3", "2 al 2"]],
    [
      "leave out a total of 0",
      "awards: [{ player: di, points: -3, date: 2026-10-13 }]",
      ["1 al 2", "1 Bo 2", "3 cy 1"],
    ],
    ["leave out a total below 0", "weights: { pull_requests_made: -1 }", []],
  ])("%s", async (_, config, expected) => {
    const { overall } = await reportOf(opens({ cy: 1, Bo: 2, al: 2, di: 3 }), { config });
    expect(ranking(overall.rows)).toEqual(expected);
  });

  it("on a score type's board follow that score, not the points", async () => {
    const pulls = [...opens({ al: 2 }), pull("bo", { merged: "2026-10-02" })];
    const [opened, merged] = (await reportOf(pulls)).byType;
    expect([ranking(opened.rows), ranking(merged.rows)]).toEqual([["1 al 2", "2 bo 4"], ["1 bo 4"]]);
  });

  it("are not given to the rest, who are thanked", async () => {
    const pulls = [...opens({ al: 1 }, "2026-09-30"), ...opens({ top: 2, al: 1, zed: 1 })];
    const { month } = await reportOf(pulls, { config: "top: 1" });
    expect([month.rows, month.others, month.newcomers].map(loginsOf)).toEqual([["top"], ["al", "zed"], ["top", "zed"]]);
    expect([month.participants, month.sums.pull_requests_made]).toEqual([3, 4]);
  });
});

describe("on Wednesday 14 October", () => {
  it.each([
    ["UTC", "2026-08-31 23:59:59", []],
    ["UTC", "2026-09-01 00:00:00", ["lastMonth"]],
    ["UTC", "2026-09-30 23:59:59", ["lastMonth"]],
    ["UTC", "2026-10-01 00:00:00", ["month"]],
    ["UTC", "2026-10-04 23:59:59", ["month"]],
    ["UTC", "2026-10-05 00:00:00", ["month", "lastWeek"]],
    ["UTC", "2026-10-11 23:59:59", ["month", "lastWeek"]],
    ["UTC", "2026-10-12 00:00:00", ["month", "week"]],
    ["Asia/Kolkata", "2026-10-11 18:29:59", ["month", "lastWeek"]],
    ["Asia/Kolkata", "2026-10-11 18:30:00", ["month", "week"]],
    ["America/New_York", "2026-10-01 03:59:59", ["lastMonth"]],
    ["America/New_York", "2026-10-01 04:00:00", ["month"]],
  ])("in %s, what happened at %s UTC is on %j", async (timezone, opened, expected) => {
    const report = await reportOf([pull("ada", { opened })], { config: `timezone: ${timezone}` });
    const boards = ["month", "lastMonth", "week", "lastWeek"].filter((name) => report[name].rows.length > 0);
    expect(boards).toEqual(expected);
  });

  it("the chart has 26 weeks, and ends with this one", async () => {
    const pulls = ["2026-04-19 23:59:59", "2026-04-20 00:00:00", "2026-10-12 00:00:00"].map((time) =>
      pull("ada", { opened: time, merged: time, reviews: [["bo", "approved"], ["cy"]] }),
    );
    const { activity } = await reportOf(pulls);
    expect(activity).toHaveLength(26);
    expect(activity.filter(({ merges, reviews }) => merges + reviews > 0)).toMatchObject([
      { from: "2026-04-20", merges: 1, reviews: 2 },
      { from: "2026-10-12", merges: 1, reviews: 2 },
    ]);
  });
});

describe("a season from 5 to 9 October", () => {
  const config = "timezone: Europe/Berlin\nseasons: [{ name: Sprint, from: 2026-10-05, to: 2026-10-09 }]";

  it.each([
    ["2026-10-04 21:59:59", "not-begun", 0],
    ["2026-10-04 22:00:00", "running", 1],
    ["2026-10-09 21:59:59", "running", 1],
    ["2026-10-09 22:00:00", "ended", 0],
  ])("at %s UTC is %s in Berlin, and takes %i credits from then", async (now, status, credits) => {
    const [season] = (await reportOf([pull("ada", { opened: now })], { config, now })).seasons;
    expect([season.phase, season.rows.length]).toEqual([status, credits]);
  });
});

describe("a month's winners", () => {
  const winnersOf = async (pulls, options?) =>
    (await reportOf(pulls, options)).pastMonths.map(({ id, winners }) => [id, ...loginsOf(winners)].join(" "));

  it.each([
    ["are all who share first place", "", ["2026-09 al bo"]],
    ["are all of them, whatever top is", "top: 1", ["2026-09 al bo"]],
    ["need more than 0 points", "weights: { pull_requests_made: 0 }", []],
  ])("%s", async (_, config, expected) => {
    expect(await winnersOf(opens({ bo: 2, al: 2, cy: 1 }, "2026-09-10"), { config })).toEqual(expected);
  });

  it.each([
    ["2026-09-30 23:59:59", ["2026-08 al"]],
    ["2026-10-01 00:00:00", ["2026-09 bo", "2026-08 al"]],
  ])("at %s are %j", async (now, expected) => {
    const pulls = [...opens({ al: 1 }, "2026-08-10"), ...opens({ bo: 1 }, "2026-09-10")];
    expect(await winnersOf(pulls, { now })).toEqual(expected);
  });
});

describe("a team", () => {
  const teams = "teams: { web: [al, bo], API: [bo, cy, bo], Core: [di], Idle: [nobody] }";
  const pulls = opens({ al: 1, bo: 2, cy: 1, di: 1, solo: 9 });

  it("has the sum of its members, who may be in several, and each count once", async () => {
    const { overall } = await reportOf(pulls, { config: teams });
    expect(ranking(overall.teams)).toEqual(["1 API 3", "1 web 3", "3 Core 1"]);
  });

  it("is all that teams-only shows", async () => {
    const report = await reportOf(pulls, { config: `${teams}\nteams-only: true`, now: "2026-11-02" });
    expect(ranking(report.pastMonths[0].winners)).toEqual(["1 API 3", "1 web 3"]);
    const { boards, pastMonths, players, credits, flow, news, hints, audit, statements } = report;
    const shown = [boards, pastMonths, players, credits, flow, news, hints, audit, statements];
    expect(JSON.stringify(shown)).not.toMatch(/"(al|bo|cy|di|solo)"/);
  });
});

it.each([
  ["monday", "2026-10-12", "2026-10-18"],
  ["Wednesday", "2026-10-14", "2026-10-20"],
  ["thu", "2026-10-08", "2026-10-14"],
])("a week that starts on %s runs from %s to %s", async (day, from, to) => {
  const { week, activity } = await reportOf([], { config: `week-starts: ${day}`, now: "2026-10-14" });
  expect([formatDay(week.period.from), formatDay(week.period.to), activity.at(-1).from]).toEqual([from, to, from]);
});
