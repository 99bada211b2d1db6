// Writes the configs of one episode, and knows whom each is meant to erase.
import type { Account } from "../../testing/fake-github/model.js";
import type { Dice } from "./dice.js";

export interface Rulebook {
  readonly text: string;
  readonly hidden: readonly Account[];
  /** A config goes on using the login that someone had when it first named them. */
  readonly listedAs: ReadonlyMap<Account, string>;
}

export function nextRulebook(dice: Dice, people: readonly Account[], previous: Rulebook | undefined): Rulebook {
  const formerly = previous?.listedAs ?? new Map<Account, string>();
  const loginOf = (person: Account) => formerly.get(person) ?? person.login;
  // A login that the last config had stays tied to its former holder, so its new one cannot be listed yet.
  const listable = people.filter((person) => formerly.has(person) || ![...formerly.values()].includes(person.login));
  const ignored = dice.chance(0.6) ? dice.some(listable, 0.25) : [];
  const only = dice.chance(0.25) ? dice.some(listable, 0.7) : [];
  const team = dice.some([...ignored, ...only], 0.5);
  const config = {
    repositories: dice.pick([["acme/app", "acme/api"], ["acme/*"], ["acme/*", "!acme/api"]]),
    weights: { pull_requests_merged: dice.pick([3, 5]) },
    labels: { easy: 1, hard: dice.pick([5, 8]) },
    ignore: { players: ignored.map(loginOf) },
    only: { players: only.map(loginOf), branches: dice.pick([[], ["main"]]) },
    teams: { Core: team.map(loginOf) },
  };
  return {
    text: JSON.stringify(config),
    hidden: people.filter((person) => ignored.includes(person) || (only.length > 0 && !only.includes(person))),
    listedAs: new Map([...ignored, ...only].map((person) => [person, loginOf(person)])),
  };
}
