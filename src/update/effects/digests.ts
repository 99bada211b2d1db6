import { type ChatService, FORMATTERS } from "../../render/chat/services.js";
import { type Day, type DayRange, formatDay, parseDay, weekAfter } from "../../support/calendar.js";
import { dayReader } from "../../support/time-zones.js";
import { DAY, WEEK } from "../../support/time.js";
import { type Notifier, postKey } from "./notifier.js";
import type { Effect, Situation, Step } from "./effect.js";

// Which finished weeks a service is still to hear of. Its mark is the first day of the last week that is dealt with.
const LONGEST_HOLD = 3 * DAY;
const MOST_WEEKS = 8;
const FIRST_WEEK = "the first one follows the first whole week after the install";

/** With `repeatsLastWeek`, last week is posted even if it is not due. */
export function dueDigests(notifier: Notifier, situation: Situation, repeatsLastWeek: boolean): Effect {
  const { service } = notifier;
  const { report } = situation;
  const { lastWeek } = report.periods;
  const key = postKey("digest", notifier, report);
  const lastAnnounced = announcedWeek(key, situation);
  const excuse = reasonToWait(lastAnnounced, situation);
  const due = excuse === undefined ? dueWeeks(lastAnnounced, situation) : [];
  const repeated = repeatsLastWeek ? [lastWeek] : [];
  const weeks = [...due, ...repeated.filter(({ to }) => to !== due.at(-1)?.to)];
  const stepFor = (days: DayRange): Step => ({
    take: (view) => notifier.send(FORMATTERS[service].digest({ ...view, report }, report.digestOf(days))),
    markWhileDue: due.some(({ from }) => from === days.from) ? formatDay(days.from - 7) : undefined,
  });
  return {
    key,
    kind: "digest",
    destination: notifier.name,
    mark: excuse === undefined ? formatDay(lastWeek.from) : undefined,
    steps: postsOf(service, weeks).map(stepFor),
    stepsWithoutClaim: repeated.map((days) => ({ take: stepFor(days).take })),
    excuse: excuse ?? (wasInstalledBefore(lastWeek, situation) ? "last week had no news" : FIRST_WEEK),
    lastResort: "Run the workflow by hand to post last week’s.",
  };
}

function announcedWeek(key: string, { state, report }: Situation): Day | undefined {
  const mark = state.done[key];
  // A week that has not ended can only have been marked by a machine whose clock was ahead.
  return mark && parseDay(mark.value) * DAY < report.now - 4 * DAY ? parseDay(mark.value) : undefined;
}

function reasonToWait(lastAnnounced: Day | undefined, situation: Situation): string | undefined {
  const { today, rules } = situation.report;
  if (lastAnnounced !== undefined && weekAfter(lastAnnounced, rules.weekStart).to >= today)
    return "an earlier run has already dealt with last week, and this week has not ended";
  if (situation.isBehind) return "some history is still unread, so it could be wrong";
  return isHeld(lastAnnounced, situation) ? "it waits for an outage to pass, for up to three days" : undefined;
}

/** A digest waits for an outage to pass, but not for ever. It then says that it is incomplete. */
function isHeld(lastAnnounced: Day | undefined, { state, report }: Situation): boolean {
  const { outageSince } = state.progress;
  // The week after the last announced week ends two weeks after that week began.
  const dueAt = lastAnnounced === undefined ? 0 : lastAnnounced * DAY + 2 * WEEK;
  return outageSince !== null && report.now < Math.max(outageSince, dueAt) + LONGEST_HOLD;
}

function dueWeeks(lastAnnounced: Day | undefined, situation: Situation): DayRange[] {
  const { report } = situation;
  // A new webhook gets no backlog.
  const weeks = report.weeksWithNews(lastAnnounced ?? report.periods.lastWeek.from - 7);
  return weeks.filter((week) => wasInstalledBefore(week, situation));
}

const wasInstalledBefore = ({ from }: DayRange, { state, report }: Situation) =>
  dayReader(report.rules.timezone)(state.installedAt) < from;

/** People get one post for a whole pause. A program gets each week. */
function postsOf(service: ChatService, weeks: readonly DayRange[]): readonly DayRange[] {
  const [first, last] = [weeks[0], weeks.at(-1)];
  return service === "json" || !first || !last ? weeks.slice(-MOST_WEEKS) : [{ from: first.from, to: last.to }];
}
