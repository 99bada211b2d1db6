// Which finished weeks a service is still to hear of.
import type { State } from "../../ledger/state.js";
import { type ChatService, PAYLOADS } from "../../render/chat/payloads.js";
import type { Results } from "../../report/results.js";
import { type DayRange, formatDay, parseDay, weekAfter } from "../../support/calendar.js";
import { DAY, type Seconds, WEEK } from "../../support/time.js";
import { dayReader } from "../../support/time-zones.js";
import type { Claim, Claimant, Marks, Post, Situation } from "./effect.js";
import type { Notifier } from "./notifier.js";

const LONGEST_HOLD = 3 * DAY;
const MOST_WEEKS = 8;
const FIRST_WEEK = "the first one follows the first whole week after the install";

/** With `repeatsLastWeek`, last week is posted even if it is not due. */
export function claimDigests(
  notifier: Notifier,
  situation: Situation,
  { runId, earlier }: Claimant,
  repeatsLastWeek: boolean,
): Claim {
  const { service } = notifier;
  const { state, results } = situation;
  const { digester, standings } = results;
  const mark = state.announced[service];
  const own = earlier.find((claim) => claim.kind === "digest" && claim.notifier === notifier);
  if (own && mark?.run === runId) return own;

  const excuse = reasonToWait(situation, mark?.week);
  const due = excuse === undefined ? dueWeeks(state, results, mark?.week) : [];
  const repeated = repeatsLastWeek ? [digester.lastWeek] : [];
  const weeks = [...due, ...repeated.filter(({ to }) => to !== due.at(-1)?.to)];
  const markAt = (week: string) => (marks: Marks) => ({
    ...marks,
    announced: { ...marks.announced, [service]: { week, run: runId } },
  });
  const postOf = (period: DayRange): Post => ({
    payload: (view, latest) => PAYLOADS[service].digest(view, latest.digester.boardOf(period)),
  });
  const claimedPostOf = (period: DayRange): Post => {
    const isDue = due.some(({ from }) => from === period.from);
    const markWeekBefore = markAt(formatDay(period.from - 7));
    const giveBack = (marks: Marks) => (marks.announced[service]?.run === runId ? markWeekBefore(marks) : marks);
    return { ...postOf(period), ...(isDue && { giveBack }) };
  };
  return {
    kind: "digest",
    notifier,
    ...(excuse === undefined && { mark: markAt(standings.lastWeek.from) }),
    posts: postsOf(service, weeks).map(claimedPostOf),
    unclaimedPosts: repeated.map(postOf),
    excuse: excuse ?? (wasInstalledBefore(digester.lastWeek, state, results) ? "last week had no news" : FIRST_WEEK),
  };
}

function reasonToWait(
  { state, results, now, isBehind }: Situation,
  lastAnnounced: string | undefined,
): string | undefined {
  const { today, rules } = results.standings;
  if (lastAnnounced !== undefined && weekAfter(parseDay(lastAnnounced), rules.weekStart).to >= parseDay(today))
    return "an earlier run has already dealt with last week, and this week has not ended";
  if (isBehind) return "some history is still unread, so it could be wrong";
  return isHeld(state, lastAnnounced, now) ? "it waits for an outage to pass, for up to three days" : undefined;
}

/** A digest waits for an outage to pass, but not for ever. It then says that it is incomplete. */
function isHeld({ progress: { outageSince } }: State, lastAnnounced: string | undefined, now: Seconds): boolean {
  // The week after the one that was last announced ends two weeks after that one began.
  const dueAt = lastAnnounced === undefined ? 0 : parseDay(lastAnnounced) * DAY + 2 * WEEK;
  return outageSince !== null && now < Math.max(outageSince, dueAt) + LONGEST_HOLD;
}

function dueWeeks(state: State, results: Results, lastAnnounced: string | undefined): DayRange[] {
  const { digester } = results;
  // A webhook that is new gets no backlog.
  const earlier = lastAnnounced === undefined ? digester.lastWeek.from - 7 : parseDay(lastAnnounced);
  return digester.weeksAfter(earlier).filter((week) => wasInstalledBefore(week, state, results));
}

const wasInstalledBefore = ({ from }: DayRange, { installedAt }: State, { standings }: Results) =>
  dayReader(standings.rules.timezone)(installedAt) < from;

/** People get one post for a whole pause. A program gets each week. */
function postsOf(service: ChatService, weeks: readonly DayRange[]): readonly DayRange[] {
  const [first, last] = [weeks[0], weeks.at(-1)];
  return service === "json" || !first || !last ? weeks.slice(-MOST_WEEKS) : [{ from: first.from, to: last.to }];
}
