import { WEEKDAY_NAMES } from "../../scoring/calendar.js";
import type { Standings } from "../../scoring/standings.js";
import { counted, escapeMarkdown, listed, signed } from "../text.js";
import { dayName } from "../wording.js";
import { blocks } from "./parts.js";

const MOST_NAMES = 20;

const inQuotes = (name: string) => `“${escapeMarkdown(name)}”`;
const anyOf = (names: readonly string[]) => listed(names.map(inQuotes), MOST_NAMES, "or");

/** How points are earned under this config. */
export function rulesMarkdown({ rules, filters }: Standings): string {
  const { scoreTypes, labels, awards, since, only } = rules;
  const { ignoreLabels, onlyLabels, onlyBranches } = filters;
  const exemption =
    ignoreLabels.unwanted.length > 0 ? `, unless it is also labelled ${anyOf(ignoreLabels.unwanted)}` : "";
  const worth = labels.map(({ name, points }) => `${inQuotes(name)} ${signed(points)}`);
  const earnings = [
    ...scoreTypes.map(({ weight, rule }) => rule !== undefined && weight !== 0 && `**${signed(weight)}** ${rule}`),
    labels.length > 0 && `**Extra** for the highest label on a merged pull request: ${listed(worth, MOST_NAMES)}`,
    awards.length > 0 && "**Awards** from the organisers, each with its reason on the player’s page",
  ];
  const limits = [
    "One review counts per person and pull request, and bots earn nothing.",
    ignoreLabels.wanted.length > 0 &&
      `Nothing counts on a pull request labelled ${anyOf(ignoreLabels.wanted)}${exemption}.`,
    onlyLabels.wanted.length > 0 && `A pull request needs the label ${anyOf(onlyLabels.wanted)}.`,
    onlyLabels.unwanted.length > 0 && `A pull request must not be labelled ${anyOf(onlyLabels.unwanted)}.`,
    onlyBranches.wanted.length > 0 && `A pull request must be made against ${anyOf(onlyBranches.wanted)}.`,
    onlyBranches.unwanted.length > 0 && `A pull request must not be made against ${anyOf(onlyBranches.unwanted)}.`,
    only.players.length > 0 && "Only listed players take part.",
    rules.void.length > 0 && `${counted(rules.void.length, "pull request is", "pull requests are")} void.`,
    since !== null && `The game began on ${dayName(since)}.`,
    `Weeks start on ${WEEKDAY_NAMES[rules.weekStart] ?? ""}, and days turn at midnight in ${escapeMarkdown(rules.timezone)}.`,
  ];
  return blocks(
    "### How points are earned",
    earnings.flatMap((line) => (line ? [`- ${line}`] : [])).join("\n"),
    limits.filter(Boolean).join(" "),
  );
}
