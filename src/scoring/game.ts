import type { Ledger } from "../model/ledger.js";
import { boundAccount } from "../model/logins.js";
import type { PullRecord, Seconds } from "../model/records.js";
import { isComplete, type State } from "../model/state.js";
import type { Rules } from "./rules.js";
import type { PullRef } from "./standings.js";

export interface Repository {
  readonly id: number;
  readonly name: string;
  readonly formerNames: readonly string[];
}

/** All that the standings depend on. Whoever opted out is already gone from the ledger and the rules. */
export interface Game {
  readonly ledger: Ledger;
  readonly rules: Rules;
  readonly now: Seconds;
  /** The repositories that count. */
  readonly repositories: readonly Repository[];
  /** The id of the repository that holds the config. */
  readonly hostId: number;
  /** The account that a login in the config is tied to. */
  readonly accountOf: (login: string) => number | undefined;
  /** The config's keys that named someone outside `only.players`, who is no longer in `rules`. */
  readonly unlisted: readonly ("teams" | "awards")[];
  readonly complete: boolean;
}

/** A state and rules that name nobody who is hidden. */
export interface Visible extends Pick<Game, "rules" | "unlisted"> {
  readonly state: State;
}

export const gameOf = ({ state, rules, unlisted }: Visible, now: Seconds): Game => ({
  ledger: state.ledger,
  rules,
  now,
  repositories: state.progress.repositories.filter(({ counted }) => counted),
  hostId: state.host.id,
  accountOf: (login) => boundAccount(state.logins, login),
  unlisted,
  complete: isComplete(state.progress),
});

export const pullRefOf = ({ repository, number }: PullRecord, { repositories }: Game): PullRef => ({
  repository: repositories.find(({ id }) => id === repository)?.name ?? "",
  number,
});

export const answersTo = ({ name, formerNames }: Repository, wanted: string): boolean =>
  [name, ...formerNames].some((each) => each.toLowerCase() === wanted.toLowerCase());
