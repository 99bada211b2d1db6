import fc from "fast-check";
import { expect, it } from "vitest";
import { loadConfig } from "../../src/config/config.js";
import { readRules, writeRules } from "../../src/storage/rules.js";
import { edited, edits, fuzzOptions, unlessRefused } from "../support/fuzz.js";
import { pull, reportOf } from "../support/game.js";

const CONFIG = `title: Sample
timezone: Europe/Berlin
since: 2026-01-05
weights: &w { pull_requests_merged: 10 }
labels:
  <<: *w
  level 1: 2.5
ignore:
  players: &p [bo, "@cy"]
only:
  players: |
    ada
    github.com/bo
  branches: [main, "!release/*"]
seasons:
  - { name: Winter, from: 2026-12-01, to: 2026-12-31 }
teams: { Core: *p }
awards: [{ player: ada, points: -1, date: 2026-02-01, reason: Sample }]
void: [12, acme/api#45]
repositories: acme/*
`;

const PIECES = [
  ..."[]{}:,-?#&*!|>'\"%@~\t\n\0\\;0 ",
  ...[
    "*w",
    "*p",
    "&p ",
    "<<: ",
    "? ",
    "\n- ",
    "\n  ",
    "---\n",
    "!!set ",
    "!!binary ",
    "!!omap ",
    "!!merge ",
    "null",
    "1e999",
    "0000-00-00",
    "9999-12-31",
  ],
  ...["__proto__", "constructor", "\uFEFF", "\ud800", "😀", "%YAML 1.1\n---\n"],
];

it("any config is refused with a message, or can be scored by and stored", async () => {
  let accepted = 0;
  const property = fc.asyncProperty(edits(PIECES), async (list) => {
    const config = edited(CONFIG, list);
    const bytes = Buffer.from(config);
    const loaded = await unlessRefused(() =>
      loadConfig({ path: "podium.yml", size: bytes.length, read: async () => bytes }),
    );
    if (!loaded) return;
    accepted += 1;
    const stored = writeRules(loaded.rules);
    expect(writeRules(readRules(new Map([["ledger/rules.json", stored]])))).toBe(stored);
    const { players } = await reportOf([pull("ada", { merged: "2026-10-02", labels: ["level 1"] })], { config });
    expect(players.every(({ total }) => Number.isFinite(total))).toBe(true);
  });
  await fc.assert(property, fuzzOptions(1500));
  expect(accepted).toBeGreaterThan(30);
});
