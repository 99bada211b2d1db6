import fc from "fast-check";
import { expect, it } from "vitest";
import { seededRandom } from "../../src/cli/sample.js";
import { BAD_GATEWAY } from "../../testing/fake-github/server.js";
import { forgetSuggestions } from "../../testing/stored-suggestions.js";
import { HOUR, openScene, withInputs } from "../support/scene.js";

const LOGINS = ["ada", "bo", "cy", "updater[bot]"];
const STATES = ["APPROVED", "COMMENTED", "CHANGES_REQUESTED"];

const activity = fc.record({
  kind: fc.constantFrom("review", "review", "dismiss", "merge", "close", "reopen", "spam", "unlabel"),
  number: fc.integer({ min: 1001, max: 1004 }),
  login: fc.constantFrom(...LOGINS),
  state: fc.constantFrom(...STATES),
});

/** Does the activity if GitHub would allow it, and otherwise the nearest thing that it would. */
function perform(scene, { kind, number, login, state }) {
  const pull = scene.repository.pulls.get(number);
  if (!pull) return scene.open(number, login);
  if (kind === "dismiss" && pull.reviews.length > 0) return scene.dismiss(number);
  if ((kind === "merge" || kind === "close") && !pull.closedAt) return scene[kind](number);
  if (kind === "reopen" && pull.closedAt && !pull.mergedAt) return scene.reopen(number);
  if (kind === "spam" || kind === "unlabel") return scene.label(number, ...(kind === "spam" ? ["spam"] : []));
  return scene.review(number, login, state);
}

/** All but the index and the people, which also say when things were read. */
const substance = (files) =>
  Object.fromEntries(
    Object.entries(files).filter(([path]) => /^leaderboard|pulls-|^README|^players|^badges/.test(path)),
  );

async function rebuilt(scene) {
  scene.repository.git.branches.delete("podium-data");
  await scene.run();
  return substance(scene.files);
}

it("webhooks in any order, with repeats, agree with a catch-up", async () => {
  const property = fc.asyncProperty(
    fc.array(activity, { minLength: 3, maxLength: 12 }),
    fc.integer({ min: 1, max: 1e6 }),
    async (deeds, seed) => {
      const scene = await openScene();
      const events = deeds.map((each) => perform(scene, each));
      const random = seededRandom(seed);
      const deliveries = [...events, ...events.filter(() => random() < 0.4)]
        .map((event) => [random(), event])
        .sort(([a], [b]) => a - b);
      for (const pull of scene.repository.pulls.values()) pull.isHidden = true;
      for (const [, event] of deliveries) await scene.run(event);
      const fromWebhooks = scene.files["leaderboard.json"];
      scene.expectExact();
      for (const pull of scene.repository.pulls.values()) pull.isHidden = false;
      expect((await rebuilt(scene))["leaderboard.json"]).toBe(fromWebhooks);
    },
  );
  await fc.assert(property, { seed: 2026, numRuns: 20 });
});

/** Runs them side by side. Requests wait until every run has one, and `random` picks whose goes next and how it fares. */
async function interleave(scene, runs, random, meanwhile) {
  const waiting = new Map();
  const killed = new Set();
  let active = runs.length;
  const release = () => {
    if (active === 0 || waiting.size < active) return;
    const token = [...waiting.keys()].sort()[Math.floor(random() * waiting.size)];
    const go = waiting.get(token);
    waiting.delete(token);
    go();
  };
  scene.github.intercept = async ({ token }, answer) => {
    if (killed.has(token)) return undefined;
    await new Promise((resolve) => (waiting.set(token, resolve), release()));
    const luck = random();
    if (luck > 0.9) meanwhile();
    if (luck < 0.04) killed.add(token);
    if (luck < 0.1) return void answer();
    return luck < 0.16 ? BAD_GATEWAY : answer();
  };
  const start = ({ event, canWrite, rescan }, index) => {
    const inputs = { token: `${canWrite ? "write" : "read"}-${index}`, rescan: String(rescan) };
    return scene.run(event, withInputs(inputs)).finally(() => ((active -= 1), release()));
  };
  await Promise.all(runs.map(start));
  scene.heal();
}

it("interleaved runs, dropped events, faults and kills end in the same state as a clean rebuild", async () => {
  const happening = fc.record({
    activity,
    isDropped: fc.boolean(),
    canWrite: fc.boolean(),
    rescan: fc.nat(9).map((n) => n === 5),
  });
  const round = fc.record({
    happenings: fc.array(happening, { minLength: 2, maxLength: 6 }),
    points: fc.constantFrom(1000, 108, 3),
    hours: fc.constantFrom(0, 1, 30),
  });
  const property = fc.asyncProperty(
    fc.array(round, { minLength: 2, maxLength: 4 }),
    fc.integer({ min: 1, max: 1e6 }),
    async (rounds, seed) => {
      const scene = await openScene({ pulls: 170, players: 5 });
      const random = seededRandom(seed);
      const meanwhile = () => scene.label(1 + Math.floor(random() * 170), "spam");
      for (const { happenings, points, hours } of rounds) {
        scene.github.pointsLeft = points;
        const runs = happenings
          .map((each) => ({ ...each, event: perform(scene, each.activity) }))
          .filter(({ isDropped }) => !isDropped);
        await interleave(scene, runs, random, meanwhile);
        scene.wait(hours * HOUR);
      }
      scene.github.pointsLeft = 1000;
      forgetSuggestions(scene.repository, "podium-data");
      await scene.run();
      scene.expectExact();
      const [lived, fresh] = [substance(scene.files), await rebuilt(scene)];
      // A player's badge outlives their page, so a rebuild may lack it.
      const isOutliving = (path) => path.startsWith("badges/players/") && !(path in fresh);
      expect(Object.fromEntries(Object.entries(lived).filter(([path]) => !isOutliving(path)))).toEqual(fresh);
    },
  );
  await fc.assert(property, { seed: 2026, numRuns: 25 });
});
