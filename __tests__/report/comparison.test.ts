import { describe, expect, it } from "vitest";
import { comparisonCsv } from "../../src/render/csv.js";
import { reportPage } from "../../src/render/html/report.js";
import { comparisonJson } from "../../src/render/json.js";
import { reportForTerminal } from "../../src/render/terminal/report.js";
import { reportText } from "../../src/render/words/comparison.js";
import { formatDay } from "../../src/support/calendar.js";
import { pull, reportOf, times } from "../support/game.js";

const HOUR = 3600;

/** Opened at noon, reviewed by rae after `wait` hours, and merged two hours later. */
function landed(author, day, wait = 1, { review = [], ...details } = {}) {
  const at = (hours) => `${day} ${12 + hours}:00:00`;
  return pull(author, {
    opened: day,
    merged: at(wait + 2),
    size: [30, 10],
    reviews: [["rae", "approved", at(wait), ...review]],
    ...details,
  });
}

const groupIn = ({ comparison }, by, name) => comparison.groups.find((each) => each.by === by && each.name === name);

it.each([
  [undefined, "2026-08-01..2026-08-31"],
  ["2026-Q1", "2025-10-01..2025-12-31"],
  ["2026", "2025-01-01..2025-12-31"],
  ["month", "2026-09-01..2026-09-30"],
  ["last-week", "2026-09-28..2026-10-04"],
  ["2026-03-11..2026-03-20", "2026-03-01..2026-03-10"],
])("the period %s is set beside %s", async (period, before) => {
  expect((await reportOf([])).filtered({ period }).comparison.periods.previous.id).toBe(before);
});

describe("the groups", () => {
  const report = () =>
    reportOf(
      [
        landed("ada", "2026-09-02", 1, { review: [2] }),
        landed("cy", "2026-09-03", 5, { size: [400, 100] }),
        landed("ada", "2026-08-03", 3),
        pull("ada", { opened: "2026-01-01", closed: "2026-09-09" }),
        landed(null, "2026-09-04", 9, { assignees: ["ada"] }),
        landed(null, "2026-09-05", 4, { bot: "updater" }),
      ],
      { config: "teams: { Red: [ada], Blue: [cy] }" },
    );

  it.each([
    [
      "all",
      "all",
      { merged: 2, abandoned: 1, medianSize: 40, medianReviewTime: 2 * HOUR, reviews: 2, withFeedback: 1 },
      { merged: 1, medianWait: 3 * HOUR },
    ],
    ["team", "Blue", { merged: 1, medianWait: 5 * HOUR, reviews: 1, withFeedback: 0 }, { merged: 0, medianWait: null }],
    ["size", "small", { merged: 1, medianWait: HOUR }, { merged: 1 }],
    ["size", "large", { merged: 1, medianSize: 500 }, { merged: 0 }],
    ["origin", "agents", { merged: 1, medianWait: 9 * HOUR, reviews: 1 }, { merged: 0 }],
    ["origin", "bots", { merged: 1, medianWait: 4 * HOUR, reviews: 1 }, { merged: 0 }],
  ])("%s %s", async (by, name, current, previous) => {
    expect(groupIn(await report(), by, name)).toMatchObject({ current, previous });
  });

  it("agree with the flow, and with a filter for the same team", async () => {
    const whole = await report();
    expect(whole.comparison.all.current).toMatchObject(whole.filtered({ period: "last-month" }).flow.focus.figures);
    expect(whole.filtered({ team: "Blue" }).comparison.all.current).toEqual(groupIn(whole, "team", "Blue").current);
  });
});

describe("the trend", () => {
  const trendOf = async (...pulls) =>
    (await reportOf(pulls)).comparison.trend.map(({ days, figures }) => `${formatDay(days.from)}: ${figures.merged}`);

  it("starts with the first period that has a pull request, even on its last day", async () => {
    expect(await trendOf(landed("ada", "2026-07-31"), landed("ada", "2026-09-02"))).toEqual([
      "2026-07-01: 1",
      "2026-08-01: 0",
      "2026-09-01: 1",
    ]);
  });

  it("does not start earlier for a pull request that has been open since long ago", async () => {
    expect(await trendOf(pull("ada", { opened: "2025-01-01" }), landed("ada", "2026-09-02"))).toEqual([
      "2026-09-01: 1",
    ]);
  });

  it("has at most eight periods, and is empty without pull requests", async () => {
    const monthly = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((month) => landed("ada", `2026-0${month}-02`));
    expect([(await trendOf(...monthly)).length, await trendOf()]).toEqual([8, []]);
  });
});

it("the community counts who is new, who stayed and who lapsed", async () => {
  const opened = (login, ...months) => months.map((month) => pull(login, { opened: `2026-${month}-10` }));
  const report = await reportOf([
    ...opened("regular", "07", "08", "09"),
    ...opened("stayer", "08", "09"),
    ...opened("leaver", "08"),
    ...opened("returner", "01", "09"),
    pull("unlucky", { opened: "2026-09-10", closed: "2026-09-11" }),
    pull("spammer", { opened: "2026-09-10", labels: ["spam"] }),
  ]);
  expect(report.comparison.community.current).toEqual({ active: 4, newcomers: 1, stayed: 1, lapsed: 1 });
  expect(
    report
      .membersIn(report.periods.lastMonth)
      .map(({ login, membership, monthsActive }) => [login, membership, monthsActive]),
  ).toEqual([
    ["leaver", "lapsed", 1],
    ["regular", "returning", 3],
    ["returner", "returning", 2],
    ["spammer", undefined, 0],
    ["stayer", "returning", 2],
    ["unlucky", "new", 1],
  ]);
});

describe("the opening sentences", () => {
  const history = (before, now, month = "09") => [
    ...times(before, () => landed("ada", `2026-0${Number(month) - 1}-03`, 8)),
    ...times(now, () => landed("ada", `2026-${month}-03`, 2)),
  ];

  it("give both figures, with the largest change first", async () => {
    expect(reportText(await reportOf(history(10, 15))).sentences.slice(0, 2)).toEqual([
      "The median wait for a first review fell from 8 h to 2 h.",
      "The number of merged pull requests rose from 10 to 15.",
    ]);
  });

  it("claim nothing from too few pull requests", async () => {
    expect(reportText(await reportOf(history(9, 50))).sentences).toEqual([
      expect.stringContaining("too few pull requests"),
    ]);
  });

  it("say so if nothing came before", async () => {
    const { sentences } = reportText((await reportOf(history(40, 10))).filtered({ period: "all-time" }));
    expect(sentences).toEqual([expect.stringContaining("nothing to compare with")]);
  });

  it("compare no counts while the period is running", async () => {
    const { sentences } = reportText((await reportOf(history(40, 10, "10"))).filtered({ period: "month" }));
    expect([sentences.length, sentences.filter((text) => text.includes("number of merged"))]).toEqual([4, []]);
  });
});

it("no format names a person, and a team's name stays text", async () => {
  const report = await reportOf([landed("adalbert", "2026-09-02")], {
    config: 'teams: { "=<b>x</b>\\e[31m": [adalbert] }',
  });
  const [page, csv, terminal] = [
    reportPage(report, ""),
    comparisonCsv(report.comparison),
    reportForTerminal(report, (_, text) => text),
  ];
  expect([page, csv, terminal, JSON.stringify(comparisonJson(report))].join()).not.toMatch(/adalbert|\brae\b/);
  expect([page.includes("=&lt;b&gt;x"), csv.includes("team,'=<b>"), terminal.includes("\x1b")]).toEqual([
    true,
    true,
    false,
  ]);
});
