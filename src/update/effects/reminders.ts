import { isReminderDay } from "../../config/flow-rules.js";
import { workingDayAt } from "../../flow/working-time.js";
import type { Mark } from "../../ledger/state.js";
import { FORMATTERS } from "../../render/chat/services.js";
import type { View } from "../../render/view.js";
import { type Day, formatDay, isWithin, parseDay } from "../../support/calendar.js";
import { type Notifier, postKey } from "./notifier.js";
import type { Effect, Situation } from "./effect.js";

// Whether a service is due today's reminder. Its mark is the last day that is dealt with.
export function dueReminder(notifier: Notifier, situation: Situation): Effect {
  const { service } = notifier;
  const { report } = situation;
  const day = workingDayAt(report.now, report.rules);
  const effect = { key: postKey("reminder", notifier, report), kind: "reminder", destination: notifier.name };
  const excuse = reasonToWait(day, situation.state.done[effect.key], situation);
  if (excuse !== undefined) return { ...effect, steps: [], excuse };
  const take = (view: View) => notifier.send(FORMATTERS[service].reminder({ ...view, report }, formatDay(day)));
  return { ...effect, mark: formatDay(day), steps: [{ take, markWhileDue: null }] };
}

function reasonToWait(day: Day, mark: Mark | undefined, { state, report, isBehind }: Situation): string | undefined {
  const { flow, rules } = report;
  // A change of time zone can leave tomorrow's mark. Any later mark is from a machine whose clock was ahead.
  if (mark && isWithin(parseDay(mark.value), { from: day, to: day + 1 }))
    return "another run has already dealt with today’s";
  if (!isReminderDay(day, rules.flow)) return "today is a day off";
  if (isBehind || state.progress.outageSince !== null || flow.unread.open > 0) {
    return "some pull requests are still unread, so it could be wrong";
  }
  return flow.overdue.length === 0 ? "nothing is overdue" : undefined;
}
