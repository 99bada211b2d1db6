import { createHash } from "node:crypto";
import { describe, expect, it } from "vitest";
import { Clone } from "../../scripts/bench/clone.js";

const EVENTS = 10;

function growthPerEvent(textAt) {
  const clone = new Clone(["gc"]);
  for (let event = 0; event <= EVENTS; event += 1) clone.commit({ "a/b.txt": textAt(event) }, 1.78e12 + event * 60_000);
  const { all, commits } = clone.finish();
  return { all: all / EVENTS, commits: commits / EVENTS };
}

describe("the benchmark's clone", () => {
  it("pays for a 4,096-bit signature on every commit, as a clone from GitHub does", () => {
    const { all, commits } = growthPerEvent(() => "unchanged");
    expect(commits).toBeGreaterThan(4096 / 8 + 2 * 20);
    expect(commits).toBeLessThan(1000);
    expect(all).toBeCloseTo(commits, -1);
  });

  it("counts changed files beside the commits", () => {
    const noise = (event) => createHash("shake256", { outputLength: 2000 }).update(`${event}`).digest("base64");
    const { all, commits } = growthPerEvent(noise);
    expect(all - commits).toBeGreaterThan(2000);
    expect(all - commits).toBeLessThan(2400);
  });
});
