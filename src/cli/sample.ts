// Sample data for the demo: half a year of a made-up team, as webhook payloads. Only its dates ever change.
import { WEEK } from "../support/time.js";
import { SamplePull, type SampleUser } from "./sample-pull.js";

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

const PULLS = 240;
const HISTORY = 26 * WEEK * 1000;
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
const AGENT = { id: 98, login: "Copilot", type: "Bot" };

/** A multiplicative congruential generator, giving numbers from 0 to 1. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

/** Oldest first, up to `now`, which is in milliseconds. */
export function sampleWebhooks(now: number): object[] {
  const random = seededRandom(20_261);
  const moments = Array.from({ length: PULLS }, (_, index) => lifeOf(index + 1, now, random).webhooks).flat();
  return moments
    .filter(({ at }) => at <= now)
    .sort((a, b) => a.at - b.at)
    .map(({ payload }) => payload);
}

function lifeOf(number: number, now: number, random: () => number): SamplePull {
  // The team grows busier, and its last member joins late. The last pull request gives even a new month its points.
  const openedAt = number === PULLS ? now : now - HISTORY * (1 - ((number - random()) / PULLS) ** 0.75);
  const team = number > PULLS - 25 ? PEOPLE : PEOPLE.slice(0, -1);
  const oneOf = (people: readonly SampleUser[]) => people[Math.floor(random() ** 1.3 * people.length)] ?? BOT;
  const owner = oneOf(team);
  const reviewer = oneOf(team.filter((person) => person !== owner));
  const user = number < PULLS - 25 && random() < 0.12 ? oneOf([BOT, AGENT]) : owner;
  const additions = Math.ceil(1200 ** random());
  const pull = new SamplePull(number, openedAt, {
    ...{ title: TITLES[number % TITLES.length], user, assignees: user === AGENT ? [owner] : [] },
    ...{
      labels: random() < 0.12 ? [{ name: "documentation" }] : [],
      additions,
      deletions: Math.floor(additions * random()),
    },
  });
  if (number % 2 === 0) pull.ask(reviewer);
  // Some of the latest are still open, each for another reason.
  const ending = number > PULLS - 14 ? OPEN_ENDINGS[number % 7] : undefined;
  if (ending) return ending(pull, owner, reviewer);
  if (random() < 0.05) pull.wait(1).hold(true).wait(30).hold(false);
  // Large changes wait longer, and get more feedback.
  pull.wait(random() ** 2 * (12 + additions / 15));
  if (random() < 0.15 + additions / 1500)
    pull
      .review(reviewer, "changes_requested")
      .wait(random() * 8)
      .comment(owner, "Done")
      .wait(random() * 8);
  if (random() < 0.3) pull.review(oneOf(team), "commented").wait(random());
  if (random() < 0.2) pull.comment(reviewer, "Looking").wait(0.5).editComment("LGTM");
  else pull.review(reviewer, "approved");
  return pull.wait(random() * 6).close(random() < 0.9);
}

const OPEN_ENDINGS: readonly ((pull: SamplePull, owner: SampleUser, reviewer: SampleUser) => SamplePull)[] = [
  (pull, owner, reviewer) =>
    pull.wait(2).review(reviewer, "changes_requested").wait(3).comment(owner, "Done").ask(reviewer),
  (pull, _, reviewer) => pull.wait(3).comment(reviewer, "LGTM"),
  (pull) => pull,
  (pull) => pull.wait(1).hold(true),
];
