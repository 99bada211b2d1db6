// The step from format 2 that needs the rules, and so cannot be taken by its reader.
import type { Rules } from "../../config/rules.js";
import { settleSeasons } from "../../credits/finals/settle.js";
import type { State } from "../../ledger/state.js";
import { privacyFilter } from "../../people/privacy-filter.js";
import { PodiumError } from "../../support/errors.js";
import { storedRules } from "../open.js";
import type { Snapshot, Store } from "../store.js";
import type { Stored } from "../stored.js";

/**
 * Format 2 stored no final results. Each is made from the facts and the rules as they were stored, before either can change.
 * Those rules lack the awards of people outside `only.players`, so `current` supplies them, to be left out for good.
 */
export async function upgraded(
  store: Store,
  snapshot: Snapshot,
  { version, state }: Stored,
  current: Rules,
): Promise<State> {
  if (version !== 2) return state;
  // The rules are written afresh by every save, so damage there must not stop the upgrade.
  const rules = await storedRules(store, snapshot).catch((error: unknown) => {
    if (error instanceof PodiumError) return undefined;
    throw error;
  });
  if (!rules) return state;
  const lastRunAt = Math.max(
    state.progress.deepScanAt,
    ...state.progress.repositories.map(({ caughtUpAt }) => caughtUpAt),
  );
  const { isUnlisted } = privacyFilter(state.logins);
  const awards = [...rules.awards, ...current.awards.filter(({ player }) => isUnlisted(player))];
  // That release saw no typed reviews, so its results hold none.
  const asReleased = { ...rules, typedReviews: false };
  return settleSeasons({ state, rules: asReleased }, lastRunAt, { ...asReleased, awards }).state;
}
