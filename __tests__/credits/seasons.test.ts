// A season's deadlines, with each rule at its boundary.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addFacts, allPulls, EMPTY_LEDGER } from "../../src/ledger/ledger.js";
import { rewound } from "../../src/ledger/rewind.js";
import { sharedFiles } from "../../src/render/files.js";
import { pull, ranking, reportOf, rulesOf, seconds, viewOf, visibleOf } from "../support/game.js";

const LEVELS = "weights: { pull_requests_made: 0, pull_requests_merged: 0 }\nlabels: { small: 10, big: 45 }\n";
const FEST =
  "seasons: [{ name: Fest, from: 2026-10-01 09:00, to: 2026-10-31 19:00, merged-by: 2026-11-07, final: 2026-11-14 }]\n";
const entry = (author, details = {}) =>
  pull(author, { opened: "2026-10-05", merged: "2026-10-06", labels: ["small"], ...details });
const resultOf = async (pulls, more = "", now = "2026-12-01") =>
  ranking((await reportOf(pulls, { config: LEVELS + FEST + more, now })).seasons[0].rows);

describe("a season with merged-by", () => {
  it.each([
    ["2026-10-01 08:59:59", "2026-10-02", false],
    ["2026-10-01 09:00:00", "2026-10-02", true],
    ["2026-10-31 18:59:59", "2026-11-07 23:59:59", true],
    ["2026-10-31 19:00:00", "2026-11-01", false],
    ["2026-10-31 18:59:59", "2026-11-08 00:00:00", false],
  ])("takes a pull request opened %s and merged %s: %s", async (opened, merged, isIn) => {
    expect(await resultOf([entry("ada", { opened, merged })])).toEqual(isIn ? ["1 ada 10"] : []);
  });

  it("takes co-authors by the pull request, reviews by their own time, and awards by their day", async () => {
    const reviews = [
      ["bo", "approved", "2026-10-31 18:00:00"],
      ["cy", "approved", "2026-10-31 20:00:00"],
    ];
    const more =
      "scores: { helped: { on: co-authored } }\nawards: [{ player: eli, points: 2, date: 2026-10-01 }, { player: eli, points: 2, date: 2026-10-31 }]";
    const pulls = [entry("ada", { merged: "2026-11-02", reviews, coAuthors: ["dee"] })];
    expect(await resultOf(pulls, more)).toEqual(["1 ada 10", "2 eli 4", "3 bo 3", "4 dee 1"]);
  });

  it("is the same as a filter's period", async () => {
    const report = await reportOf([entry("ada", { merged: "2026-11-02" })], {
      config: LEVELS + FEST,
      now: "2026-12-01",
    });
    expect(ranking(report.filtered({ period: "season:fest" }).overall.rows)).toEqual(["1 ada 10"]);
  });
});

it.each([
  ["Asia/Kolkata", "2026-11-10 7pm", "2026-11-10 13:30:00"],
  ["Europe/Berlin", "2026-10-25T02:30", "2026-10-25 00:30:00"],
  ["Europe/Berlin", "2026-03-29 02:30", "2026-03-29 01:30:00"],
  ["America/New_York", "2026-11-01 24:00", "2026-11-02 05:00:00"],
])("in %s, a season that ends at %s does so at %s UTC", async (timezone, to, end) => {
  const before = new Date((seconds(end) - 1) * 1000).toISOString().slice(0, 19).replace("T", " ");
  const config = `timezone: ${timezone}\nseasons: [{ name: Fest, from: 2026-01-01, to: ${to} }]`;
  const { seasons } = await reportOf([pull("ada", { opened: before }), pull("bo", { opened: end })], {
    config,
    now: end,
  });
  expect([ranking(seasons[0].rows), seasons[0].phase]).toEqual([["1 ada 1"], "ended"]);
});

it.each([
  ["2026-10-01 08:59:59", "not-begun", "Not begun. It starts on 1 Oct 2026, 09:00"],
  ["2026-10-01 09:00:00", "running", "Running until 31 Oct 2026, 19:00"],
  ["2026-10-31 19:00:00", "awaiting-merges", "Awaiting merges until 7 Nov 2026"],
  ["2026-11-08 00:00:00", "provisional", "Provisional until 14 Nov 2026"],
  ["2026-11-15 00:00:00", "final", "Final result"],
])("at %s a contest is %s, and its page says so", async (now, phase, words) => {
  const view = await viewOf([], { config: `${FEST}featured: fest`, now });
  expect([view.report.seasons[0].phase, sharedFiles(view, () => false).get("README.md")]).toEqual([
    phase,
    expect.stringContaining(words),
  ]);
});

it("a stored page's phase moves with the day or an event, and not with the clock alone", async () => {
  const report = await reportOf([], { config: FEST, now: "2026-10-31 20:00:00" });
  expect([report.seasons[0].phase, report.forStoring.seasons[0].phase]).toEqual(["awaiting-merges", "running"]);
});

