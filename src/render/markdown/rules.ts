import type { Standings } from "../../scoring/standings.js";
import { rulesInWords } from "../rules.js";
import { escapeMarkdown } from "../text.js";
import { blocks } from "./parts.js";

export function rulesMarkdown(standings: Standings): string {
  const { earnings, conditions } = rulesInWords(standings);
  return blocks(
    "### How points are earned",
    earnings.map(({ worth, occasion }) => `- **${worth}** ${escapeMarkdown(occasion)}`).join("\n"),
    escapeMarkdown(conditions.join(" ")),
  );
}
