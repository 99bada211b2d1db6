// Whom `ignore.players` and `only.players` stand for, with teams and aliases spelled out.
import { hashOf, type LoginHash, loginKey, memberName, type PrivacyLists } from "../ledger/logins.js";
import type { State } from "../ledger/state.js";
import { gitHubTeamIn } from "../config/names.js";
import { admittedBy, namesOf, type Rules } from "../config/rules.js";
import { knownAccounts, type LoginLookups } from "../sync/lookups.js";

export function privacyListsOf(rules: Rules, state: State, lookups: LoginLookups): PrivacyLists {
  const known = rules.aliases.length > 0 ? knownAccounts(state, state.ledger) : undefined;
  const identityOf = (name: string) =>
    state.logins.bindings.get(hashOf(name)) ??
    lookups.get(loginKey(name)) ??
    known?.get(loginKey(name)) ??
    loginKey(name);
  const spelledOut = (entries: readonly string[]): LoginHash[] => {
    const names = entries.filter((entry) => !gitHubTeamIn(entry));
    const members = entries.flatMap((entry) => state.teamMembers.get(gitHubTeamIn(entry) ?? "") ?? []);
    const listed = new Set([...names.map(identityOf), ...members]);
    const aliases = rules.aliases.map(namesOf).filter((group) => group.some((name) => listed.has(identityOf(name))));
    return [...new Set([...names, ...members.map(memberName), ...aliases.flat()].map(hashOf))].sort();
  };
  return { ignored: spelledOut(rules.ignore.players), only: spelledOut(admittedBy(rules)) };
}
