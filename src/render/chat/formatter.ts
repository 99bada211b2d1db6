import type { Digest } from "../../report/digests.js";
import type { IsoDay } from "../../support/calendar.js";
import type { View } from "../view.js";
import { digestMessage } from "./digest.js";
import type { Message } from "./message.js";
import { reminderMessage } from "./reminder.js";

/** What one service is sent. A digest pings nobody, and a reminder only people in `flow.mentions`. */
export interface ChatFormatter {
  digest(view: View, week: Digest): object;
  /** `day` is the working day that it is for. */
  reminder(view: View, day: IsoDay): object;
}

/** For a service that people read, and that lays every message out in the same way. */
export const formatterOf = (format: (message: Message) => object): ChatFormatter => ({
  digest: (view, week) => format(digestMessage(view, week)),
  reminder: (view) => format(reminderMessage(view)),
});
