import type { Report } from "../../report/report.js";
import { escapeMarkdown } from "../../support/text.js";
import { rulesInWords } from "../words/rules.js";
import { blocks } from "./parts.js";

export const RULES_TITLE = "How points are earned";

export function rulesMarkdown(report: Report): string {
  const { earnings, conditions } = rulesInWords(report);
  return blocks(
    earnings.map(({ worth, occasion }) => `- **${worth}** ${escapeMarkdown(occasion)}`).join("\n"),
    escapeMarkdown(conditions.join(" ")),
  );
}
