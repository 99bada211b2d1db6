// One chat service's webhook, and the key under which its posts are marked.
import type { ChatService } from "../../render/chat/services.js";
import type { RunReport } from "../../report/run-report.js";
import type { Failure } from "./effect.js";

export interface Notifier {
  readonly service: ChatService;
  /** For messages, such as "Slack". */
  readonly name: string;
  /** Posts one JSON payload. Returns undefined if it arrived. */
  send(payload: unknown): Promise<Failure | undefined>;
}

/** Each service and each team has its own mark, so that each can have a channel. */
export const postKey = (kind: string, { service }: Notifier, { filter: { team } }: RunReport): string =>
  [kind, service, team?.toLowerCase()].join(" ").trim();
