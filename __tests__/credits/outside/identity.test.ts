// Each row of outside points counts once.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { addOutsidePoints } from "../../../src/credits/outside/add.js";
import { format2KeyMaker } from "../../../src/credits/outside/format-2-keys.js";
import { readSheet } from "../../../src/credits/outside/sheet.js";
import { hashOf } from "../../../src/ledger/logins.js";
import { newState } from "../../../src/ledger/state.js";
import { rulesOf, seconds } from "../../support/game.js";

const rules = await rulesOf("scores: { t: {} }");

/** Rows are written as "ada 5", "ada 5 2026-10-01" or "ada 5  id", with a bar between two. */
const sheetOf = (rows, origin) => {
  const lines = rows.split("|").map((row) => row.replace(" ", ",t,").replaceAll(" ", ","));
  return readSheet({ name: "The sheet", text: lines.join("\n"), origin }, rules);
};

class Book {
  state = newState({ id: 0, name: "", server: "" }, 0);
  ignored = [];
  now = seconds("2026-10-14");

  give(rows, origin) {
    const logins = { ...this.state.logins, ignored: this.ignored };
    const { state, intake } = addOutsidePoints(
      { ...this.state, logins },
      [sheetOf(rows, origin)],
      rules,
      (this.now += 86_400),
    );
    this.state = state;
    return intake;
  }

  /** A step is a file's name, its rows and perhaps a flag. */
  add(step) {
    const [, file, rows, mode] = /^(\S+) (.*?)(?: --(\w+))?$/.exec(step);
    return this.give(rows, { file, mode });
  }

  /** Stores the rows as format 2 did. */
  seed(rows, origin) {
    const keyOf = format2KeyMaker(origin);
    const points = new Map(this.state.ledger.points);
    for (const entry of sheetOf(rows, origin).rows) {
      const key = keyOf(entry);
      const stored = {
        key,
        account: null,
        date: entry.date ?? "2026-09-01",
        revision: origin.run ?? 0,
        sheets: [],
        lastIn: [],
      };
      if (!points.has(key)) points.set(key, { ...entry, ...stored, place: points.size + 1 });
    }
    this.state = { ...this.state, ledger: { ...this.state.ledger, points } };
  }

  get rows() {
    return [...this.state.ledger.points.values()].sort((a, b) => a.place - b.place);
  }

  get totals() {
    const totals = {};
    for (const { player, points } of this.rows) totals[player] = (totals[player] ?? 0) + points;
    return totals;
  }
}

function after(steps, book = new Book()) {
  for (const step of steps) book.add(step);
  return book;
}

