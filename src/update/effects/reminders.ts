// Whether a service is due today's reminder, and what it lists.
import { isReminderDay } from "../../config/flow-rules.js";
import { workingDayAt } from "../../flow/working-time.js";
import { boundAccount } from "../../ledger/logins.js";
import type { State } from "../../ledger/state.js";
import { keyOf, type Player } from "../../people/people.js";
import { PAYLOADS } from "../../render/chat/payloads.js";
import type { Overdue } from "../../render/chat/reminder.js";
import type { Results } from "../../report/results.js";
import { formatDay, type IsoDay, parseDay } from "../../support/calendar.js";
import type { Claim, Claimant, Marks, Situation } from "./effect.js";
import type { Notifier } from "./notifier.js";

export function claimReminder(notifier: Notifier, situation: Situation, { runId }: Claimant): Claim {
  const { service } = notifier;
  const { state, results, now } = situation;
  const day = formatDay(workingDayAt(now, results.standings.rules));
  const overdue = overdueIn(state, results, day);
  const mark = state.reminded[service];
  const isTaken = mark !== undefined && mark.day >= day && mark.run !== runId;
  // A mark does not say whether the post arrived. Only the log of the run that made it does.
  const excuse = isTaken ? "another run has already dealt with today’s" : reasonToWait(situation, overdue);
  if (excuse !== undefined) return { kind: "reminder", notifier, posts: [], excuse };
  const giveBack = (marks: Marks) => {
    const kept = Object.entries(marks.reminded).filter(([name, { run }]) => name !== service || run !== runId);
    return { ...marks, reminded: Object.fromEntries(kept) };
  };
  return {
    kind: "reminder",
    notifier,
    mark: (marks) => ({ ...marks, reminded: { ...marks.reminded, [service]: { day, run: runId } } }),
    posts: [{ payload: (view) => PAYLOADS[service].reminder(view, overdue), giveBack }],
  };
}

function overdueIn({ progress, logins }: State, { standings, flow }: Results, day: IsoDay): Overdue {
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
    day,
    pulls: flow.waiting.filter(({ overdue, stale, repository }) => overdue && !stale && !lost.has(repository)),
    chatIdsOf,
  };
}

function reasonToWait({ state, results, isBehind }: Situation, overdue: Overdue): string | undefined {
  const { standings, flow } = results;
  if (!isReminderDay(parseDay(overdue.day), standings.rules.flow)) return "today is a day off";
  if (isBehind || state.progress.outageSince !== null || flow.unread.open > 0) {
    return "some pull requests are still unread, so it could be wrong";
  }
  return overdue.pulls.length === 0 ? "nothing is overdue" : undefined;
}
