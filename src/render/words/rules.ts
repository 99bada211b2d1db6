// How points are earned under a config, in plain text for the format to escape.
import { acceptersIn, limitText, type Mix } from "../../config/rules.js";
import type { ScoreType } from "../../config/score-types.js";
import { KINDS, type Limit } from "../../ledger/kinds.js";
import { reweighted } from "../../report/board.js";
import type { Report } from "../../report/report.js";
import { WEEKDAY_NAMES } from "../../support/calendar.js";
import { dayName } from "../../support/date-names.js";
import { unescaped } from "../../support/patterns.js";
import { counted, listed, signed } from "../../support/text.js";

const MOST_NAMES = 20;

const inQuotes = (name: string) => `“${name}”`;
const anyOf = (names: readonly string[]) => listed(names.map(inQuotes), MOST_NAMES, "or");
const anyEntry = (entries: readonly string[]) => anyOf(entries.map(unescaped));

type Sentence = string | false | undefined;

export interface Earning {
  /** Such as "+3". */
  readonly worth: string;
  readonly occasion: string;
}

export function rulesInWords(report: Report): { earnings: Earning[]; conditions: string[] } {
  const { rules } = report;
  const { labels, awards, since, only } = rules;
  const worth = labels.map(({ name, points }) => `${inQuotes(name)} ${signed(points)}`);
  const earnings = [
    ...report.scoreTypes.map((type) => earning(type, report)),
    labels.length > 0 && {
      worth: "Extra",
      occasion: `for the highest label on a merged pull request: ${listed(worth, MOST_NAMES)}`,
    },
    awards.length > 0 && {
      worth: "Awards",
      occasion: "from the organisers, each with its reason on the player’s page",
    },
  ];
  const conditions = [
    ...(report.isAboutPulls ? pullConditions(report) : []),
    ...rules.limits.map((limit) => limitRule(limit, report)),
    ...rules.boards.map((mix) => mixRule(mix, report)),
    rules.teamRanking === "average" && "Teams are ranked by their average for each member.",
    rules.unranked.length > 0 && "Some people take part without a rank.",
    only.players.length > 0 && "Only listed players take part.",
    rules.void.length > 0 && `${counted(rules.void.length, "pull request is", "pull requests are")} void.`,
    since !== null && `The game began on ${dayName(since)}.`,
    `Weeks start on ${WEEKDAY_NAMES[rules.weekStart] ?? ""}, and days turn at midnight in ${rules.timezone}.`,
  ];
  return {
    earnings: earnings.filter((each) => each !== false),
    conditions: conditions.filter((each) => typeof each === "string"),
  };
}

function earning({ id, on, weight, title, rule, isOwn }: ScoreType, { filters }: Report): Earning | false {
  if (!isOwn) return rule !== undefined && weight !== 0 && { worth: signed(weight), occasion: rule };
  const { wanted = [], unwanted = [] } = filters.scoreLabels.get(id) ?? {};
  const clauses = [
    KINDS[on].occasion ?? "for each one",
    wanted.length > 0 && `if it is labelled ${anyEntry(wanted)}`,
    unwanted.length > 0 && `unless it is labelled ${anyEntry(unwanted)}`,
  ];
  return { worth: weight === 0 ? "0" : signed(weight), occasion: `${title}: ${clauses.filter(Boolean).join(", ")}` };
}

function pullConditions(report: Report): Sentence[] {
  const { filters, rules } = report;
  const { ignoreLabels, onlyLabels, onlyBranches } = filters;
  const exemption =
    ignoreLabels.unwanted.length > 0 ? `, unless it is also labelled ${anyEntry(ignoreLabels.unwanted)}` : "";
  return [
    "One review counts per person and pull request, and bots earn nothing.",
    rules.typedReviews && "A comment that starts a line with a verdict such as LGTM or ACK is a review.",
    rules.acceptedBy !== null &&
      `Nothing counts on a pull request until ${accepters(report)} has approved or merged it, and its author cannot.`,
    rules.mergedLabels.length > 0 && `A closed pull request labelled ${anyOf(rules.mergedLabels)} counts as merged.`,
    ignoreLabels.wanted.length > 0 &&
      `Nothing counts on a pull request labelled ${anyEntry(ignoreLabels.wanted)}${exemption}.`,
    onlyLabels.wanted.length > 0 && `A pull request needs the label ${anyEntry(onlyLabels.wanted)}.`,
    onlyLabels.unwanted.length > 0 && `A pull request must not be labelled ${anyEntry(onlyLabels.unwanted)}.`,
    onlyBranches.wanted.length > 0 && `A pull request must be made against ${anyEntry(onlyBranches.wanted)}.`,
    onlyBranches.unwanted.length > 0 && `A pull request must not be made against ${anyEntry(onlyBranches.unwanted)}.`,
  ];
}

function accepters({ rules: { acceptedBy }, showsPeople }: Report): string {
  if (acceptedBy === "anyone") return "another person";
  return (showsPeople && listed(acceptersIn(acceptedBy), MOST_NAMES, "or")) || "an organiser";
}

function limitRule(limit: Limit, { scoreTypes }: Report): Sentence {
  const type = scoreTypes.find(({ id }) => id === limit.type);
  return type && `${inQuotes(type.title)} is limited to ${limitText(limit)} for each player.`;
}

function mixRule({ name, weights }: Mix, { scoreTypes }: Report): Sentence {
  const parts = reweighted(scoreTypes, weights).map(({ title, weight }) => `${inQuotes(title)} ${signed(weight)}`);
  return parts.length > 0 && `The board ${inQuotes(name)} weighs ${listed(parts, MOST_NAMES)}.`;
}
