// Acceptance, and why a pull request earned nothing.
import { describe, expect, it } from "vitest";
import { whyNot } from "../../src/render/words/reasons.js";
import { flowOf, pull, reportOf, statementOf, times } from "../support/game.js";

const merged = (author, details = {}) => pull(author, { opened: "2026-10-05", merged: "2026-10-06", ...details });
const totalsOf = async (pulls, config) =>
  Object.fromEntries((await reportOf(pulls, { config })).players.map(({ login, total }) => [login, total]));

describe("under accepted-by, a pull request counts", () => {
  it.each([
    ["merged by one of them", "[bo]", { merger: "bo" }, true],
    ["approved by one of them, even after the merge", "[bo]", { reviews: [["bo", "approved", "2026-10-09"]] }, true],
    ["approved by an alias of one", "[bo]\naliases: { bo: [bo-work] }", { reviews: [["bo-work", "approved"]] }, true],
    ["only commented on", "[bo]", { reviews: [["bo"]] }, false],
    ["whose approval was dismissed", "[bo]", { reviews: [["bo", "dismissed"]] }, false],
    ["approved and merged by someone else", "[bo]", { merger: "cy", reviews: [["cy", "approved"]] }, false],
    ["merged by its author, who is one of them", "[ada]", { merger: "ada" }, false],
    ["merged by any other person", "anyone", { merger: "cy" }, true],
    ["approved by someone who is erased", "Anyone", { reviews: [[null, "approved"]] }, true],
    ["merged by a bot", "anyone", {}, false],
    ["merged by its author's alias", "anyone\naliases: { ada: [ada-work] }", { merger: "ada-work" }, false],
  ])("%s (%s, %j): %s", async (_, who, details, counts) => {
    expect((await totalsOf([merged("ada", details)], `accepted-by: ${who}`)).ada).toBe(counts ? 4 : undefined);
  });

  it("for nobody until then, but still waits in the queue", async () => {
    const pulls = [pull("ada", { reviews: [["cy", "approved"]] })];
    expect(await totalsOf(pulls, "accepted-by: [bo]")).toEqual({});
    expect((await flowOf(pulls, { config: "accepted-by: [bo]" })).waiting).toHaveLength(1);
  });

  it("not on the word of its agent's assignee", async () => {
    const pulls = [merged(null, { assignees: ["cy"], merger: "cy", reviews: [["bo"]] })];
    expect(await totalsOf(pulls, "accepted-by: anyone")).toEqual({});
  });
});

describe("a pull request that earned nothing says why, and whether it still can", () => {
  const LEVELS = "weights: { pull_requests_made: 0, pull_requests_merged: 0 }\nlabels: { small: 10 }\n";
  const FEST = `${LEVELS}seasons: [{ name: Fest, from: 2026-10-01, to: 2026-10-31 19:00, merged-by: 2026-11-07, final: 2026-11-14 }]\n`;
  const small = (details) => merged("ada", { labels: ["small"], ...details });
  const open = pull("ada", { opened: "2026-10-05" });

  it.each([
    [LEVELS, open, "2026-10-14", "It is not merged yet. It still can count, if it is merged."],
    [LEVELS, merged("ada"), "2026-10-14", "It has no label that earns points. It still can count, if it gets one."],
    [
      `${LEVELS}accepted-by: [bo]`,
      small(),
      "2026-10-14",
      /^Nobody who may accept it has .* It still can count, if one of them approves it\.$/,
    ],
    [
      "",
      pull("ada", { closed: "2026-10-02" }),
      "2026-10-14",
      /without merging\. It still can count, if it is reopened\.$/,
    ],
    [
      "void: [{ pull: 1, reason: Copied work }]",
      open,
      "2026-10-14",
      "The config declares it void: Copied work. It can no longer count.",
    ],
    [
      "weights: { pull_requests_made: 0, pull_requests_merged: 0 }",
      merged("ada"),
      "2026-10-14",
      /no points for it\. It can no longer count\.$/,
    ],
    [FEST, open, "2026-11-07", "It is not merged yet. It still can count for Fest, if it is merged by 7 Nov 2026."],
    [FEST, open, "2026-11-08", "It is not merged yet. It can no longer count for Fest."],
    [FEST, merged("ada"), "2026-11-14", /It still can count for Fest, if it gets one by 14 Nov 2026\.$/],
    [FEST, merged("ada"), "2026-11-15", /It can no longer count for Fest\.$/],
    [
      FEST,
      small({ opened: "2026-09-30" }),
      "2026-10-14",
      "It was opened before Fest began. It can no longer count for Fest.",
    ],
    [
      FEST,
      small({ opened: "2026-10-31 19:00:00", merged: "2026-11-01" }),
      "2026-11-02",
      /^It was opened after Fest ended\./,
    ],
    [FEST, small({ merged: "2026-11-08" }), "2026-11-09", /^It was merged after the deadline of Fest\./],
    [
      FEST,
      small({ events: [["labeled", "2026-11-15", null, "small"]] }),
      "2026-11-16",
      /^It earned nothing as it stood when Fest became final\./,
    ],
  ])("%#", async (config, record, now, words) => {
    const { uncounted } = await statementOf("ada", [record], { config, now });
    expect(whyNot(uncounted[0])).toMatch(words);
  });

  it("such as one over a limit, but not one that earned something", async () => {
    const config = `${FEST}limits: { label_points: 1 }`;
    const { uncounted } = await statementOf(
      "ada",
      times(2, () => small()),
      { config },
    );
    expect(uncounted.map((line) => [line.pull.number, whyNot(line)])).toEqual([
      [2, "It is over the limit of 1. It can no longer count for Fest."],
    ]);
  });

  it("and says nothing of a contest that it had no part in", async () => {
    const pulls = [
      small({ opened: "2026-08-01", merged: "2026-08-02" }),
      small({ opened: "2027-03-01", merged: "2027-03-02" }),
    ];
    expect((await statementOf("ada", pulls, { config: FEST, now: "2027-04-01" })).uncounted).toEqual([]);
  });
});
