import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { sharedFiles } from "../../src/render/files.js";
import { statementMarkdown } from "../../src/render/markdown/statement.js";
import { reportOn } from "../../src/report/run-report.js";
import { readState, writeState } from "../../src/storage/format.js";
import { isLedgerPath } from "../../src/storage/paths.js";
import { readRules } from "../../src/storage/rules.js";
import { edited, edits, fuzzOptions, unlessRefused } from "../support/fuzz.js";
import { SITE } from "../support/game.js";

const NOW = Date.parse("2026-12-01") / 1000;
const VALUES = [
  "null",
  "-1",
  "0",
  "0.5",
  "1e999",
  "9007199254740991",
  "-9007199254740991",
  "99999999999",
  '""',
  '"__proto__"',
  '"../x"',
  '"\\ud800"',
  '"9999-12-31"',
  '"2026-02-31"',
  "[]",
  "{}",
  "true",
];
const VALUE = /"(?:[^"\\]|\\.)*"|-?\d+|null|true|false|\[\]/g;

/** Most edits of the text leave no JSON, so these swap one whole value for another. */
const swaps = fc.tuple(fc.nat(100_000), fc.constantFrom(...VALUES)).map(([place, value]) => (text) => {
  const found = [...text.matchAll(VALUE)];
  const { index, 0: old } = found[place % found.length];
  return text.slice(0, index) + value + text.slice(index + old.length);
});
const damages = fc.oneof(
  { arbitrary: swaps, weight: 4 },
  { arbitrary: edits([...'[]{}",:9\0', ...VALUES]).map((list) => (text) => edited(text, list)), weight: 1 },
);

it.each([1, 2])(
  "any file of format %i is refused with a message, or can be scored, shown and stored again",
  async (format) => {
    const { files: frozen } = JSON.parse(readFileSync(`__tests__/fixtures/format-${format}.json`, "utf8"));
    let accepted = 0;
    const property = fc.asyncProperty(
      fc.constantFrom(...Object.keys(frozen).filter(isLedgerPath)),
      damages,
      async (path, damage) => {
        const files = new Map(Object.entries({ ...frozen, [path]: damage(frozen[path]) }));
        const report = await unlessRefused(() =>
          reportOn({ state: readState(files).state, rules: readRules(files) }, NOW),
        );
        if (!report) return;
        accepted += 1;
        const view = { report, site: SITE, pageOf: () => undefined };
        const pages = [
          ...new Map(sharedFiles(view, () => false)).values(),
          ...report.statements.pageOwners.map((each) => statementMarkdown(view, report.statements.forPage(each))),
        ];
        expect(pages.join()).not.toMatch(/NaN|undefined/);
        const { state } = readState(files);
        expect(readState(writeState(state, { rules: "", leaderboard: "" })).state.ledger).toEqual(state.ledger);
      },
    );
    await fc.assert(property, fuzzOptions(1000));
    expect(accepted).toBeGreaterThan(30);
  },
);
