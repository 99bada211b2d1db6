import { expect, it } from "vitest";
import { loadConfig } from "../../src/config/config.js";
import { readRules, writeRules } from "../../src/storage/rules.js";
import { DamagedFile } from "../../src/storage/stored-file.js";

const CONFIG = `
title: "007"
since: 2026-01-01
week-starts: Sunday
weights: { pull_requests_made: 0.5 }
labels: { constructor: 5, __proto__: 2 }
only: { branches: ["release/*"] }
seasons: [{ name: Winter, from: 2026-12-01, to: 2026-12-31 }, { name: Fest, from: 2026-12-01 9am, to: 2026-12-31 19:00, merged-by: 2027-01-07, final: 2027-01-14 }]
featured: fest
accepted-by: [bo]
teams: { toString: [ada] }
awards: [{ player: ada, points: -1, date: 2026-02-01, reason: Sample }]
scores: { bugs: { on: merged, labels: [bug], weight: 2 }, __proto__: { title: Deploys } }
boards: { Helpers: { __proto__: 1, label_points: -2 } }
limits: { bugs: 3 per day, __proto__: 10 }
aliases: { constructor: [ada-work] }
unranked: [bo, "@acme/leads"]
agents: [helper]
merged-labels: [Merged]
team-ranking: average
void: [12, { pull: acme/api#45, reason: Duplicate }]
`;

const rules = async () =>
  (await loadConfig({ path: "podium.yml", size: 1, read: async () => Buffer.from(CONFIG) })).rules;
const read = (text) => readRules(new Map([["ledger/rules.json", text]]));
const edited = async (edit) => {
  const json = JSON.parse(writeRules(await rules()));
  edit(json);
  return JSON.stringify(json);
};

it("reads back what it wrote", async () => {
  expect(read(writeRules(await rules()))).toEqual(await rules());
});

it("keeps a list of accepters that erasing has emptied, which is not the same as no list", async () => {
  expect(read(await edited((json) => (json["accepted-by"] = []))).acceptedBy).toEqual([]);
});

it("opens a name that a config would now be refused for", async () => {
  expect(read(await edited((json) => (json.awards[0].player = "£ukasz"))).awards[0].player).toBe("£ukasz");
});

it.each([
  ["leagues", (json) => (json.leagues = {})],
  ["weights.deploys", (json) => (json.weights.deploys = 1)],
  ["seasons.0.prize", (json) => (json.seasons[0].prize = "A cup")],
])("takes the unknown key %s for a newer Podium's", async (key, edit) => {
  const text = await edited(edit);
  expect(() => read(text)).toThrow(`has the key "${key}", so a newer Podium wrote it. Upgrade`);
});

it("takes a wrong value, a missing key or some other JSON for damage", async () => {
  const texts = [
    await edited((json) => (json.top = "ten")),
    await edited((json) => delete json["teams-only"]),
    '{"hello":1}',
  ];
  for (const text of texts) expect(() => read(text)).toThrow(DamagedFile);
});
