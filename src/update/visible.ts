import { settleSeasons } from "../credits/finals/settle.js";
import type { State } from "../ledger/state.js";
import { eraseHidden } from "../people/erasure.js";
import type { Seconds } from "../support/time.js";
import type { Loaded } from "./load.js";
import { retained } from "./retention.js";

// From everything that is known to what may be stored and shown.
type Start = Pick<Loaded, "state" | "config" | "storedLists" | "isPublic">;

/** Erases whoever is hidden, drops what is no longer kept, and then freezes or amends the seasons' final results. */
export function visiblePart(whole: State, start: Start, now: Seconds, hasTriedAll: boolean) {
  const { state, rules, rulesWithUnlisted, needsRescan } = eraseHidden(whole, start.config.rules, start.state);
  const kept = { state: retained(state, rules, start.isPublic), rules };
  return { ...settleSeasons(kept, now, start.storedLists ? undefined : rulesWithUnlisted, hasTriedAll), needsRescan };
}
