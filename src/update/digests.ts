// A week is claimed in the commit and posted after it, so that of several racing runs only one announces it.
import type { Results } from "../flow/results.js";
import { DAY, type Seconds, WEEK } from "../model/records.js";
import type { Announced, State } from "../model/state.js";
import type { ChatService } from "../ports.js";
import { PAYLOADS } from "../render/chat/payloads.js";
import type { View } from "../render/markdown/parts.js";
import { dayReader, parseDay, type Period, weekAfter } from "../scoring/calendar.js";
import type { Digester } from "../scoring/digests.js";
import type { Standings } from "../scoring/standings.js";
import type { Chat } from "./job.js";

export interface Digests {
  /** To be saved. */
  readonly announced: Announced;
  /** To be posted once that has happened, oldest first. */
  readonly weeks: ReadonlyMap<ChatService, readonly Period[]>;
}

interface Claimant {
  /** Tells this run's claim from another's, when the reply to a save is lost. */
  readonly runId: string;
  /** Whether this run has left history for later, as in a long scan. A digest would be wrong, so its week stays due. */
  readonly isBehind: boolean;
  readonly now: Seconds;
  readonly previous: Digests | undefined;
}

const LONGEST_HOLD = 3 * DAY;
const MOST_WEEKS = 8;

const servicesOf = (chat: Chat | undefined) => chat?.notifiers.map(({ service }) => service) ?? [];

const hasWeekEnded = (lastAnnounced: string, { today, rules }: Standings) =>
  weekAfter(parseDay(lastAnnounced), rules.weekStart).to < parseDay(today);

export function claimDigests(state: State, results: Results, chat: Chat | undefined, claimant: Claimant): Digests {
  const { standings } = results;
  const { runId, isBehind, now, previous } = claimant;
  const announced = { ...state.announced };
  const weeks = new Map<ChatService, readonly Period[]>();
  for (const service of servicesOf(chat)) {
    const mark = announced[service];
    if (mark?.run === runId) weeks.set(service, previous?.weeks.get(service) ?? []);
    else if (!isBehind && (!mark || hasWeekEnded(mark.week, standings)) && !isHeld(state, mark?.week, now)) {
      weeks.set(service, dueWeeks(state, results, mark?.week));
      announced[service] = { week: standings.lastWeek.from, run: runId };
    }
  }
  return { announced, weeks };
}

/** A digest waits for an outage to pass, but not for ever. It then says that it is incomplete. */
function isHeld({ progress: { outageSince } }: State, lastAnnounced: string | undefined, now: Seconds): boolean {
  // The week after the one that was last announced ends two weeks after that one began.
  const dueAt = lastAnnounced === undefined ? 0 : parseDay(lastAnnounced) * DAY + 2 * WEEK;
  return outageSince !== null && now < Math.max(outageSince, dueAt) + LONGEST_HOLD;
}

function dueWeeks(
  { installedAt }: State,
  { standings, digester }: Results,
  lastAnnounced: string | undefined,
): Period[] {
  const installDay = dayReader(standings.rules.timezone)(installedAt);
  // A webhook that is new gets no backlog.
  const earlier = lastAnnounced === undefined ? digester.lastWeek.from - 7 : parseDay(lastAnnounced);
  return digester.weeksAfter(earlier).filter(({ from }) => from > installDay);
}

/** `claimed` is undefined if the claim was not saved. */
export async function announce(
  chat: Chat,
  claimed: Digests | undefined,
  digester: Digester,
  view: View,
): Promise<void> {
  const posts = chat.notifiers.map(async (notifier) => {
    const { service } = notifier;
    const due = claimed?.weeks.get(service) ?? [];
    const addsLastWeek = chat.repeatsLastWeek && due.at(-1)?.to !== digester.lastWeek.to;
    for (const period of postsOf(service, addsLastWeek ? [...due, digester.lastWeek] : due)) {
      await notifier.send(PAYLOADS[service].digest(view, digester.boardOf(period)), "digest");
    }
  });
  await Promise.all(posts);
}

/** People get one post for a whole pause. A program gets each week. */
function postsOf(service: ChatService, weeks: readonly Period[]): readonly Period[] {
  const [first, last] = [weeks[0], weeks.at(-1)];
  return service === "json" || !first || !last ? weeks.slice(-MOST_WEEKS) : [{ from: first.from, to: last.to }];
}
