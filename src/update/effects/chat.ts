// The effects that post to chat services.
import type { RunReport } from "../../report/run-report.js";
import { PodiumError } from "../../support/errors.js";
import { dueDigests } from "./digests.js";
import type { Effect, Situation } from "./effect.js";
import type { Notifier } from "./notifier.js";
import { dueReminder } from "./reminders.js";

export interface Chat {
  readonly notifiers: readonly Notifier[];
  readonly digests: boolean;
  /** Limits the posts to the team of this name. */
  readonly team: string | undefined;
  /** Posts last week's digest even if it is not due, so that people can try a webhook. */
  readonly repeatsLastWeek: boolean;
  /** Whether to post the overdue pull requests. */
  readonly reminds: boolean;
}

export function chatEffects(chat: Chat, whole: Situation): Effect[] {
  const { notifiers, digests, team, repeatsLastWeek, reminds } = chat;
  if (chatFaults(chat, whole.report).length > 0) return [];
  const situation = team === undefined ? whole : { ...whole, report: whole.report.filtered({ team }) };
  return [
    ...(digests ? notifiers.map((notifier) => dueDigests(notifier, situation, repeatsLastWeek)) : []),
    ...(reminds ? notifiers.map((notifier) => dueReminder(notifier, situation)) : []),
  ];
}

/** A team that the config lacks stops the posts, and not the board. */
export function chatFaults({ team }: Chat, report: RunReport): PodiumError[] {
  try {
    if (team !== undefined) report.filtered({ team });
    return [];
  } catch (error) {
    if (!(error instanceof PodiumError)) throw error;
    return [new PodiumError(`Nothing was posted to chat, because of the input "team". ${error.message}`)];
  }
}
