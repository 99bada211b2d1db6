import type { DigestBoard } from "../../report/digests.js";
import type { View } from "../markdown/parts.js";
import type { Overdue } from "./reminder.js";

/** What one service is sent. A digest pings nobody, and a reminder only people in `flow.mentions`. */
export interface Dress {
  digest(view: View, week: DigestBoard): object;
  reminder(view: View, overdue: Overdue): object;
}

export const LINK_TEXT = "Open the leaderboard";
