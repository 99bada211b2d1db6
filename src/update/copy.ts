// What a copy of a repository takes over from the data that came with it: all that it cannot read from GitHub.
import { type FinalResult, withCredits, withIdentities } from "../ledger/finals.js";
import { addFacts, EMPTY_LEDGER } from "../ledger/ledger.js";
import { hashOf } from "../ledger/logins.js";
import type { State } from "../ledger/state.js";

/** Account ids differ from host to host, so people are known by their last login until it is tied again. */
export function copyOf(original: State, fresh: State): State {
  const { ledger, logins, config, sheets, typeBadges } = original;
  const points = [...ledger.points.values()].map((row) => {
    return { ...row, player: ledger.people.get(row.account ?? NaN)?.login ?? row.player, account: null };
  });
  return {
    ...fresh,
    ledger: addFacts(EMPTY_LEDGER, { pulls: [], people: [], points }),
    logins: { ...logins, bindings: new Map() },
    finals: original.finals.map((result) => untied(result, original)),
    config,
    sheets,
    typeBadges,
  };
}

function untied(result: FinalResult, { ledger }: State): FinalResult {
  const logins = new Map([...result.entrants, ...ledger.people.values()].map(({ id, login }) => [id, login]));
  const named = withIdentities(result, (identity) =>
    typeof identity === "number" ? hashOf(logins.get(identity) ?? `#${identity}`) : identity,
  );
  const entrants = named.entrants.map((entrant) => ({ ...entrant, id: null }));
  return withCredits({ ...named, entrants }, (credit) => ({ ...credit, pull: null }));
}
