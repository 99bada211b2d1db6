import type { Report } from "../../report/report.js";
import { escapeMarkdown } from "../../support/text.js";
import { rulesInWords } from "../words/rules.js";
import { blocks } from "./parts.js";

export function rulesMarkdown(report: Report): string {
  const { earnings, conditions } = rulesInWords(report);
  return blocks(
    "### How points are earned",
    earnings.map(({ worth, occasion }) => `- **${worth}** ${escapeMarkdown(occasion)}`).join("\n"),
    escapeMarkdown(conditions.join(" ")),
  );
}
