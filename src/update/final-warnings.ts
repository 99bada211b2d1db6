// What an organiser should know about final results, in words.
import { datesOf } from "../config/rules.js";
import { awaitedBy, LONGEST_WAIT } from "../credits/finals/readiness.js";
import type { Visible } from "../credits/game.js";
import { listed } from "../support/text.js";
import { DAY, type Seconds } from "../support/time.js";

const MOST_NAMED = 10;

export function waitingSeasons(visible: Visible, now: Seconds): string[] {
  const final = new Set(visible.state.finals.map(({ dates }) => dates));
  return visible.rules.seasons.flatMap((season) => {
    const awaited = final.has(datesOf(season)) ? undefined : awaitedBy(season, visible, now);
    if (!awaited) return [];
    const part = (what: string, names: readonly string[]) =>
      names.length > 0 ? [what + listed(names, MOST_NAMED)] : [];
    const parts = [
      ...part("", awaited.repositories),
      ...part("some pull requests in ", awaited.pullsIn),
      ...part("the details of some pull requests in ", awaited.detailsIn),
    ];
    return parts.length > 0
      ? `The season ${season.name} is not final yet, so a change to the config still moves its result. ` +
          `It waits for ${parts.join(" and for ")} to be read, for up to ${LONGEST_WAIT / DAY} days.`
      : [];
  });
}
