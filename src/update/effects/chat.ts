import type { ChatService } from "../../render/chat/services.js";
import { dueDigests } from "./digests.js";
import type { Effect, Failure, Situation } from "./effect.js";
import { dueReminder } from "./reminders.js";

// The effects that post to chat services.
export interface Chat {
  readonly notifiers: readonly Notifier[];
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

export const chatEffects = ({ notifiers, repeatsLastWeek, reminds }: Chat, situation: Situation): Effect[] => [
  ...notifiers.map((notifier) => dueDigests(notifier, situation, repeatsLastWeek)),
  ...(reminds ? notifiers.map((notifier) => dueReminder(notifier, situation)) : []),
];
