// What a copy of a repository takes over from the data that came with it: all that it cannot read from GitHub.
import { type FinalCredit, type FinalResult, withCredits, withIdentities } from "../ledger/finals.js";
import { addFacts, EMPTY_LEDGER } from "../ledger/ledger.js";
import { hashOf } from "../ledger/logins.js";
import type { State } from "../ledger/state.js";

export function copyOf(original: State, fresh: State): State {
  const { ledger, logins, finals, config, sheets, typeBadges } = isSameServer(original, fresh)
    ? original
    : withoutAccounts(original);
  const points = [...ledger.points.values()];
  const people = points.flatMap(({ account }) => ledger.people.get(account ?? NaN) ?? []);
  const moved = (pull: FinalCredit["pull"]): FinalCredit["pull"] => {
    if (pull?.[0] === original.host.id) return [fresh.host.id, pull[1]];
    return isSameServer(original, fresh) ? pull : null;
  };
  return {
    ...fresh,
    ledger: addFacts(EMPTY_LEDGER, { pulls: [], people, points }),
    logins,
    finals: finals.map((result) => withCredits(result, (credit) => ({ ...credit, pull: moved(credit.pull) }))),
    config,
    sheets,
    typeBadges,
  };
}

const isSameServer = (a: State, b: State) => a.host.server === b.host.server;

/** Account ids differ from host to host, so people are known by their last login until it is tied again. */
function withoutAccounts(state: State): State {
  const { ledger, logins, finals } = state;
  const points = [...ledger.points.values()].map((row) => {
    return { ...row, player: ledger.people.get(row.account ?? NaN)?.login ?? row.player, account: null };
  });
  return {
    ...state,
    ledger: addFacts(EMPTY_LEDGER, { pulls: [], people: [], points }),
    logins: { ...logins, bindings: new Map() },
    finals: finals.map((result) => untied(result, state)),
  };
}

function untied(result: FinalResult, { ledger }: State): FinalResult {
  const logins = new Map([...result.entrants, ...ledger.people.values()].map(({ id, login }) => [id, login]));
  const named = withIdentities(result, (identity) =>
    typeof identity === "number" ? hashOf(logins.get(identity) ?? `#${identity}`) : identity,
  );
  const entrants = named.entrants.map((entrant) => ({ ...entrant, id: null }));
  return { ...named, entrants };
}
