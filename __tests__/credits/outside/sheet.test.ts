// How a sheet of outside points is read.
import { describe, expect, it } from "vitest";
import { fingerprintOf } from "../../../src/credits/outside/keys.js";
import { readSheet } from "../../../src/credits/outside/sheet.js";
import { rulesOf } from "../../support/game.js";

const rules = await rulesOf(
  "timezone: Europe/Berlin\nscores: { reads: {}, bugs_fixed: { title: Fixes }, ships: { on: merged } }",
);
const read = (text) => readSheet({ name: "p.csv", text, origin: { file: "p.csv" } }, rules);
const rowsIn = (text) =>
  read(text).rows.map(({ player, type, points, date, reason }) => [player, type, points, date, reason]);
const keysIn = (text) => read(text).rows.map((row) => row.id || fingerprintOf(row));

const CLEAN =
  'player,type,points,date,id,reason\nZoë Ng,reads,1234.5,2026-10-25,,\nada,bugs_fixed,-2,2026-10-03,a1,"One, two"\n';

describe("a sheet as people save it gives the same rows", () => {
  it("when it is clean", () => {
    expect(rowsIn(CLEAN)).toEqual([
      ["Zoë Ng", "reads", 1234.5, "2026-10-25", ""],
      ["ada", "bugs_fixed", -2, "2026-10-03", "One, two"],
    ]);
  });

  it.each([
    ["without a header", CLEAN.replace(/.*\n/, "")],
    ["with mixed line ends", CLEAN.replace("\n", "\r\n").replace(",\n", ",\r")],
    [
      "with a title, capitals and empty rows",
      `Points, October\n\n,,,\n${CLEAN.replace("player,type", " Player ,TYPE")},,,\n \n`,
    ],
    ["in a code fence, with a ruled line", `\`\`\`csv\n${CLEAN.replace("\n", "\n---,---,,,,\n")}\`\`\`\n`],
    ["with a full stop after a type", CLEAN.replace("reads", "reads.")],
    ["with its header repeated", `${CLEAN}player,type,points,date,id,reason\n`],
    [
      "with semicolons and decimal commas",
      "sep=;\nplayer;type;points;date;id;reason\nZoë Ng;reads;1.234,5;25.10.2026;;\nada;bugs_fixed;−2,00;2026-10-03;a1;One, two",
    ],
    [
      "with tabs, in another order",
      "Reason\tID\tDate\tPoints\tType\tPlayer\n\t\t10/25/2026\t1,234.50\tReads\tZoë  Ng\nOne, two\ta1\t3 Oct 2026\t-2\tfixes\t@ada",
    ],
    [
      "with a decomposed letter and a profile's address",
      CLEAN.normalize("NFD").replace("ada", "https://github.com/ada"),
    ],
  ])("%s", (_, text) => {
    expect([rowsIn(text), keysIn(text)]).toEqual([rowsIn(CLEAN), keysIn(CLEAN)]);
  });
});

it.each([
  ["1 234 567", 1_234_567],
  ["1'234.5", 1234.5],
  ["1,234,567", 1_234_567],
  ["0,125", 0.125],
  ["1234,567", 1234.567],
  ["+3", 3],
  ["１２", 12],
  [".5", 0.5],
  ["1,5E+03", 1500],
  ["(2)", -2],
  ["2-", -2],
])("reads the number %s", (typed, points) => {
  expect(rowsIn(`player;type;points\nada;reads;${typed}`)[0][2]).toBe(points);
});

it.each([
  ["ada,reads,1.234", 1.234],
  ["ada;reads;1.234\nbo;reads;2,5", 1234],
  ["ada;reads;1,234\nbo;reads;2,5", 1.234],
  ['ada,reads,"1,234"\nbo,reads,2.5', 1234],
])("takes the decimal mark of %j from the rest of the sheet", (text, points) => {
  expect(rowsIn(text)[0][2]).toBe(points);
});

it.each([
  ["2026/1/5", "2026-01-05"],
  ["05/05/2026", "2026-05-05"],
  ["Oct 3, 2026", "2026-10-03"],
  ["3-October-2026", "2026-10-03"],
  ["2026-10-03 23:30", "2026-10-03"],
  ["10/13/2026 11:30:00 PM", "2026-10-13"],
  ["2026-10-03T23:30:00Z", "2026-10-04"],
  ["2026-10-04T01:30:00.123+05:30", "2026-10-03"],
])("reads the date %s", (typed, date) => {
  expect(rowsIn(`ada;reads;1;${typed}`)[0][3]).toBe(date);
});

it.each([
  ["ada,reads,1\n\nbo,reads,1,02/10/2026", /line 3: .*"02\/10\/2026".*2026-10-02 or 2026-02-10/],
  ["ada,reads,1,25-10-26", /2026-10-25 or 2025-10-26.*YYYY-MM-DD/],
  ["ada,reads,1,2026-02-30", /YYYY-MM-DD/],
  ["ada,reads,1,46300", /day number.*YYYY-MM-DD/],
  ["ada;reads;1,234", /"1,234" could be 1234 or 1.234/],
  ["ada;reads;1.234", /could be/],
  ["ada,reads,1.2.3", /no number/],
  ["ada,reads,0x10", /no number/],
  ["ada,reads,", /no number/],
  ["ada,reads,2e9", /1,000,000,000/],
  ['ada,reads,1,,,"a\nb"\nbo,raeds,1', /line 3: .*Did you mean "reads"/],
  ["ada,ships,1", /comes from pull requests/],
  [",reads,1", /no player/],
  [`${"a".repeat(501)},reads,1`, /500 characters/],
  ["player,type,points\nada,reads,1,5", /line 2: .*more cells/],
  ["name,type,points\nada,reads,1", /line 1: .*no column "player"/],
  ["player,type,points,points\nada,reads,1,2", /"points" twice/],
  ["player,type,points,dates\nada,reads,1,2026-10-01", /Did you mean "date"/],
  ["ada,reads,1\nplayer,type,points\nbo,reads,1", /line 1: .*above the header/],
  ['ada,reads,1\nbo,reads,"1\ncy,reads,1', /line 2: .*quot/],
  ["points.csv", /player,type,points/],
  ["PK\u0003\u0004\0\0", /not text.*CSV/],
])("refuses %j", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

it("lists the first mistakes together, and refuses a sheet past the limit", () => {
  expect(() => read("ada,x,1\n".repeat(99))).toThrow(/line 1: [^]*line 20: .*\n.*more mistakes/);
  expect(() => read("a,b\n".repeat(500_002))).toThrow(/over 500,000 rows/);
});

it("says if it holds no rows, as a failed export does", () => {
  expect(read("player,type,points\n").notes).toEqual(["p.csv holds no rows of points."]);
});

it("says which columns and bots it leaves out", () => {
  const { rows, notes } = read("player,type,points,e-mail\nada,reads,1,a@example.org\nhelper[bot],reads,1,");
  expect([rows.length, notes]).toEqual([1, [expect.stringContaining('"e-mail"'), expect.stringContaining("bot")]]);
});
