// Sheets as forms and spreadsheets export them.
import { describe, expect, it } from "vitest";
import { readSheet } from "../../../src/credits/outside/sheet.js";
import { rulesOf } from "../../support/game.js";

const rules = await rulesOf("timezone: Asia/Kolkata\nscores: { reads: {} }");
const read = (text) => readSheet({ name: "p.csv", text, origin: { file: "p.csv" } }, rules);
const dated = (...dates) => read(dates.map((date) => `kim\treads\t1\t${date}`).join("\n")).rows;

describe("dates", () => {
  it.each([
    ["2026-08-14", "2026-08-14", null],
    ["8/14/26 0:05", "2026-08-14", "2026-08-14T00:05:00"],
    ["8/14/2026 12:05:09\u202fAM", "2026-08-14", "2026-08-14T00:05:09"],
    ["August 14, 2026 at 7 p.m.", "2026-08-14", "2026-08-14T19:00:00"],
    ["14.8.2026 19.30.05", "2026-08-14", "2026-08-14T19:30:05"],
    ["2026/08/14 11:10:00 PM GMT+5:30", "2026-08-14", "2026-08-14T17:40:00Z"],
    ["2026/08/14 1:10:00 PM GMT-7", "2026-08-15", "2026-08-14T20:10:00Z"],
    ["2026/08/14 4:10:00 PM EDT", "2026-08-15", "2026-08-14T20:10:00Z"],
    ["2026/08/14 4:10:00 PM IST", "2026-08-14", "2026-08-14T10:40:00Z"],
    ["2026-08-14T20:10:00.250Z", "2026-08-15", "2026-08-14T20:10:00Z"],
    ["Fri, 14 Aug 2026 22:10:00 +0200", "2026-08-15", "2026-08-14T20:10:00Z"],
    ["Fri Aug 14 20:10:00 UTC 2026", "2026-08-15", "2026-08-14T20:10:00Z"],
    ["Fri Aug 14 2026 22:10:00 GMT+0200 (Central European Summer Time)", "2026-08-15", "2026-08-14T20:10:00Z"],
    ["1786738200", "2026-08-15", "2026-08-14T20:10:00Z"],
  ])("reads %s", (typed, date, moment) => {
    expect(dated(typed)).toMatchObject([{ date, moment, isTimestamped: false }]);
  });

  it.each([
    [["03.08.2026", "14.08.2026"], "2026-08-03"],
    [["8/3/26 9:00", "8/14/26 9:00"], "2026-08-03"],
    [["03/08/2026", "2026/08/14", "14 Aug 2026", "14/8/2026"], "2026-08-03"],
    [["03-08-26", "14-08-2026"], "2026-08-03"],
  ])("settles the first of %j by the others", (dates, date) => {
    expect(dated(...dates)[0].date).toBe(date);
  });

  it.each([
    [["3/8/2026", "4/8/2026", "8/8/2026"], /line 1: .*"3\/8\/2026" could be 2026-08-03 or 2026-03-08.*YYYY-MM-DD/],
    [["3/8/2026", "14/8/2026", "8/14/2026"], /line 1: .*could be/],
    [["3/8/2026", "14.08.2026"], /line 1: .*could be/],
    [["3 8 2026", "14 Aug 2026"], /line 1: .*could be/],
    [["2026-08-14 25:00"], /cannot be read/],
    [["2026-08-14 10:00 XYZ"], /cannot be read/],
    [["2026-08-14 10:00 CST"], /could be several.*offset/],
  ])("refuses %j", (dates, message) => {
    expect(() => dated(...dates)).toThrow(message);
  });
});

describe("a form's timestamp", () => {
  it.each(["Timestamp", "Completion time", "Submitted At", "created_at", "Date/Time", "Zeitstempel"])(
    "dates the row under %s",
    (heading) => {
      const { rows, notes } = read(`ID,Start time,${heading},Player,Type,Points\n7,8/1/26,8/14/26 9:30,kim,reads,1`);
      expect(rows).toMatchObject([{ id: "7", date: "2026-08-14", moment: "2026-08-14T09:30:00", isTimestamped: true }]);
      expect(notes).toEqual(['These columns of p.csv are not read: "Start time".']);
    },
  );

  it("gives way to a date that is filled in", () => {
    const { rows } = read("Timestamp,player,type,points,date\n?,kim,reads,1,2026-07-01\n2026-08-14,lee,reads,1,");
    expect(rows).toMatchObject([
      { date: "2026-07-01", moment: null, isTimestamped: false },
      { date: "2026-08-14", moment: null, isTimestamped: true },
    ]);
  });
});

describe("totals", () => {
  const SHEET = "date,player,type,points\n,kim,reads,1\n,lee,reads,4\n";

  it.each([",Total,,5", "TOTAL:,,,5", ",,Grand Total,5", ",Summe,,5", ",lee Total,,4", ",,,5", ",Total,reads,5"])(
    "leaves out %s, and says so",
    (row) => {
      const { rows, notes } = read(SHEET + row);
      expect([rows.length, notes]).toEqual([2, ["The totals in p.csv are left out: line 4."]]);
    },
  );

  it("keeps a player of that name, and refuses a row that only lacks its type", () => {
    expect(read(`${SHEET},total,reads,2`).rows).toHaveLength(3);
    expect(() => read(`${SHEET},sam,,5`)).toThrow(/line 4: The type/);
  });
});

it.each([
  ['kim,reads,1,,,"a;b;c;d;e;f;g;h"', "a;b;c;d;e;f;g;h"],
  ['kim,reads,1,,,"a;b;c;d;e"\nlee,reads,1,2026-08-14,"1;2;3;4;5"', "a;b;c;d;e"],
  ['kim;reads;1;;;"a,b,c,d,e,f,g,""h"""', 'a,b,c,d,e,f,g,"h"'],
  ["August\nplayer;type;points;reason\nkim;reads;1,5;a, b\nlee;reads;2,5;a, b", "a, b"],
  ["sep=;\nkim;reads;1;;;a,b,c,d,e,f,g,h", "a,b,c,d,e,f,g,h"],
])("finds the separator of %j", (text, reason) => {
  expect(read(text).rows[0].reason).toBe(reason);
});

it("refuses a name that was saved in another encoding", () => {
  expect(() => read("kim,reads,1\nPawe³,reads,1")).toThrow(/line 2: .*"Pawe³".*UTF-8/);
});
