// Who may be shown. Everyone else is erased from the ledger and the rules before anything is scored.
import { erasePeople } from "../model/ledger.js";
import { boundAccount, type ConfigLogins, hashOf, type LoginHash, type PrivacyLists } from "../model/logins.js";
import { rescan, type State } from "../model/state.js";
import type { Visible } from "../scoring/game.js";
import { loginsByKey, loginsIn, type Rules } from "../scoring/rules.js";
import { knownAccounts } from "../sync/lookups.js";
import type { Synced } from "../sync/sync.js";
import type { Settings } from "./load.js";

export interface Filtered extends Visible {
  /** Someone who was erased has just been let in, so all history must be read again. */
  readonly needsRescan: boolean;
}

type Start = Settings & { readonly state: State };
type Findings = Pick<Synced, "state" | "lookups">;

const hashesOf = (logins: readonly string[]) => [...new Set(logins.map(hashOf))].sort();

export const privacyListsOf = ({ ignore, only }: Rules): PrivacyLists => ({
  ignored: hashesOf(ignore.players),
  only: hashesOf(only.players),
});

export function applyPrivacy(start: Start, synced: Findings): Filtered {
  const { rules } = start.config;
  const logins = { ignored: start.privacy.ignored, only: start.privacy.only, bindings: bindLogins(start, synced) };
  const filter = privacyFilter(logins);
  const { ledger } = synced.state;
  const hidden = new Set([...ledger.people.keys()].filter(filter.hidesAccount));
  const before = start.state.logins;
  // An erased account can take a login of only.players that nobody had.
  const needsRescan = before.only.some((hash) => before.bindings.get(hash) === null && logins.bindings.get(hash));
  return {
    state: rescan(
      { ...synced.state, logins, ledger: erasePeople(ledger, hidden) },
      ({ fullScanAt }) => needsRescan && fullScanAt !== null,
    ),
    rules: without(rules, filter.hidesLogin),
    unlisted: (["teams", "awards"] as const).filter((key) => loginsByKey(rules)[key].some(filter.isUnlisted)),
    needsRescan,
  };
}

/** Ties each login of the config to an account. A binding that is already stored stands. */
function bindLogins(
  { state, config, privacy }: Start,
  { state: { ledger }, lookups }: Findings,
): ConfigLogins["bindings"] {
  const candidates = new Map([...lookups, ...knownAccounts(state, ledger)].map(([login, id]) => [hashOf(login), id]));
  const bindings = new Map<LoginHash, number | null>();
  for (const hash of [...loginsIn(config.rules).map(hashOf), ...privacy.ignored, ...privacy.only]) {
    const stored = state.logins.bindings.get(hash);
    if (stored !== undefined || candidates.has(hash)) bindings.set(hash, stored ?? candidates.get(hash) ?? null);
  }
  return bindings;
}

export function privacyFilter(logins: ConfigLogins) {
  const ignored = membersOf(logins.ignored, logins);
  const only = membersOf(logins.only, logins);
  const isRestricted = logins.only.length > 0;
  const isOutside = (login: string) => isRestricted && !only.hasLogin(login);
  return {
    hidesAccount: (id: number) => ignored.accounts.has(id) || (isRestricted && !only.accounts.has(id)),
    hidesLogin: (login: string) => ignored.hasLogin(login) || isOutside(login),
    /** Hidden without having opted out, which may be a slip. */
    isUnlisted: (login: string) => isOutside(login) && !ignored.hasLogin(login),
  };
}

function membersOf(list: readonly LoginHash[], logins: ConfigLogins) {
  const hashes = new Set(list);
  const accounts = new Set<number | undefined>(list.flatMap((hash) => logins.bindings.get(hash) ?? []));
  return {
    accounts,
    hasLogin: (login: string) => hashes.has(hashOf(login)) || accounts.has(boundAccount(logins, login)),
  };
}

function without(rules: Rules, isHidden: (login: string) => boolean): Rules {
  const shown = (logins: readonly string[]) => logins.filter((login) => !isHidden(login));
  return {
    ...rules,
    ignore: { ...rules.ignore, players: [] },
    only: { ...rules.only, players: shown(rules.only.players) },
    teams: rules.teams.map(({ name, members }) => ({ name, members: shown(members) })),
    awards: rules.awards.filter(({ player }) => !isHidden(player)),
  };
}
