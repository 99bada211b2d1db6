// Keeps the stored final results in step with the seasons of the config.
import { datesOf, type Rules } from "../../config/rules.js";
import type { FinalResult } from "../../ledger/finals.js";
import type { Visible } from "../../people/people.js";
import type { Seconds } from "../../support/time.js";
import { Amender, withoutOptOuts } from "./amend.js";
import { freeze } from "./freeze.js";
import { isReadyToFreeze } from "./readiness.js";

/** `withUnlisted` is the rules with the people outside `only.players` still in. It is undefined for stored rules. */
export function settleSeasons(visible: Visible, now: Seconds, withUnlisted?: Rules, hasTriedAll = false): Visible {
  const { state, rules } = visible;
  const seasons = new Map(rules.seasons.map((season) => [datesOf(season), season]));
  const isRedated = ({ name, dates }: FinalResult) =>
    !seasons.has(dates) && rules.seasons.some((season) => season.name.toLowerCase() === name.toLowerCase());
  const stored = state.finals
    .filter((result) => !isRedated(result))
    .map((result) => withoutOptOuts(result, state.logins));
  const frozen = [...seasons]
    .filter(
      ([dates, season]) =>
        !stored.some((result) => result.dates === dates) && isReadyToFreeze(season, visible, now, hasTriedAll),
    )
    .map(([, season]) => freeze(season, visible, now));
  if (stored.length + frozen.length === 0) return { state: { ...state, finals: [] }, rules };
  const amender = new Amender({ state, rules: withUnlisted ?? rules }, stored, withUnlisted !== undefined);
  const finals = [...stored, ...frozen.map((result) => amender.closed(result))]
    .map((result) => amender.amend({ ...result, name: seasons.get(result.dates)?.name ?? result.name }))
    .sort((a, b) => (a.dates < b.dates ? -1 : 1));
  return { state: { ...state, finals }, rules };
}
