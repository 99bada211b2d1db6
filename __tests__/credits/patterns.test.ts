import fc from "fast-check";
import { expect, it } from "vitest";
import { rulesMarkdown } from "../../src/render/markdown/rules.js";
import { fitsPattern } from "../../src/support/patterns.js";
import { pull, reportOf } from "../support/game.js";

it("matches a pattern as the same regular expression would", () => {
  const word = (letters) => fc.string({ unit: fc.constantFrom(...letters), maxLength: 6 });
  const agrees = (name, pattern) =>
    fitsPattern(name, pattern) === new RegExp(`^${pattern.replaceAll("*", ".*")}$`).test(name);
  fc.assert(fc.property(word("ab"), word("ab*"), agrees), { seed: 2026, numRuns: 2000 });
});

const PULLS = [
  pull("plain"),
  pull("spam", { labels: ["Contest: SPAM"] }),
  pull("kept", { labels: ["spam", "keep"] }),
  pull("bug", { labels: ["type: bug"], base: "release/1" }),
  pull("wip", { labels: ["type: docs", "WIP"], base: "release/old" }),
  pull("odd", { labels: ["!urgent", "*new*"], base: "!odd" }),
  pull("news", { labels: ["news"] }),
];

it.each([
  ["ignore", "labels", ["*spam*"], "bug news odd plain wip"],
  ["ignore", "labels", ["*spam*", "!keep"], "bug kept news odd plain wip"],
  ["only", "labels", ["type:*"], "bug wip"],
  ["only", "labels", ["type:*", "!wip"], "bug"],
  ["only", "labels", ["!type:*", "!*spam"], "news odd plain"],
  ["only", "branches", ["!release/*"], "news odd plain spam"],
  ["only", "branches", ["release/*", "!*/old"], "bug"],
  ["only", "labels", ["!urgent"], "bug news odd plain spam wip"],
  ["only", "labels", ["\\!urgent"], "odd"],
  ["only", "labels", ["*new*"], "news odd"],
  ["only", "labels", ["\\*new\\*"], "odd"],
  ["only", "labels", ["!!urgent", "*s"], "news wip"],
  ["ignore", "labels", ["\\!urgent"], "bug kept news plain spam wip"],
  ["only", "branches", ["\\!odd"], "odd"],
])("with %s.%s as %j, in either order, these count: %s", async (section, key, entries, expected) => {
  for (const list of [entries, entries.toReversed()]) {
    const { players } = await reportOf(PULLS, { config: JSON.stringify({ [section]: { [key]: list } }) });
    expect(players.map(({ login }) => login).join(" ")).toBe(expected);
  }
});

it("words the exclusions in the rules", async () => {
  const config =
    'ignore: { labels: [spam, "!keep"] }\nonly: { labels: ["!wip", "\\\\!urgent"], branches: ["!production"] }';
  expect(rulesMarkdown(await reportOf(PULLS, { config }))).toContain(
    "labelled “spam”, unless it is also labelled “keep”. A pull request needs the label “!urgent”. " +
      "A pull request must not be labelled “wip”. A pull request must not be made against “production”.",
  );
});
