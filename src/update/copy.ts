// What a copy of a repository takes over from the data that came with it: all that it cannot read from GitHub.
import { addFacts, EMPTY_LEDGER } from "../model/ledger.js";
import type { State } from "../model/state.js";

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
    config,
    sheets,
    typeBadges,
  };
}
