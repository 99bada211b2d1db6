// Merging timelines. GitHub's events have no update time, so a merge takes the union of both versions.
import { EVENT_KINDS, isStandIn, SOMEONE, type Timeline, type TimelineEvent } from "./records.js";

/** How far the API has been read. "unread" outranks "webhooks", so that a webhook cannot clear the mark. */
const reachOf = ({ readTo }: Timeline) => (readTo === "webhooks" ? -2 : readTo === "unread" ? -1 : readTo);

export function mergeTimelines(a: Timeline, b: Timeline): Timeline {
  const further = reachOf(a) >= reachOf(b) ? a : b;
  // Drop a webhook's events for the time that the API has covered.
  const keptEvents = (own: Timeline) => own.events.filter(({ at }) => at <= reachOf(own) || at > reachOf(further));
  return { readTo: further.readTo, events: uniteVersions(keptEvents(a), keptEvents(b)) };
}

/**
 * After an erasure, the stored event names a stand-in and the same event from GitHub names the account.
 * Drop the stand-in's copy, or reading the pull request again would double the event.
 */
function uniteVersions(a: readonly TimelineEvent[], b: readonly TimelineEvent[]): TimelineEvent[] {
  const copiesOf = (event: TimelineEvent, events: readonly TimelineEvent[]) =>
    events.filter((other) => compareEvents(event, other) === 0);
  // Requests to several teams in one second look alike, so only their number tells the two versions apart.
  const teamCopies = (event: TimelineEvent, events: readonly TimelineEvent[]) =>
    copiesOf(event, events).filter(({ person }) => person === SOMEONE);
  const added = b.filter(
    (event) => event.person !== SOMEONE || teamCopies(event, b).indexOf(event) >= teamCopies(event, a).length,
  );
  return uniteEvents([...a, ...added]).filter(
    (event, _, united) =>
      !isStandIn(event.person) ||
      copiesOf(event, united).indexOf(event) < Math.max(copiesOf(event, a).length, copiesOf(event, b).length),
  );
}

/** Sorts events and removes duplicates, except of requests to teams. Of two copies of an event, a copy that names a person beats a copy that does not. */
export function uniteEvents(events: readonly TimelineEvent[]): TimelineEvent[] {
  const rankOf = ({ person }: TimelineEvent) => person ?? Number.MIN_SAFE_INTEGER;
  const sorted = events.toSorted((a, b) => compareEvents(a, b) || rankOf(b) - rankOf(a));
  return sorted.filter((event, index) => {
    const previous = sorted[index - 1];
    if (!previous || compareEvents(previous, event) !== 0 || event.person === SOMEONE) return true;
    return event.person !== null && event.person !== previous.person;
  });
}

/** Compares everything but the person. */
function compareEvents(a: TimelineEvent, b: TimelineEvent): number {
  const byLabel = a.label === b.label ? 0 : (a.label ?? "") < (b.label ?? "") ? -1 : 1;
  return a.at - b.at || EVENT_KINDS.indexOf(a.kind) - EVENT_KINDS.indexOf(b.kind) || byLabel;
}
