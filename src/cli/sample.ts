// Sample data for the demo: half a year of a made-up team, as webhook payloads. Only its dates ever change.

const CONFIG = Buffer.from(`title: Podium demo (sample data)
top: 8
flow: { titles: true }
teams:
  Platform: [ada, cy, eli, gus]
  Product: [bo, dee, fen, hana]
`);

export const SAMPLE = {
  server: "https://github.example",
  config: { path: "The sample config", size: CONFIG.length, read: () => Promise.resolve(CONFIG) },
};

const HOUR = 3_600_000;
const PULLS = 240;
const HISTORY = 26 * 7 * 24 * HOUR;
const REPOSITORY = { id: 1, full_name: "sample/app", private: false };
const PEOPLE = ["ada", "bo", "cy", "dee", "eli", "fen", "gus", "hana"].map((login, index) => ({
  id: index + 1,
  login,
  type: "User",
}));
const TITLES = [
  "Retry a failed upload",
  "Add a dark theme",
  "Speed up the search",
  "Fix the date picker",
  "Document the API",
];
const BOT = { id: 99, login: "updater[bot]", type: "Bot" };

const iso = (time: number) => new Date(time).toISOString().replace(/\.\d+Z$/, "Z");

/** A multiplicative congruential generator, giving numbers from 0 to 1. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Oldest first, up to `now`, which is in milliseconds. */
export function sampleWebhooks(now: number): object[] {
  const random = seededRandom(20_261);
  const moments = Array.from({ length: PULLS }, (_, index) => lifeOf(index + 1, now, random)).flat();
  return moments
    .filter(({ at }) => at <= now)
    .sort((a, b) => a.at - b.at)
    .map(({ payload }) => payload);
}

function lifeOf(number: number, now: number, random: () => number): { at: number; payload: object }[] {
  // The team grows busier, and its last member joins late. The last pull request gives even a new month its points.
  const openedAt = number === PULLS ? now : now - HISTORY * (1 - ((number - random()) / PULLS) ** 0.75);
  const team = number > PULLS - 25 ? PEOPLE : PEOPLE.slice(0, -1);
  const anyone = () => team[Math.floor(random() ** 1.3 * team.length)];
  const user = number < PULLS - 25 && random() < 0.08 ? BOT : anyone();
  const labels = random() < 0.12 ? [{ name: "documentation" }] : [];
  const pull = {
    number,
    title: TITLES[number % TITLES.length],
    user,
    labels,
    base: { ref: "main" },
    created_at: iso(openedAt),
  };
  let at = openedAt;
  const moment = (action: string, changes: object = {}, more: object = {}) => {
    const payload = {
      action,
      repository: REPOSITORY,
      pull_request: { ...pull, updated_at: iso(at), ...changes },
      ...more,
    };
    return { at, payload };
  };
  const moments = [moment("opened")];
  // Some of the latest still wait for a review.
  if (number > PULLS - 12 && number % 3 === 0) return moments;
  for (let round = 0, rounds = 1 + Math.floor(random() * 3); round < rounds; round += 1) {
    at += random() * 12 * HOUR;
    const state = round === rounds - 1 ? "approved" : random() < 0.5 ? "commented" : "changes_requested";
    moments.push(
      moment("submitted", {}, { review: { id: number * 10 + round, user: anyone(), state, submitted_at: iso(at) } }),
    );
  }
  at += random() * 6 * HOUR;
  return [...moments, moment("closed", { closed_at: iso(at), merged_at: random() < 0.9 ? iso(at) : null })];
}
