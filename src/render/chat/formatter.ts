import type { Digest } from "../../report/digests.js";
import type { IsoDay } from "../../support/calendar.js";
import type { View } from "../view.js";

/** What one service is sent. A digest pings nobody, and a reminder only people in `flow.mentions`. */
export interface ChatFormatter {
  digest(view: View, week: Digest): object;
  /** `day` is the working day that it is for. */
  reminder(view: View, day: IsoDay): object;
}

export const LINK_TEXT = "Open the leaderboard";
