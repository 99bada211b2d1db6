import type { Rules } from "../../scoring/rules.js";
import { counted, escapeMarkdown, listed, signed } from "../text.js";
import { dayName } from "../wording.js";
import { blocks } from "./parts.js";

const MOST_NAMES = 20;

const inQuotes = (name: string) => `“${escapeMarkdown(name)}”`;
const anyOf = (names: readonly string[]) => listed(names.map(inQuotes), MOST_NAMES, "or");

/** How points are earned under this config. */
export function rulesMarkdown(rules: Rules): string {
  const { scoreTypes, labels, awards, since, ignore, only } = rules;
  const worth = labels.map(({ name, points }) => `${inQuotes(name)} ${signed(points)}`);
  const earnings = [
    ...scoreTypes.map(({ weight, rule }) => rule !== undefined && weight !== 0 && `**${signed(weight)}** ${rule}`),
    labels.length > 0 && `**Extra** for the highest label on a merged pull request: ${listed(worth, MOST_NAMES)}`,
    awards.length > 0 && "**Awards** from the organisers, each with its reason on the player’s page",
  ];
  const limits = [
    "One review counts per person and pull request, and bots earn nothing.",
    ignore.labels.length > 0 && `Nothing counts on a pull request labelled ${anyOf(ignore.labels)}.`,
    only.labels.length > 0 && `A pull request needs the label ${anyOf(only.labels)}.`,
    only.branches.length > 0 && `A pull request must be made against ${anyOf(only.branches)}.`,
    only.players.length > 0 && "Only listed players take part.",
    rules.void.length > 0 && `${counted(rules.void.length, "pull request is", "pull requests are")} void.`,
    since !== null && `The game began on ${dayName(since)}.`,
    `Weeks start on Monday, and days turn at midnight in ${escapeMarkdown(rules.timezone)}.`,
  ];
  return blocks(
    "### How points are earned",
    earnings.flatMap((line) => (line ? [`- ${line}`] : [])).join("\n"),
    limits.filter(Boolean).join(" "),
  );
}
