import type { ChatService } from "../../render/chat/payloads.js";

export interface Notifier {
  readonly service: ChatService;
  /** For messages, such as "Slack". */
  readonly name: string;
  /** Posts one JSON payload. Returns undefined if it arrived. */
  send(payload: unknown): Promise<PostFailure | undefined>;
}

export interface PostFailure {
  /** Such as "it answered 404." */
  readonly problem: string;
  /** Whether it is certain that nothing was posted. After a timeout or a server's error, the post may have arrived. */
  readonly isRefusal: boolean;
}
