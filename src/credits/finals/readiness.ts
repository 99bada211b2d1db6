// When a season can become final, and what it waits for until then.
import type { Season } from "../../config/rules.js";
import { hasUnreadComments } from "../../ledger/details.js";
import type { ActivityKind } from "../../ledger/kinds.js";
import { pullsOf } from "../../ledger/ledger.js";
import type { PullRecord } from "../../ledger/records.js";
import { isComplete, type RepositoryState } from "../../ledger/state.js";
import type { Visible } from "../../people/people.js";
import { DAY, type Seconds } from "../../support/time.js";
import { deadlinesOf } from "../seasons.js";

/** What has been unreadable for this long is taken to be gone, and no result waits for it. */
export const LONGEST_WAIT = 30 * DAY;

/** What may hold more of a season, and has not been read. Each list has the names of repositories. */
export interface Unread {
  readonly repositories: readonly string[];
  readonly pullsIn: readonly string[];
  readonly detailsIn: readonly string[];
}

/** Undefined before the season's deadline. */
export function awaitedBy(
  season: Season,
  { state: { progress, ledger }, rules }: Visible,
  now: Seconds,
): Unread | undefined {
  const { start, changes } = deadlinesOf(season, { rules });
  if (now < changes) return undefined;
  const pays = (kind: ActivityKind) => rules.scoreTypes.some(({ on }) => on === kind);
  const isUnread = (pull: PullRecord) =>
    pull.timeline.readTo === "unread" ||
    (rules.typedReviews && hasUnreadComments(pull)) ||
    (pays("feedback") && pull.lacks.includes("inlineComments")) ||
    (pays("co-authored") && pull.lacks.includes("mergeCommit"));
  const lacksDetails = (id: number) =>
    pullsOf(ledger, id).some((pull) => !pull.isGone && pull.updatedAt >= start && isUnread(pull));
  const namesOf = (fits: (repository: RepositoryState) => boolean) =>
    progress.repositories.filter((each) => each.counted && fits(each)).map(({ name }) => name);
  return {
    repositories: [
      ...progress.neverRead,
      ...namesOf(({ lost, caughtUpAt }) => lost && caughtUpAt < changes && caughtUpAt >= now - LONGEST_WAIT),
    ],
    pullsIn: namesOf(({ lost, failed }) => !lost && failed.length > 0),
    detailsIn: namesOf(({ lost, id }) => !lost && lacksDetails(id)),
  };
}

/**
 * Whether the deadline has passed, and all that happened before it is in the ledger or is waited for no longer.
 * Only a run that `hasTriedAll` can tell what GitHub refuses from what has not been asked for yet.
 */
export function isReadyToFreeze(season: Season, visible: Visible, now: Seconds, hasTriedAll: boolean): boolean {
  const awaited = awaitedBy(season, visible, now);
  if (!awaited) return false;
  const { progress, installedAt } = visible.state;
  const { changes } = deadlinesOf(season, visible);
  const repositories = progress.repositories.map((each) => ({ ...each, failed: [] }));
  const isRestRead =
    isComplete({ ...progress, repositories, neverRead: [] }) &&
    repositories.every(({ counted, lost, caughtUpAt }) => !counted || lost || caughtUpAt >= changes);
  const givesUp = hasTriedAll && now >= Math.max(changes, installedAt) + LONGEST_WAIT;
  return isRestRead && (givesUp || [...awaited.repositories, ...awaited.pullsIn, ...awaited.detailsIn].length === 0);
}
