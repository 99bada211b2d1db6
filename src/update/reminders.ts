// A day's reminder is claimed in the commit and posted after it, so that of several racing runs only one sends it.
import type { Waiting } from "../flow/flow.js";
import type { Results } from "../flow/results.js";
import { isWorkday } from "../flow/working-time.js";
import { boundAccount } from "../model/logins.js";
import type { Reminded, State } from "../model/state.js";
import type { Log, Notifier } from "../ports.js";
import { PAYLOADS } from "../render/chat/payloads.js";
import type { Overdue } from "../render/chat/reminder.js";
import type { View } from "../render/markdown/parts.js";
import { parseDay } from "../scoring/calendar.js";
import { keyOf } from "../scoring/players.js";
import type { Player } from "../scoring/standings.js";
import type { Chat } from "./job.js";

export interface Reminders {
  /** To be saved. */
  readonly reminded: Reminded;
  /** To be posted to once that has happened. */
  readonly notifiers: readonly Notifier[];
  readonly overdue: Overdue;
  /** Why nothing is posted, though the run was asked to remind. */
  readonly excuse: string | undefined;
}

interface Claimant {
  /** Tells this run's claim from another's, when the reply to a save is lost. */
  readonly runId: string;
  /** Whether this run has left history for later, as in a long scan. */
  readonly isBehind: boolean;
}

export function claimReminders(
  state: State,
  results: Results,
  chat: Chat | undefined,
  { runId, isBehind }: Claimant,
): Reminders {
  const { today } = results.standings;
  const overdue = overdueIn(state, results);
  const asked = chat?.reminds ? chat.notifiers : [];
  const unclaimed = asked.filter(({ service }) => {
    const mark = state.reminded[service];
    return !mark || mark.day < today || mark.run === runId;
  });
  const excuse =
    unclaimed.length > 0 ? reasonToWait(state, results, overdue.pulls, isBehind) : "today’s has already gone out";
  const notifiers = excuse === undefined ? unclaimed : [];
  const claims = Object.fromEntries(notifiers.map(({ service }) => [service, { day: today, run: runId }]));
  return {
    reminded: { ...state.reminded, ...claims },
    notifiers,
    overdue,
    excuse: asked.length > 0 ? excuse : undefined,
  };
}

function overdueIn({ progress, logins }: State, { standings, flow }: Results): Overdue {
  // Those of a repository that can no longer be read may well have been reviewed since.
  const lost = new Set(progress.repositories.filter((each) => each.lost).map(({ name }) => name));
  const mains = new Map(standings.aliases);
  const standsFor = (login: string, player: Player) => {
    const account = boundAccount(logins, login);
    const main = account === undefined ? undefined : mains.get(account);
    return main ? keyOf(main) === keyOf(player) : account === player.id;
  };
  const chatIdsOf = (player: Player) =>
    standings.rules.flow.mentions.flatMap(({ login, ids }) => (standsFor(login, player) ? ids : []));
  return {
    pulls: flow.waiting.filter(({ overdue, stale, repository }) => overdue && !stale && !lost.has(repository)),
    chatIdsOf,
  };
}

function reasonToWait(
  { progress }: State,
  { standings, flow }: Results,
  overdue: readonly Waiting[],
  isBehind: boolean,
): string | undefined {
  if (!isWorkday(parseDay(standings.today), standings.rules.flow)) return "today is a day off";
  if (isBehind || progress.outageSince !== null || flow.unread.open > 0) {
    return "some pull requests are still unread, so it could be wrong";
  }
  return overdue.length === 0 ? "nothing is overdue" : undefined;
}

export async function remind({ notifiers, overdue, excuse }: Reminders, view: View, log: Log): Promise<void> {
  if (excuse !== undefined) log.info(`No reminder: ${excuse}.`);
  await Promise.all(notifiers.map((each) => each.send(PAYLOADS[each.service].reminder(view, overdue), "reminder")));
}
