// Who may be shown. Everyone else is erased from the ledger and the rules before anything is scored.
import type { Config } from "../config/config.js";
import { allPulls, erase, type Ledger, replacePulls } from "../model/ledger.js";
import { boundAccount, type ConfigLogins, hashOf, type LoginHash, type PrivacyLists } from "../model/logins.js";
import { rescan, type State } from "../model/state.js";
import type { Visible } from "../scoring/game.js";
import { isBot } from "../scoring/names.js";
import { loginsByKey, loginsIn, type Rules } from "../scoring/rules.js";
import type { Hint } from "../scoring/standings.js";
import { knownAccounts } from "../sync/lookups.js";
import type { Synced } from "../sync/sync.js";
import { nameMasker } from "./name-masker.js";

export interface Settings {
  readonly config: Config;
  readonly privacy: PrivacyLists;
}

export interface Filtered extends Visible {
  /** Someone who was erased has just been let in, so all history must be read again. */
  readonly needsRescan: boolean;
  /** About entries that are no longer in `rules`. They name nobody. */
  readonly hints: readonly Hint[];
}

export type Start = Settings & { readonly state: State; readonly configPath: string | null };
export type Findings = Pick<Synced, "state" | "lookups">;

const hashesOf = (logins: readonly string[]) => [...new Set(logins.map(hashOf))].sort();

export const privacyListsOf = ({ ignore, only }: Rules): PrivacyLists => ({
  ignored: hashesOf(ignore.players),
  only: hashesOf(only.players),
});

export function applyPrivacy(start: Start, synced: Findings): Filtered {
  const { rules } = start.config;
  const logins = bindLogins(start, synced);
  const filter = privacyFilter(logins);
  const before = start.state.logins;
  // An erased account can take a login of only.players that nobody had.
  const needsRescan = before.only.some((hash) => before.bindings.get(hash) === null && logins.bindings.get(hash));
  const state = { ...synced.state, logins };
  const ledger = hidesAnyone(logins)
    ? erase(state.ledger, {
        erasesAccount: filter.hidesAccount,
        erasesName: filter.hidesLogin,
        mask: nameMasker(start.state, state, rules, filter.hidesAccount),
      })
    : state.ledger;
  const teamMembers = new Map(
    [...state.teamMembers].map(([team, ids]) => [team, ids.filter((id) => !filter.hidesAccount(id))]),
  );
  return {
    state: rescan(
      { ...state, teamMembers, ledger: withoutTitles(ledger, rules) },
      ({ fullScanAt }) => needsRescan && fullScanAt !== null,
    ),
    rules: without(rules, filter.hidesLogin),
    hints: hintsOn(rules, logins),
    needsRescan,
  };
}

/** Every answer has titles. They are kept only if the config asks for it, and only for a player's open pull request. */
function withoutTitles(ledger: Ledger, { flow }: Rules): Ledger {
  const unwanted = allPulls(ledger).filter(
    ({ title, closedAt, author }) => title !== null && !(flow.titles && closedAt === null && author !== null),
  );
  return replacePulls(
    ledger,
    unwanted.map((pull) => ({ ...pull, title: null })),
  );
}

const hidesAnyone = ({ ignored, only }: PrivacyLists) => ignored.length + only.length > 0;

/** Ties each login of the config to an account: the stored one, or else GitHub's answer, or else the ledger's. */
export function bindLogins(
  { state, config, privacy, configPath }: Start,
  { state: { ledger }, lookups }: Findings,
): ConfigLogins {
  const byHash = <Value>(byLogin: ReadonlyMap<string, Value>) =>
    new Map([...byLogin].map(([login, value]) => [hashOf(login), value]));
  const answers = byHash(lookups);
  const known = byHash(knownAccounts(state, ledger));
  const bindings = new Map<LoginHash, number | null>();
  for (const hash of [...loginsIn(config.rules).map(hashOf), ...privacy.ignored, ...privacy.only]) {
    const candidates = [state.logins.bindings, answers, known].filter((source) => source.has(hash));
    if (candidates.length > 0) bindings.set(hash, candidates.map((source) => source.get(hash)).find(Boolean) ?? null);
  }
  return { ignored: privacy.ignored, only: privacy.only, bindings, config: hidesAnyone(privacy) ? configPath : null };
}

function hintsOn(rules: Rules, logins: ConfigLogins): Hint[] {
  const { isUnlisted } = privacyFilter(logins);
  const unlisted = (["teams", "awards", "flow.mentions"] as const).filter((key) =>
    loginsByKey(rules)[key].some((login) => isUnlisted(login) && !isBot(login)),
  );
  const unmatched = rules.ignore.players.flatMap((login, index) =>
    logins.bindings.get(hashOf(login)) === null &&
    !isBot(login) &&
    !loginsByKey(rules).awards.map(hashOf).includes(hashOf(login))
      ? [index + 1]
      : [],
  );
  return [
    ...unmatched.map((position): Hint => ({ kind: "unmatched-opt-out", position })),
    // This is asked here, since a team whose members are all erased is no mistake.
    ...rules.teams
      .filter(({ members }) => members.length === 0)
      .map(({ name }): Hint => ({ kind: "empty-team", entry: name })),
    ...unlisted.map((key): Hint => ({ kind: "unlisted-login", key })),
  ];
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
    flow: { ...rules.flow, mentions: rules.flow.mentions.filter(({ login }) => !isHidden(login)) },
    awards: rules.awards.filter(({ player }) => !isHidden(player)),
  };
}
