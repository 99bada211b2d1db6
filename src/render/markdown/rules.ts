import { WEEKDAY_NAMES } from "../../scoring/calendar.js";
import { acceptersIn, type Limit, limitText, type Mix, type Rules } from "../../scoring/rules.js";
import type { ActivityKind, ScoreType } from "../../scoring/score-types.js";
import type { Standings } from "../../scoring/standings.js";
import { typesInMix } from "../columns.js";
import { counted, escapeMarkdown, listed, signed } from "../text.js";
import { dayName } from "../wording.js";
import { type Block, blocks } from "./parts.js";

const MOST_NAMES = 20;

const OCCASIONS: Partial<Record<ActivityKind, string>> = {
  opened: "for opening a pull request",
  merged: "when your pull request is merged",
  reviewed: "for reviewing someone else’s pull request",
  approved: "for approving someone else’s pull request",
  "co-authored": "when a pull request that you co-authored is merged",
};

const inQuotes = (name: string) => `“${escapeMarkdown(name)}”`;
const anyOf = (names: readonly string[]) => listed(names.map(inQuotes), MOST_NAMES, "or");

/** How points are earned under this config. */
export function rulesMarkdown(standings: Standings): string {
  const { rules } = standings;
  const { labels, awards, since, only } = rules;
  const worth = labels.map(({ name, points }) => `${inQuotes(name)} ${signed(points)}`);
  const earnings = [
    ...standings.scoreTypes.map((type) => earning(type, standings)),
    labels.length > 0 && `**Extra** for the highest label on a merged pull request: ${listed(worth, MOST_NAMES)}`,
    awards.length > 0 && "**Awards** from the organisers, each with its reason on the player’s page",
  ];
  const conditions = [
    ...(standings.isAboutPulls ? pullConditions(standings) : []),
    ...rules.limits.map((limit) => limitRule(limit, standings)),
    ...rules.boards.map((mix) => mixRule(mix, standings)),
    rules.teamRanking === "average" && "Teams are ranked by their average for each member.",
    rules.unranked.length > 0 && "Some people take part without a rank.",
    only.players.length > 0 && "Only listed players take part.",
    rules.void.length > 0 && `${counted(rules.void.length, "pull request is", "pull requests are")} void.`,
    since !== null && `The game began on ${dayName(since)}.`,
    `Weeks start on ${WEEKDAY_NAMES[rules.weekStart] ?? ""}, and days turn at midnight in ${escapeMarkdown(rules.timezone)}.`,
  ];
  return blocks(
    "### How points are earned",
    earnings.flatMap((line) => (line ? [`- ${line}`] : [])).join("\n"),
    conditions.filter(Boolean).join(" "),
  );
}

function earning({ id, on, weight, title, rule, isOwn }: ScoreType, { scoreLabels }: Standings): Block {
  if (!isOwn) return rule !== undefined && weight !== 0 && `**${signed(weight)}** ${rule}`;
  const { wanted = [], unwanted = [] } = scoreLabels.find(({ type }) => type === id) ?? {};
  const clauses = [
    OCCASIONS[on] ?? "for each one",
    wanted.length > 0 && `if it is labelled ${anyOf(wanted)}`,
    unwanted.length > 0 && `unless it is labelled ${anyOf(unwanted)}`,
  ];
  return `**${weight === 0 ? "0" : signed(weight)}** ${escapeMarkdown(title)}: ${clauses.filter(Boolean).join(", ")}`;
}

function pullConditions({ filters, rules }: Standings): Block[] {
  const { ignoreLabels, onlyLabels, onlyBranches } = filters;
  const exemption =
    ignoreLabels.unwanted.length > 0 ? `, unless it is also labelled ${anyOf(ignoreLabels.unwanted)}` : "";
  return [
    "One review counts per person and pull request, and bots earn nothing.",
    rules.acceptedBy !== null &&
      `Nothing counts on a pull request until ${accepters(rules)} has approved or merged it, and its author cannot.`,
    rules.mergedLabels.length > 0 && `A closed pull request labelled ${anyOf(rules.mergedLabels)} counts as merged.`,
    ignoreLabels.wanted.length > 0 &&
      `Nothing counts on a pull request labelled ${anyOf(ignoreLabels.wanted)}${exemption}.`,
    onlyLabels.wanted.length > 0 && `A pull request needs the label ${anyOf(onlyLabels.wanted)}.`,
    onlyLabels.unwanted.length > 0 && `A pull request must not be labelled ${anyOf(onlyLabels.unwanted)}.`,
    onlyBranches.wanted.length > 0 && `A pull request must be made against ${anyOf(onlyBranches.wanted)}.`,
    onlyBranches.unwanted.length > 0 && `A pull request must not be made against ${anyOf(onlyBranches.unwanted)}.`,
  ];
}

function accepters({ acceptedBy, teamsOnly }: Rules): string {
  if (acceptedBy === "anyone") return "another person";
  return (!teamsOnly && listed(acceptersIn(acceptedBy).map(escapeMarkdown), MOST_NAMES, "or")) || "an organiser";
}

function limitRule(limit: Limit, { scoreTypes }: Standings): Block {
  const type = scoreTypes.find(({ id }) => id === limit.type);
  return type && `${inQuotes(type.title)} is limited to ${limitText(limit)} for each player.`;
}

function mixRule({ name, weights }: Mix, { scoreTypes }: Standings): Block {
  const parts = typesInMix(weights, scoreTypes).map(({ title, weight }) => `${inQuotes(title)} ${signed(weight)}`);
  return parts.length > 0 && `The board ${inQuotes(name)} weighs ${listed(parts, MOST_NAMES)}.`;
}
