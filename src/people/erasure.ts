import type { Rules } from "../config/rules.js";
import type { Eraser } from "../ledger/fields.js";
import { withCredits } from "../ledger/finals.js";
import { erase } from "../ledger/ledger.js";
import { hashOf, hidesAnyone, memberName } from "../ledger/logins.js";
import { isScanning, readmit, type State } from "../ledger/state.js";
import { nameMasker } from "./name-masker.js";
import type { Visible } from "./people.js";
import { privacyFilter } from "./privacy-filter.js";
import { without, withReasonsMasked } from "./shown-rules.js";

// Takes everyone whom the privacy lists hide out of the ledger and the rules, before anything is scored.
export interface Erased extends Visible {
  /** The rules before the people outside `only.players` were taken out. A final result may still hold those people. */
  readonly rulesWithUnlisted: Rules;
  /** Someone who was erased has been let in, and reading all history again can begin now. */
  readonly needsRescan: boolean;
}

/** `synced` has the new lists, and `stored` is the state that the run started from. */
export function eraseHidden(synced: State, rules: Rules, stored: State): Erased {
  const { logins } = synced;
  const { hasOptedOut, hidesLogin } = privacyFilter(logins);
  const { mask, remembered } = nameMasker(stored, synced, rules);
  const rulesWithUnlisted = withReasonsMasked(without(rules, hasOptedOut), mask);
  // An erased account can take a login of only.players that nobody had.
  const isLetIn = stored.logins.only.some(
    (hash) => stored.logins.bindings.get(hash) === null && logins.bindings.get(hash),
  );
  const state = withoutHidden(isLetIn ? readmit(synced) : synced, mask);
  return {
    state: { ...state, logins: { ...logins, masked: remembered } },
    rules: without(rulesWithUnlisted, hidesLogin),
    rulesWithUnlisted,
    needsRescan: state.progress.owesRescan ? !isScanning(state.progress) : isLetIn,
  };
}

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
