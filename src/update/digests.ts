// A week is claimed in the commit and posted after it, so that of several racing runs only one announces it.
import type { Announced, State } from "../model/state.js";
import type { ChatService } from "../ports.js";
import { PAYLOADS } from "../render/chat/payloads.js";
import type { View } from "../render/markdown/parts.js";
import { pageUrl } from "../render/site.js";
import { dayReader, formatDay } from "../scoring/calendar.js";
import type { PeriodBoard, Standings } from "../scoring/standings.js";
import type { Settled } from "./attempts.js";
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
  /** While history is unread, a digest would be wrong, so its week stays due. */
  readonly isCaughtUp: boolean;
  readonly previous: Digests | undefined;
}

const servicesOf = (chat: Chat | undefined) => chat?.notifiers.map(({ service }) => service) ?? [];

/** The Monday of the earliest week that one of these services was last told of. */
export const oldestAnnounced = ({ announced }: State, chat: Chat | undefined): string | undefined =>
  servicesOf(chat)
    .flatMap((service) => announced[service]?.week ?? [])
    .sort()[0];

export function claimDigests(state: State, standings: Standings, chat: Chat | undefined, claimant: Claimant): Digests {
  const { runId, isCaughtUp, previous } = claimant;
  const announced = { ...state.announced };
  const weeks = new Map<ChatService, readonly PeriodBoard[]>();
  for (const service of servicesOf(chat)) {
    const mark = announced[service];
    if (mark?.run === runId) weeks.set(service, previous?.weeks.get(service) ?? []);
    else if (isCaughtUp && (!mark || mark.week < standings.lastWeek.from)) {
      weeks.set(service, dueWeeks(state, standings, mark?.week));
      announced[service] = { week: standings.lastWeek.from, run: runId };
    }
  }
  return { announced, weeks };
}

function dueWeeks({ installedAt }: State, standings: Standings, lastAnnounced: string | undefined): PeriodBoard[] {
  const { lastWeek, finishedWeeks, rules } = standings;
  const installDay = formatDay(dayReader(rules.timezone)(installedAt));
  // A webhook that is new gets no backlog.
  const weeks = lastAnnounced ? finishedWeeks.filter(({ from }) => from > lastAnnounced) : [lastWeek];
  return weeks.filter(({ from, participants }) => from > installDay && participants > 0).reverse();
}

export async function announce(
  chat: Chat | undefined,
  { loaded, digests, isSaved }: Settled,
  view: View,
): Promise<void> {
  if (!chat || loaded.mode !== "save") return;
  const { standings, site } = view;
  const posts = chat.notifiers.map(async (notifier) => {
    const due = isSaved ? (digests.weeks.get(notifier.service) ?? []) : [];
    const addsLastWeek = chat.repeatsLastWeek && due.at(-1)?.from !== standings.lastWeek.from;
    for (const week of addsLastWeek ? [...due, standings.lastWeek] : due) {
      await notifier.send(PAYLOADS[notifier.service](standings, week, pageUrl(site)));
    }
  });
  await Promise.all(posts);
}
