import type { Standings } from "../../report/standings.js";
import { rulesInWords } from "../words/rules.js";
import { escapeMarkdown } from "../../support/text.js";
import { blocks } from "./parts.js";

export function rulesMarkdown(standings: Standings): string {
  const { earnings, conditions } = rulesInWords(standings);
  return blocks(
    "### How points are earned",
    earnings.map(({ worth, occasion }) => `- **${worth}** ${escapeMarkdown(occasion)}`).join("\n"),
    escapeMarkdown(conditions.join(" ")),
  );
}
