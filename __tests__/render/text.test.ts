import fc from "fast-check";
import stringWidth from "string-width";
import { expect, it } from "vitest";
import { toHtml } from "../../scripts/preview/html.js";
import { boardCsv } from "../../src/render/csv.js";
import { boardText } from "../../src/render/terminal/boards.js";
import { clip, escapeMarkdown, escapeXml, number, oneLine, ordinal } from "../../src/support/text.js";

it("any text comes out of a Markdown table cell as it went in", () => {
  const text = fc.string({
    unit: fc.constantFrom(..."ab1 _*`~|\\[]()<>&#!:;$-\n{%@.", "www.", "a@b.c", "http://", "mailto:"),
    maxLength: 12,
  });
  const property = fc.property(text, (typed) => {
    const [, cell] = /<td>(.*)<\/td>/.exec(toHtml(`| h |\n| - |\n| ${escapeMarkdown(typed)} |`, { emoji: false }));
    expect(cell.replaceAll("&#x3C;", "<").replaceAll("&#x26;", "&")).toBe(oneLine(typed));
  });
  fc.assert(property, { seed: 2026, numRuns: 1000 });
});

it("takes out what XML forbids and what a terminal obeys", () => {
  expect(escapeXml('a\0\x1b[2Jb\ud800\u202e"<&😀')).toBe("a [2Jb  &quot;&lt;&amp;😀");
});

it("writes numbers, places and cut text", () => {
  expect([1234567, -1234.5, 0.1 + 0.2, -0, 999].map(number)).toEqual(["1,234,567", "-1,234.5", "0.3", "0", "999"]);
  expect([1, 2, 3, 4, 11, 12, 21, 113].map(ordinal).join()).toBe("1st,2nd,3rd,4th,11th,12th,21st,113th");
  expect(clip("a😀😀", 3)).toBe("a…");
});

it("lets no CSV cell act as a formula, and keeps negative numbers", () => {
  const rows = ["=1+1", " @SUM(A1)", "-x", 'a,"b"', "a;=b", "é"].map((login) => ({
    login,
    id: null,
    total: -0.1 * 3,
    rank: null,
  }));
  const cells = ["'=1+1", "'@SUM(A1)", "'-x", '"a,""b"""', "a;'=b", "é"];
  expect(boardCsv(rows, [], false)).toBe(
    `\uFEFFlogin,id,total,rank\r\n${cells.map((cell) => `${cell},,-0.3,\r\n`).join("")}`,
  );
});

it("aligns a terminal table that has wide characters", () => {
  const rows = ["平台团队", "Core 🚀", "e\u0301"].map((team, index) => ({
    rank: index + 2,
    team,
    name: team,
    standing: 10 ** index,
    scores: {},
  }));
  const lines = boardText({ title: "T", rows: [], teams: rows, scoreTypes: [] }, (_, text) => text)
    .split("\n")
    .slice(1);
  expect(new Set(lines.map((line) => stringWidth(line)))).toEqual(new Set([22]));
});
