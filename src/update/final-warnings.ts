// What an organiser should know about final results, in words.
import { datesOf } from "../config/rules.js";
import { repositoryOf } from "../credits/eligibility.js";
import { awaitedBy, LONGEST_WAIT } from "../credits/finals/readiness.js";
import { gameOf } from "../credits/game.js";
import { isGiven } from "../ledger/kinds.js";
import { findPull } from "../ledger/ledger.js";
import { currentFinals, type Visible } from "../people/people.js";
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

/** A copy on another host cannot tell which pull request of another repository earned a credit. Only its time suggests one. */
export function powerlessVoids(visible: Visible, now: Seconds): string[] {
  if (visible.rules.void.length === 0) return [];
  return currentFinals(visible.state, visible.rules).flatMap(({ name, entrants }) => {
    const untied = entrants
      .flatMap(({ credits }) => credits)
      .filter(({ pull, kind, voidReason }) => !pull && !isGiven(kind) && voidReason === null);
    if (untied.length === 0) return [];
    const game = gameOf(visible, now);
    const entries = game.rules.void.flatMap((entry) => {
      const repository = repositoryOf(entry, game);
      const pull = repository && repository.id !== game.hostId && findPull(game.ledger, repository.id, entry.number);
      const mayHaveEarned = pull && untied.some(({ at }) => pull.createdAt <= at && at <= (pull.closedAt ?? Infinity));
      return mayHaveEarned ? `${repository.name}#${entry.number}` : [];
    });
    return entries.length > 0
      ? `${listed(entries, MOST_NAMED)} in void cannot amend the final result of ${name}, which was copied from another host. ` +
          "Take the points away with a negative award, dated in the season."
      : [];
  });
}
