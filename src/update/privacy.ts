// Who may be shown. Everyone else is erased from the ledger and the rules before anything is scored.
import type { Config } from "../config/config.js";
import { allPulls, erase, type Ledger, replacePulls } from "../model/ledger.js";
import { type ConfigLogins, hashOf, type LoginHash, memberName, type PrivacyLists } from "../model/logins.js";
import { privacyFilter } from "../model/privacy-filter.js";
import { isScanning, readmit, type State } from "../model/state.js";
import type { Visible } from "../scoring/game.js";
import { gitHubTeamIn } from "../scoring/names.js";
import { loginsIn, type Rules } from "../scoring/rules.js";
import type { Hint } from "../scoring/standings.js";
import { knownAccounts } from "../sync/lookups.js";
import type { Synced } from "../sync/sync.js";
import { listHints } from "./list-hints.js";
import { nameMasker } from "./name-masker.js";

export interface Settings {
  readonly config: Config;
  readonly storedLists?: PrivacyLists;
}

export interface Filtered extends Visible {
  /** Someone who was erased has been let in, and reading all history again can begin now. */
  readonly needsRescan: boolean;
  /** About entries that are no longer in `rules`. They name nobody. */
  readonly hints: readonly Hint[];
}

export type Start = Settings & { readonly state: State; readonly configPath: string | null };
export type Findings = Pick<Synced, "state" | "lookups" | "lists">;

export function applyPrivacy(start: Start, synced: Findings): Filtered {
  const { rules } = start.config;
  const logins = bindLogins(start, synced);
  const filter = privacyFilter(logins);
  const before = start.state.logins;
  // An erased account can take a login of only.players that nobody had.
  const isLetIn = before.only.some((hash) => before.bindings.get(hash) === null && logins.bindings.get(hash));
  const state = { ...synced.state, logins };
  const ledger = hidesAnyone(logins)
    ? erase(state.ledger, {
        erasesAccount: filter.hidesAccount,
        erasesName: filter.hidesLogin,
        mask: nameMasker(start.state, state, rules, filter.hidesAccount),
      })
    : state.ledger;
  // Whom a list holds through a team must stay in it, for when the team cannot be read.
  const isKept = (id: number) => !filter.hidesAccount(id) || logins.bindings.has(hashOf(memberName(id)));
  const teamMembers = new Map([...state.teamMembers].map(([team, ids]) => [team, ids.filter(isKept)]));
  const filtered = { ...state, teamMembers, ledger: withoutTitles(ledger, rules) };
  const readmitted = isLetIn ? readmit(filtered) : filtered;
  const { progress } = readmitted;
  return {
    state: readmitted,
    rules: without(rules, filter.hidesLogin),
    hints: listHints(start.config, state),
    needsRescan: progress.owesRescan ? !isScanning(progress) : isLetIn,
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
  { state, config, configPath }: Start,
  { state: { ledger, teamMembers }, lookups, lists }: Findings,
): ConfigLogins {
  const byHash = <Value>(byLogin: ReadonlyMap<string, Value>) =>
    new Map([...byLogin].map(([login, value]) => [hashOf(login), value]));
  const members = [...teamMembers.values()].flat().map((id) => [memberName(id), id] as const);
  const answers = byHash(new Map([...lookups, ...members]));
  const known = byHash(knownAccounts(state, ledger));
  const bindings = new Map<LoginHash, number | null>();
  for (const hash of [...loginsIn(config.rules).map(hashOf), ...lists.ignored, ...lists.only]) {
    const candidates = [state.logins.bindings, answers, known].filter((source) => source.has(hash));
    if (candidates.length > 0) bindings.set(hash, candidates.map((source) => source.get(hash)).find(Boolean) ?? null);
  }
  return { ignored: lists.ignored, only: lists.only, bindings, config: hidesAnyone(lists) ? configPath : null };
}

function without(rules: Rules, isHidden: (login: string) => boolean): Rules {
  const shown = (logins: readonly string[]) => logins.filter((entry) => gitHubTeamIn(entry) ?? !isHidden(entry));
  return {
    ...rules,
    ignore: { ...rules.ignore, players: [] },
    only: { ...rules.only, players: shown(rules.only.players) },
    teams: rules.teams.map(({ name, members }) => ({ name, members: shown(members) })),
    aliases: rules.aliases.filter(({ player }) => !isHidden(player)),
    unranked: shown(rules.unranked),
    acceptedBy: rules.acceptedBy === "anyone" ? "anyone" : rules.acceptedBy && shown(rules.acceptedBy),
    flow: { ...rules.flow, mentions: rules.flow.mentions.filter(({ login }) => !isHidden(login)) },
    awards: rules.awards.filter(({ player }) => !isHidden(player)),
  };
}
