// The user accounts under `bots`. They are stored as people, so that the config can take an entry back.
import { allPulls, replacePulls, withAccounts } from "../ledger/ledger.js";
import { boundAccount } from "../ledger/logins.js";
import type { Visible } from "./people.js";

/** The same game, with all that the machine users did done by bots, and without them in any team. */
export function withMachinesAsBots(visible: Visible): Visible {
  const { state, rules } = visible;
  const machines = new Set(rules.bots.map((login) => boundAccount(state.logins, login) ?? NaN));
  if (machines.size === 0) return visible;
  const isPerson = (id: number | undefined) => id === undefined || !machines.has(id);
  const theirPulls = allPulls(state.ledger).flatMap((pull) =>
    pull.author !== null && machines.has(pull.author)
      ? { ...pull, bot: state.ledger.people.get(pull.author)?.login ?? "bot" }
      : [],
  );
  const ledger = withAccounts(replacePulls(state.ledger, theirPulls), (id) => (isPerson(id) ? id : null));
  const teams = rules.teams.map(({ name, members }) => ({
    name,
    members: members.filter((entry) => isPerson(boundAccount(state.logins, entry))),
  }));
  const teamMembers = new Map([...state.teamMembers].map(([team, ids]) => [team, ids.filter(isPerson)]));
  return { rules: { ...rules, teams }, state: { ...state, ledger, teamMembers } };
}
