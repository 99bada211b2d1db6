// Writes the configs of one episode, and knows whom each is meant to erase.
import type { Account } from "../../testing/fake-github/model.js";
import type { Dice } from "./dice.js";

export const SEASON = { name: "Cup", from: "2026-10-01", to: "2026-10-20", final: "2026-10-22" };
export const FINAL_AT = Date.parse("2026-10-23T00:00:00Z");
const ISSUE_SCORES = {
  reports: { on: "issue-reported" },
  answers: { on: "issue-answered" },
  triage: { on: "issue-closed" },
};
const ROSTER_PATH = "people.csv";

export interface Rulebook {
  /** For the default branch. */
  readonly files: Record<string, string>;
  /** With their aliases. */
  readonly ignored: readonly Account[];
  /** Those who opted out, and those who are not on the roster. */
  readonly hidden: readonly Account[];
  readonly takesGuests: boolean;
  /** A config goes on using the login that someone had when it first named them. */
  readonly listedAs: ReadonlyMap<Account, string>;
}

export function nextRulebook(dice: Dice, people: readonly Account[], previous: Rulebook | undefined): Rulebook {
  const formerly = previous?.listedAs ?? new Map<Account, string>();
  const loginOf = (person: Account) => formerly.get(person) ?? person.login;
  // A login that the last config had stays tied to its former holder, so its new one cannot be listed yet.
  const listable = people.filter((person) => formerly.has(person) || ![...formerly.values()].includes(person.login));
  const ignored = dice.chance(0.5) ? dice.some(listable, 0.2) : [];
  const only = dice.chance(0.35) ? dice.some(listable, 0.7) : [];
  const team = dice.some([...new Set([...ignored, ...only])], 0.5);
  const hasRoster = only.length > 0 && dice.chance(0.5);
  const [main, ...others] = dice.chance(0.3) ? listable.slice(0, 2) : [];
  const twins = main && others.length > 0 ? [main, ...others] : [];
  const withTwins = (some: Account[]) => (some.some((each) => twins.includes(each)) ? [...some, ...twins] : some);
  const config = {
    repositories: dice.pick([["acme/app", "acme/api"], ["acme/*"], ["acme/*", "!acme/api"]]),
    weights: { pull_requests_merged: dice.pick([3, 5]) },
    labels: { easy: 1, hard: dice.pick([5, 8]) },
    scores: {
      talks: { weight: dice.pick([1, 2]) },
      paired: { on: "co-authored" },
      ...(dice.chance(0.6) && ISSUE_SCORES),
    },
    limits: dice.pick([{}, { label_points: 2 }]),
    ignore: { players: ignored.map(loginOf) },
    only: { players: hasRoster ? [] : only.map(loginOf), branches: dice.pick([[], ["main"]]) },
    ...(hasRoster && { roster: ROSTER_PATH }),
    aliases: Object.fromEntries(twins.slice(0, 1).map((each) => [loginOf(each), others.map(loginOf)])),
    teams: { Core: team.map(loginOf) },
    seasons: [SEASON],
    flow: { "target-hours": 1, "request-reviews": dice.chance(0.5), comment: dice.pick(["none", "newcomers", "all"]) },
  };
  const roster = ["GitHub login,Team", ...only.map((person) => `${loginOf(person)},${dice.pick(["Red", "N/A"])}`)];
  const isOutside = (person: Account) => only.length > 0 && !withTwins(only).includes(person);
  return {
    files: { ".github/podium.yml": JSON.stringify(config), [ROSTER_PATH]: roster.join("\n") },
    ignored: withTwins(ignored),
    hidden: people.filter((person) => withTwins(ignored).includes(person) || isOutside(person)),
    takesGuests: only.length === 0,
    listedAs: new Map([...ignored, ...only, ...twins].map((person) => [person, loginOf(person)])),
  };
}

/** Hides nobody and names nobody, so that data of any age must come to what a first run makes of it. */
export const PLAIN_CONFIG = JSON.stringify({
  repositories: ["acme/*"],
  labels: { easy: 1, hard: 5 },
  scores: { talks: {}, paired: { on: "co-authored" }, ...ISSUE_SCORES },
});
