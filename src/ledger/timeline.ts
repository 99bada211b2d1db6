// Merging timelines. GitHub's events have no update time, so they are united.
import { EVENT_KINDS, isStandIn, type Timeline, type TimelineEvent } from "./records.js";

/** A timeline that was never read stays so, whatever webhooks add to it. */
const reachOf = ({ readTo }: Timeline) => (readTo === "webhooks" ? -2 : readTo === "unread" ? -1 : readTo);

export function mergeTimelines(a: Timeline, b: Timeline): Timeline {
  const further = reachOf(a) >= reachOf(b) ? a : b;
  const standing = (own: Timeline) => own.events.filter(({ at }) => at <= reachOf(own) || at > reachOf(further));
  return { readTo: further.readTo, events: uniteVersions(standing(a), standing(b)) };
}

/** A stand-in gives way to the person whom it stands for, or reading a pull request again would double their events. */
function uniteVersions(a: readonly TimelineEvent[], b: readonly TimelineEvent[]): TimelineEvent[] {
  const twins = (event: TimelineEvent, events: readonly TimelineEvent[]) =>
    events.filter((other) => compareHappenings(event, other) === 0);
  return uniteEvents([...a, ...b]).filter(
    (event, _, united) =>
      !isStandIn(event.person) ||
      twins(event, united).indexOf(event) < Math.max(twins(event, a).length, twins(event, b).length),
  );
}

/** Sorted, with each once. One that names nobody is dropped if another version of it names someone. */
export function uniteEvents(events: readonly TimelineEvent[]): TimelineEvent[] {
  const rankOf = ({ person }: TimelineEvent) => person ?? Number.MIN_SAFE_INTEGER;
  const sorted = events.toSorted((a, b) => compareHappenings(a, b) || rankOf(b) - rankOf(a));
  return sorted.filter((event, index) => {
    const previous = sorted[index - 1];
    return (
      !previous ||
      compareHappenings(previous, event) !== 0 ||
      (event.person !== null && event.person !== previous.person)
    );
  });
}

function compareHappenings(a: TimelineEvent, b: TimelineEvent): number {
  const byLabel = a.label === b.label ? 0 : (a.label ?? "") < (b.label ?? "") ? -1 : 1;
  return a.at - b.at || EVENT_KINDS.indexOf(a.kind) - EVENT_KINDS.indexOf(b.kind) || byLabel;
}