it("the featured season leads the page, the card and the leader badge", async () => {
  const pulls = [entry("ada"), entry("bo", { opened: "2026-11-20", merged: "2026-11-21", labels: ["big"] })];
  const files = sharedFiles(
    await viewOf(pulls, { config: `${LEVELS}${FEST}featured: Fest`, now: "2026-11-22" }),
    () => false,
  );
  expect(/^### (.*)/m.exec(files.get("README.md"))[1]).toBe("Fest, 1–31 Oct 2026");
  expect(files.get("badges/leader.svg")).toContain("Fest winner: ada · 10 points");
  expect(files.get("badges/podium.svg")).toContain("1st ada with 10 points");
});

describe("a final result", () => {
  const [IN_TIME, TOO_LATE] = ["2026-11-14 23:59:59", "2026-11-15 00:00:00"];

  it.each([
    ["a label added in time", { labels: ["big", "small"], events: [["labeled", IN_TIME, null, "big"]] }, 45],
    ["a label added too late", { labels: ["big", "small"], events: [["labeled", TOO_LATE, null, "big"]] }, 10],
    ["a label removed too late", { labels: [], events: [["unlabeled", TOO_LATE, null, "small"]] }, 10],
    ["a label deleted from the repository", { labels: [], events: [["labeled", "2026-10-06", null, "big"]] }, 45],
    [
      "a label swapped in time",
      {
        events: [
          ["labeled", "2026-10-06", null, "big"],
          ["unlabeled", IN_TIME, null, "big"],
        ],
      },
      10,
    ],
    ["spam marked too late", { labels: ["small", "spam"], events: [["labeled", TOO_LATE, null, "spam"]] }, 10],
  ])("with %s", async (_, details, total) => {
    expect(await resultOf([entry("ada", details)])).toEqual([`1 ada ${total}`]);
  });

  it("takes no later close, reopening, approval or merge label", async () => {
    const pulls = [
      pull("closes", { opened: "2026-10-05", closed: TOO_LATE, reviews: [["mentor", "approved", "2026-11-01"]] }),
      pull("reopens", {
        opened: "2026-10-05",
        reviews: [["mentor", "approved", "2026-11-01"]],
        events: [
          ["closed", "2026-11-02"],
          ["reopened", TOO_LATE],
        ],
      }),
      pull("lands", {
        opened: "2026-10-05",
        closed: "2026-11-02",
        labels: ["merged"],
        reviews: [["mentor", "approved", "2026-11-01"]],
        events: [["labeled", TOO_LATE, null, "merged"]],
      }),
      pull("waits", { opened: "2026-10-05", reviews: [["mentor", "approved", TOO_LATE]] }),
    ];
    const config = `${FEST}merged-labels: [merged]\naccepted-by: anyone`;
    expect(ranking((await reportOf(pulls, { config, now: "2026-12-01" })).seasons[0].rows)).toEqual(["1 closes 1"]);
  });

  it("stays provisional while the history of labels is unread", async () => {
    const pulls = [entry("ada", { timeline: { readTo: "unread", events: [] } })];
    expect((await reportOf(pulls, { config: FEST, now: "2026-12-01" })).seasons[0].phase).toBe("provisional");
  });

  it("has each pull request's labels as they were, whatever was changed after", async () => {
    const [record] = allPulls((await visibleOf([pull("ada")])).state.ledger);
    const toggles = fc.array(fc.constantFrom("a", "b", "c"), { maxLength: 10 });
    const property = fc.property(toggles, fc.nat(10), (labels, count) => {
      const after = (some) => ["a", "b", "c"].filter((label) => some.filter((each) => each === label).length % 2 === 1);
      const events = labels.map((label, index) => {
        const kind = after(labels.slice(0, index + 1)).includes(label) ? "labeled" : "unlabeled";
        return { kind, at: record.createdAt + index + 1, person: null, label };
      });
      const ledger = addFacts(EMPTY_LEDGER, {
        pulls: [{ ...record, labels: after(labels), timeline: { readTo: 2e9, events } }],
        people: [],
      });
      expect(allPulls(rewound(ledger, record.createdAt + count + 1))[0].labels).toEqual(after(labels.slice(0, count)));
    });
    fc.assert(property, { seed: 18, numRuns: 300 });
  });
});

it.each([
  ["from: 2026-10-01 19:00, to: 2026-10-01 09:00", "before it starts"],
  ["from: 2026-10-01 09:00, to: 2026-10-01 09:00", "before it starts"],
  ["from: 2026-10-01, to: 2026-10-31, merged-by: 2026-10-30", "merged-by on 2026-10-30, before its end"],
  ["from: 2026-10-01, to: 2026-10-31, final: 2026-10-30", "final on 2026-10-30, before its end"],
  ["from: 2026-10-01, to: 2026-10-31, merged-by: 2026-11-07, final: 2026-11-06", "before merged-by"],
  ["from: 2026-10-01, to: 2026-10-31 25:00", "such as 2026-12-31 19:00"],
  ["from: 2026-10-01, to: 2026-10-31T19:00:00Z", "timezone"],
  ["from: 2026-10-01, to: 2026-10-31, final: 2026-11-06 12:00", "YYYY-MM-DD"],
])("a season with %s is refused", async (dates, message) => {
  await expect(rulesOf(`seasons: [{ name: Fest, ${dates} }]`)).rejects.toThrow(message);
});

it("featured must name a season", async () => {
  await expect(rulesOf(`${FEST}featured: Fets`)).rejects.toThrow('line 2: featured is no season. Did you mean "Fest"?');
});

it("a verdict that is edited in after a season's final day is not in its result", async () => {
  const config = "seasons: [{ name: Fest, from: 2026-10-01, to: 2026-10-05, final: 2026-10-07 }]";
  const comments = [
    ["bo", "LGTM", "2026-10-02", "2026-10-06"],
    ["cy", "LGTM", "2026-10-02", "2026-10-08"],
  ];
  const { seasons } = await reportOf([pull("ada", { comments })], { config });
  expect(ranking(seasons[0].rows)).toEqual(["1 bo 3", "2 ada 1"]);
});