describe("a file", () => {
  it.each([
    ["sorted and grown", ["a ada 1|bo 2|ada 1", "a ada 1|ada 1|cy 4|ada 1|bo 2"], { ada: 3, bo: 2, cy: 4 }],
    ["of next month, under the same name", ["a ada 1 2026-09-01", "a ada 2 2026-10-01"], { ada: 3 }],
    ["that overlaps another's dates", ["a ada 1 2026-09-01", "b ada 1 2026-09-01|ada 2 2026-09-02"], { ada: 3 }],
    ["that shares only some undated rows with another", ["a ada 1|bo 2", "b ada 1|cy 4"], { ada: 2, bo: 2, cy: 4 }],
    ["that corrects an id", ["a ada 1  x", "b ada 5  x"], { ada: 5 }],
    ["that replaces", ["a ada 1|bo 2|cy 4", "a ada 8|bo 2 --replace"], { ada: 8, bo: 2 }],
    [
      "that replaces one month of two",
      ["a ada 1 2026-09-01", "a ada 2 2026-10-01", "a ada 4 2026-10-01 --replace"],
      { ada: 5 },
    ],
    [
      "that corrects a year",
      ["a ada 1 2025-10-01|bo 2 2026-10-05", "a ada 1 2026-10-01|bo 2 2026-10-05 --replace"],
      { ada: 1, bo: 2 },
    ],
    ["that corrects its only date", ["a ada 1 2025-10-01", "a ada 1 2026-10-01 --replace"], { ada: 1 }],
    ["that drops its earliest row", ["a ada 1 2026-10-01|bo 2 2026-10-05", "a bo 2 2026-10-05 --replace"], { bo: 2 }],
    ["that drops a row with an id", ["a ada 1  1|bo 2  2", "a bo 2  2 --replace"], { bo: 2 }],
    ["that drops a row, at first with no flag", ["a ada 1  1|bo 2  2", "a bo 2  2", "a bo 2  2 --replace"], { bo: 2 }],
    ["that drops its ids", ["a ada 1  1", "a ada 1 --replace", "a ada 1"], { ada: 1 }],
    [
      "that drops an id which another has corrected",
      ["a ada 1  1|bo 2  2", "b ada 4  1", "a bo 2  2 --replace"],
      { ada: 4, bo: 2 },
    ],
    [
      "that drops a row of its second month",
      ["a ada 1  1", "a bo 2  2|cy 4  3", "a cy 4  3 --replace"],
      { ada: 1, cy: 4 },
    ],
    [
      "that replaces the first month of two",
      ["a ada 1 2026-09-01", "a bo 2 2026-10-01", "a ada 4 2026-09-01 --replace"],
      { ada: 4, bo: 2 },
    ],
    ["that replaces its namesake's latest only", ["a ada 1", "a ada 2 --append", "a ada 4 --replace"], { ada: 5 }],
    ["that replaces under a new name", ["a ada 1", "b ada 1|bo 2 --replace", "b ada 1|bo 2"], { ada: 1, bo: 2 }],
    ["that replaces an id's player", ["a ada 1  x", "b bo 2  x --replace"], { bo: 2 }],
    [
      "that is appended, with dated rows too",
      ["a ada 1|bo 2 2026-09-01", "a ada 1|bo 2 2026-09-01 --append"],
      { ada: 2, bo: 4 },
    ],
    ["that was appended, and is given again", ["a ada 1", "b ada 1 --append", "b ada 1"], { ada: 2 }],
    [
      "that was appended with ids of its own, and grows",
      ["a ada 1  1|ada 2  2", "b bo 4  1 --append", "b bo 4  1|bo 8  2"],
      { ada: 3, bo: 12 },
    ],
  ])("%s", (_, steps, totals) => {
    expect(after(steps).totals).toEqual(totals);
  });

  it.each([
    ["an undated row is edited", ["a ada 1|bo 2"], "a ada 3|bo 2", /now lacks:\n- ada, t, 1/],
    ["one of two equal rows is gone", ["a ada 1|ada 1"], "a ada 1", /now lacks/],
    [
      "a row within its dates is gone",
      ["a bo 2 2026-09-02"],
      "a ada 1 2026-09-01|ada 1 2026-09-03",
      /bo, t, 2, dated 2026-09-02/,
    ],
    [
      "a row that another sheet gave first is edited",
      ["a ada 1 2026-09-01", "b ada 1 2026-09-01"],
      "b ada 2 2026-09-01",
      /now lacks/,
    ],
    ["a row has lost its id", ["a ada 1  1"], "a ada 1", /now lacks:\n- ada, t, 1/],
    ["--replace would remove more", ["a ada 1|bo 2  2"], "a ada 3", /--replace would also remove:\n- bo, t, 2/],
    ["it is a grown copy", ["a ada 1|bo 2"], "b bo 2|cy 4|ada 1", /another name/],
    ["it gives an id to another player", ["a ada 1  7"], "b bo 1  7", /line 1 gives ada's id "7" to bo/],
  ])("is refused when %s", (_, steps, last, message) => {
    const book = after(steps);
    expect(() => book.add(last)).toThrow(message);
    expect(() => book.add(last)).toThrow(/--replace.*--append/);
  });

  it.each([
    ["a ada 1 2026-09-01", "a bo 2 2026-10-01"],
    ["a ada 1  1|bo 2  2", "a cy 4  3"],
    ["a ada 1 2026-09-01|bo 2 2026-09-02|cy 4 2026-09-30", "a cy 4 2026-09-30|ada 8 2026-10-01"],
  ])("does not replace %j with the next export", (first, next) => {
    expect(() => after([first, `${next} --replace`])).toThrow(/would remove most[^]*- ada, t, 1/);
  });

  it("keeps a corrected row's date, be its points or its player wrong", () => {
    const book = after(["a ada 1|b0 2|cy 4"]);
    expect(book.add("a bo 2|ada 8 --replace")).toMatchObject({ added: 0, changed: 2, removed: 1 });
    expect(book.rows.map(({ player, date }) => `${player} ${date}`)).toEqual(["ada 2026-10-15", "bo 2026-10-15"]);
  });

  it("adds up to its last version, however it was shuffled and edited under --replace", () => {
    const row = fc.tuple(fc.constantFrom("ada", "bo"), fc.integer({ min: 1, max: 3 })).map((cells) => cells.join(" "));
    const versions = fc.array(fc.array(row, { minLength: 1, maxLength: 6 }), { minLength: 1, maxLength: 5 });
    const property = fc.property(versions, (all) => {
      const book = after(all.map((rows) => `a ${rows.join("|")} --replace`));
      expect(book.add(`a ${all.at(-1).toReversed().join("|")}`)).toMatchObject({ added: 0, changed: 0 });
      expect(book.totals).toEqual(after([`a ${all.at(-1).join("|")}`]).totals);
    });
    fc.assert(property, { seed: 23, numRuns: 200 });
  });
});

describe("a workflow", () => {
  const step = (run, job = 0) => ({ run, step: "deploy", job });

  it("gives a row the same place whether or not an opt-out was saved first", () => {
    const book = new Book();
    book.give("ada 1|shy 2", step(1));
    book.ignored = [hashOf("shy")];
    book.give("bo 4", step(2));
    expect(book.rows.find(({ player }) => player === "bo").place).toBe(2);
  });

  it("gives a new place to an id that passes from someone who opted out to another player", () => {
    const book = new Book();
    book.give("ada 1|shy 2|shy 4  prize", step(1));
    book.ignored = [hashOf("shy")];
    book.give("bo 4  prize", step(2));
    expect(book.rows.find(({ player }) => player === "bo").place).toBe(2);
  });

  it.each(["ada 1", "ada 1 2026-10-01"])("counts %j once for each job of a matrix", (rows) => {
    const book = new Book();
    for (const job of [2, 0, 1, 2, 0]) book.give(rows, step(1, job));
    expect(book.totals).toEqual({ ada: 3 });
  });

  it("tells two times of one day apart, and knows one moment in any zone", () => {
    const book = new Book();
    ["09:00:00Z", "15:30:00Z", "11:00:00+02:00"].forEach((time, run) =>
      book.give(`ada 1 2026-10-01T${time}`, step(run)),
    );
    expect(book.totals).toEqual({ ada: 2 });
  });

  it("leaves an id as the latest run gave it, even if that run changed nothing", () => {
    const book = new Book();
    for (const [run, points] of [
      [1, 5],
      [3, 5],
      [2, 9],
    ])
      book.give(`ada ${points}  x`, step(run));
    expect(book.totals).toEqual({ ada: 5 });
  });

  it("knows the rows that format 2 stored, and adds the matrix jobs that it lost", () => {
    const book = new Book();
    book.seed("ada 1|bo 2 2026-10-01T09:00:00Z", step(1));
    for (const job of [1, 0, 1]) book.give("ada 1|bo 2 2026-10-01T09:00:00Z", step(1, job));
    expect(book.totals).toEqual({ ada: 2, bo: 4 });
  });
});

describe("a file that format 2 stored", () => {
  function seeded(...versions) {
    const book = new Book();
    for (const rows of versions) book.seed(rows, { file: "a" });
    return book;
  }

  it("is known in any order, and from then on like any other", () => {
    const book = after(["a cy 4 2026-09-05|bo 2|dee 8|ada 1"], seeded("ada 1|bo 2|cy 4 2026-09-05"));
    expect(book.totals).toEqual({ ada: 1, bo: 2, cy: 4, dee: 8 });
    expect(() => book.add("a cy 5 2026-09-05|bo 2|dee 8|ada 1")).toThrow("now lacks");
  });

  it("is refused when edited or copied", () => {
    expect(() => seeded("ada 1|bo 2").add("a ada 3|bo 2")).toThrow("now lacks");
    expect(() => seeded("ada 1|bo 2").add("b bo 2|ada 1")).toThrow("another name");
  });

  it("is replaced in its last version only", () => {
    const book = after(["a ada 1|cy 8 --replace"], seeded("ada 1|bo 2", "ada 1|cy 4"));
    expect(book.totals).toEqual({ ada: 1, bo: 2, cy: 8 });
  });
});
