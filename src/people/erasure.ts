// Who may be shown. Everyone else is erased from the ledger and the rules before anything is scored.
import type { Config } from "../config/config.js";
import type { Eraser } from "../ledger/fields.js";
import { withCredits } from "../ledger/finals.js";
import { erase } from "../ledger/ledger.js";
import {
  type ConfigLogins,
  hashOf,
  hidesAnyone,
  type LoginHash,
  memberName,
  type PrivacyLists,
} from "../ledger/logins.js";
import { privacyFilter } from "./privacy-filter.js";
import type { Seconds } from "../support/time.js";
import { isScanning, readmit, type State } from "../ledger/state.js";
import { settleSeasons } from "../credits/finals/settle.js";
import type { Visible } from "../credits/game.js";
import { loginsIn } from "../config/rules.js";
import type { Hint } from "../config/hint.js";
import { knownAccounts } from "../sync/lookups.js";
import type { Synced } from "../sync/sync.js";
import { listHints } from "./list-hints.js";
import { nameMasker } from "./name-masker.js";
import { withoutLeftRepositories, withoutTitles } from "../update/retention.js";
import { without, withReasonsMasked } from "./shown-rules.js";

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

export interface Start extends Settings {
  readonly state: State;
  readonly configPath: string | null;
  /** Whether anyone can read what is stored. */
  readonly isPublic: boolean;
}

export type Findings = Pick<Synced, "state" | "lookups" | "lists" | "stop" | "session">;

export function applyPrivacy(start: Start, synced: Findings, now: Seconds): Filtered {
  const { rules } = start.config;
  const logins = bindLogins(start, synced);
  const filter = privacyFilter(logins);
  const config = { path: start.configPath, teamsOnly: rules.teamsOnly };
  const state = { ...synced.state, logins, config };
  const mask = hidesAnyone(logins)
    ? nameMasker(start.state, state, rules, filter.hidesAccount)
    : (text: string) => text;
  const kept = withoutTitles(withoutHidden(withoutLeftRepositories(state), mask), rules, start.isPublic);
  const before = start.state.logins;
  // An erased account can take a login of only.players that nobody had.
  const isLetIn = before.only.some((hash) => before.bindings.get(hash) === null && logins.bindings.get(hash));
  const readmitted = isLetIn ? readmit(kept) : kept;
  const { progress } = readmitted;
  const withUnlisted = withReasonsMasked(without(rules, filter.hasOptedOut), mask);
  const shown = without(withUnlisted, filter.hidesLogin);
  return {
    state: {
      ...readmitted,
      finals: settleSeasons(
        { state: readmitted, rules: shown },
        now,
        start.storedLists ? undefined : withUnlisted,
        hasTriedAll(synced),
      ),
    },
    rules: shown,
    hints: listHints(start.config, state),
    needsRescan: progress.owesRescan ? !isScanning(progress) : isLetIn,
  };
}

const hasTriedAll = ({ stop, session }: Findings) => !stop && session?.reader.budget.allowsLongScans === true;

function withoutHidden(state: State, mask: Eraser["mask"]): State {
  const { logins } = state;
  if (!hidesAnyone(logins)) return state;
  const { hidesAccount, standingOf } = privacyFilter(logins);
  const ledger = erase(state.ledger, {
    erasesAccount: hidesAccount,
    erasesPoints: ({ account, player }) => standingOf(account, player) === "ignored",
    mask,
  });
  // Whom a list holds through a team must stay in it, for when the team cannot be read.
  const isKept = (id: number) => !hidesAccount(id) || logins.bindings.has(hashOf(memberName(id)));
  const teamMembers = new Map([...state.teamMembers].map(([team, ids]) => [team, ids.filter(isKept)]));
  const finals = state.finals.map((result) =>
    withCredits(result, (credit) => ({
      ...credit,
      note: credit.note && mask(credit.note),
      voidReason: credit.voidReason && mask(credit.voidReason),
    })),
  );
  return { ...state, ledger, finals, teamMembers };
}

/** Ties each login of the config to an account: the stored one, or else GitHub's answer, or else the ledger's. */
export function bindLogins(
  { state, config }: Start,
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
  return { ignored: lists.ignored, only: lists.only, bindings };
}
