import { expect, it } from "vitest";
import { parseConfig } from "../../src/config/yaml/parse.js";

const read = (text) => parseConfig("podium.yml", Buffer.from(text));

const STRAIGHT = String.raw`title: "Sprint #2: O'Neil’s"
roster: ".github/people.csv"
since: "2026-01-05"
top: "5"
labels: { "level: 1": "2" }
ignore:
  players: ["kim", "@lee"] # "a comment"
  labels:
    - "won't fix"
    - "a, b"
only: { branches: ["*-stable", "!old", "main"], players: "kim, lee" }
teams:
  "Red, Blue": "kim"
void: ["#12", "#13", "#14"]
`;

it.each(["“”", "‘’", "„“", "„”", "«»", "»«", "””", "‚‘", '“"'])("reads %s as quotes", ([open, close]) => {
  expect(read(STRAIGHT.replace(/"([^"]*)"/g, `${open}$1${close}`))).toEqual(read(STRAIGHT));
});

it.each([
  "“kim, lee”",
  "“kim”, “lee”",
  "“kim” “lee”",
  "[« kim », ‘lee’]",
  "\n    “kim”\n    “lee”",
  "|\n    “kim”\n    “lee”",
  "\n    - “kim”, “lee”",
  '["“kim”", lee\u200b]',
])("finds both people in %j", (list) => {
  expect(read(`ignore:\n  players: ${list}`).ignore.players).toEqual(["kim", "lee"]);
});

it("reads a list of labels without brackets, and a backslash in a path", () => {
  expect(read("merged-labels: “in”, “landed”\nroster: “docs\\new.csv”")).toMatchObject({
    "merged-labels": ["in", "landed"],
    roster: "docs/new.csv",
  });
});

it.each([
  ["“Best” of all", "“Best” of all"],
  ["“Red” v “Blue”", "“Red” v “Blue”"],
  ["Hello, “world”", "Hello, “world”"],
  ['"“Kept”"', "“Kept”"],
  ["’90s league", "’90s league"],
  ["|\n  “Kept”", "“Kept”"],
])("keeps the quotes in the title %j", (typed, title) => {
  expect(read(`title: ${typed}`).title).toBe(title);
});
