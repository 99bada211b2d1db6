// Ties the config's logins to accounts, so that a rename changes nothing, and says which logins GitHub must be asked about.
import { gitHubTeamIn } from "../config/names.js";
import { admittedBy, loginsIn, namesOf, type Rules } from "../config/rules.js";
import type { Ledger } from "../ledger/ledger.js";
import {
  canBeLogin,
  type ConfigLogins,
  hashOf,
  type LoginHash,
  loginKey,
  loginOwners,
  memberName,
  type PrivacyLists,
} from "../ledger/logins.js";
import type { State } from "../ledger/state.js";

/** By login in lower case: its account, or null if GitHub has none. */
export type LoginLookups = ReadonlyMap<string, number | null>;

/** The account of each login that Podium has seen, in lower case. `ledger` is the state's own, or a later one. */
function knownAccounts(state: State, ledger: Ledger): Map<string, number> {
  const owners = [state.ledger, ledger].flatMap(({ people }) => [...loginOwners(people.values())]);
  const published = [...state.published].flatMap(([login, { account: id }]) => (id ? [[login, id] as const] : []));
  // Later entries are the better evidence.
  return new Map([...published, ...owners.map(([login, { id }]) => [login, id] as const)]);
}

const distinct = (logins: readonly string[]) => [...new Set(logins.filter(canBeLogin).map(loginKey))];

/** New logins in `ignore.players` and `only.players`. They are always looked up, since the ledger may be out of date. */
export function newListLogins(rules: Rules, { logins }: State): string[] {
  const listed = new Set([...logins.ignored, ...logins.only]);
  const entries = [...rules.ignore.players, ...admittedBy(rules)];
  const isNew = (login: string) => {
    const account = logins.bindings.get(hashOf(login));
    return account === undefined || (account === null && !listed.has(hashOf(login)));
  };
  // A list covers a person's aliases, and only their accounts can show whose they are.
  const aliases = entries.length > 0 ? rules.aliases.flatMap(namesOf) : [];
  return distinct([...entries.filter(isNew), ...aliases.filter((login) => !logins.bindings.has(hashOf(login)))]);
}

/** New logins that match no known account. The daily scan also retries the logins that GitHub did not know. */
export function unmatchedLogins(rules: Rules, state: State, ledger: Ledger, isDaily: boolean): string[] {
  const { bindings } = state.logins;
  const known = knownAccounts(state, ledger);
  const isUnbound = (login: string) => (isDaily ? !bindings.get(hashOf(login)) : !bindings.has(hashOf(login)));
  return distinct(loginsIn(rules)).filter((login) => isUnbound(login) && !known.has(login));
}

/** Each login keeps its stored account. A new login takes GitHub's answer, or else the account that the ledger knows. */
export function bindLogins(
  rules: Rules,
  { ignored, only }: PrivacyLists,
  stored: State,
  { ledger, lookups }: { readonly ledger: Ledger; readonly lookups: LoginLookups },
): ConfigLogins {
  const hashes = [...loginsIn(rules).map(hashOf), ...ignored, ...only];
  if (hashes.length === 0) return { ignored, only, bindings: new Map() };
  const byHash = <Value>(byLogin: ReadonlyMap<string, Value>) =>
    new Map([...byLogin].map(([login, value]) => [hashOf(login), value]));
  const members = [...stored.teamMembers.values()].flat().map((id) => [memberName(id), id] as const);
  const evidence = [
    stored.logins.bindings,
    byHash(new Map([...lookups, ...members])),
    byHash(knownAccounts(stored, ledger)),
  ];
  const bindings = new Map<LoginHash, number | null>();
  for (const hash of hashes) {
    const answers = evidence.filter((source) => source.has(hash)).map((source) => source.get(hash));
    if (answers.length > 0) bindings.set(hash, answers.find(Boolean) ?? null);
  }
  return { ignored, only, bindings };
}

/** Whom `ignore.players` and `only.players` stand for, with teams and aliases spelled out. */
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
