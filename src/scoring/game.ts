import { memoize } from "../memoize.js";
import { ERASES_NOTHING } from "../model/fields.js";
import { erase, type Ledger, namesIn, pullsOf } from "../model/ledger.js";
import { hashOf } from "../model/logins.js";
import { masksIn, unmasker } from "../model/masks.js";
import type { PullRecord, Seconds } from "../model/records.js";
import { isComplete, type State } from "../model/state.js";
import { type Filters, filtersOf, namesInRules } from "./filters.js";
import type { Rules } from "./rules.js";
import type { PullRef } from "./standings.js";

export interface Repository {
  readonly id: number;
  readonly name: string;
  readonly formerNames: readonly string[];
  /** It could not be read at the last try. */
  readonly lost: boolean;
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
  /** The account that a login in the config is tied to. Null if GitHub has none, and undefined if it was not asked. */
  readonly accountOf: (login: string) => number | null | undefined;
  readonly filters: Filters;
  readonly complete: boolean;
}

/** A state and rules that name nobody who is hidden. */
export interface Visible {
  readonly state: State;
  readonly rules: Rules;
}

export function gameOf({ state, rules }: Visible, now: Seconds): Game {
  const ledger = readable(state.ledger, rules);
  const repositories = state.progress.repositories.filter(({ counted }) => counted);
  return {
    ledger,
    rules,
    now,
    repositories,
    hostId: state.host.id,
    accountOf: (login) => state.logins.bindings.get(hashOf(login)),
    filters: filtersOf(
      rules,
      repositories.flatMap(({ id }) => pullsOf(ledger, id)),
    ),
    complete: isComplete(state.progress),
  };
}

/** With the masks in its labels and branches replaced by what the rules can match, and people can be shown. */
function readable(ledger: Ledger, rules: Rules): Ledger {
  if (![...namesIn(ledger)].some((name) => masksIn(name).length > 0)) return ledger;
  return erase(ledger, { ...ERASES_NOTHING, mask: memoize(unmasker(namesInRules(rules))) });
}

export const pullRefOf = ({ repository, number }: PullRecord, { repositories }: Game): PullRef => ({
  repository: repositories.find(({ id }) => id === repository)?.name ?? "",
  number,
});

export const answersTo = ({ name, formerNames }: Repository, wanted: string): boolean =>
  [name, ...formerNames].some((each) => each.toLowerCase() === wanted.toLowerCase());
