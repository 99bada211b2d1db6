import type { ChatService } from "../../render/chat/services.js";
import type { RunReport } from "../../report/run-report.js";
import { PodiumError } from "../../support/errors.js";
import { dueDigests } from "./digests.js";
import type { Effect, Failure, Situation } from "./effect.js";
import { dueReminder } from "./reminders.js";

// The effects that post to chat services.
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

export interface Notifier {
  readonly service: ChatService;
  /** For messages, such as "Slack". */
  readonly name: string;
  /** Posts one JSON payload. Returns undefined if it arrived. */
  send(payload: unknown): Promise<Failure | undefined>;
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

/** Each service and each team has its own mark, so that each can have a channel. */
export const postKey = (kind: string, { service }: Notifier, { filter: { team } }: RunReport): string =>
  [kind, service, team?.toLowerCase()].join(" ").trim();
