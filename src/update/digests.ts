// A week is claimed in the commit and posted after it, so that of several racing runs only one announces it.
import { DAY, type Seconds, WEEK } from "../model/records.js";
import type { Announced, State } from "../model/state.js";
import type { ChatService } from "../ports.js";
import { PAYLOADS } from "../render/chat/payloads.js";
import type { View } from "../render/markdown/parts.js";
import { dayReader, formatDay, parseDay, weekAfter } from "../scoring/calendar.js";
import type { PeriodBoard, Standings } from "../scoring/standings.js";
import type { Chat } from "./job.js";

export interface Digests {
  /** To be saved. */
  readonly announced: Announced;
  /** To be posted once that has happened, oldest first. */
  readonly weeks: ReadonlyMap<ChatService, readonly PeriodBoard[]>;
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

const servicesOf = (chat: Chat | undefined) => chat?.notifiers.map(({ service }) => service) ?? [];

/** The first day of each week that one of these services was last told of. */
export const lastAnnouncedWeeks = ({ announced }: State, chat: Chat | undefined): string[] => [
  ...new Set(servicesOf(chat).flatMap((service) => announced[service]?.week ?? [])),
];

const hasWeekEnded = (lastAnnounced: string, { today, rules }: Standings) =>
  weekAfter(parseDay(lastAnnounced), rules.weekStart).to < parseDay(today);

export function claimDigests(state: State, standings: Standings, chat: Chat | undefined, claimant: Claimant): Digests {
  const { runId, isBehind, now, previous } = claimant;
  const announced = { ...state.announced };
  const weeks = new Map<ChatService, readonly PeriodBoard[]>();
  for (const service of servicesOf(chat)) {
    const mark = announced[service];
    if (mark?.run === runId) weeks.set(service, previous?.weeks.get(service) ?? []);
    else if (!isBehind && (!mark || hasWeekEnded(mark.week, standings)) && !isHeld(state, mark?.week, now)) {
      weeks.set(service, dueWeeks(state, standings, mark?.week));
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

function dueWeeks({ installedAt }: State, standings: Standings, lastAnnounced: string | undefined): PeriodBoard[] {
  const { lastWeek, finishedWeeks, rules } = standings;
  const installDay = formatDay(dayReader(rules.timezone)(installedAt));
  // A webhook that is new gets no backlog.
  const weeks = lastAnnounced ? (finishedWeeks[lastAnnounced] ?? []) : [lastWeek];
  return weeks.filter(({ from, participants }) => from > installDay && participants > 0).reverse();
}

/** `claimed` is undefined if the claim was not saved. */
export async function announce(chat: Chat, claimed: Digests | undefined, view: View): Promise<void> {
  const { standings } = view;
  const posts = chat.notifiers.map(async (notifier) => {
    const due = claimed?.weeks.get(notifier.service) ?? [];
    const addsLastWeek = chat.repeatsLastWeek && due.at(-1)?.to !== standings.lastWeek.to;
    for (const week of addsLastWeek ? [...due, standings.lastWeek] : due) {
      await notifier.send(PAYLOADS[notifier.service].digest(view, week), "digest");
    }
  });
  await Promise.all(posts);
}
