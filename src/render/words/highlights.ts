// A player's achievements in a few lines, however many there are.
import type { Achievement } from "../../report/statements/achievements.js";
import { dayName, monthName } from "../../support/date-names.js";
import { capitalized, counted } from "../../support/text.js";
import { achievementName } from "./points.js";

const ICONS: Record<Achievement["kind"], string> = {
  "month-won": "🏆",
  "best-month": "📈",
  merges: "🚀",
  reviews: "🔍",
  authors: "🤝",
};

/** The highest of each kind, with the months that were won summed up. `achievements` are oldest first within a kind. */
export function highlightsOf(achievements: readonly Achievement[]): { icon: string; text: string }[] {
  return Object.entries(ICONS).flatMap(([kind, icon]) => {
    const ofKind = achievements.filter((each) => each.kind === kind);
    const last = ofKind.at(-1);
    if (!last) return [];
    if (last.kind === "month-won" && ofKind.length > 1)
      return { icon, text: `Won ${counted(ofKind.length, "month")}, the latest ${monthName(last.month)}` };
    return { icon, text: capitalized(achievementName(last)) + ("day" in last ? ` (${dayName(last.day)})` : "") };
  });
}
