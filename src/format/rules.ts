// ledger/rules.json. It has the config's keys, in the one spelling that Podium writes, so reading it needs no YAML.
import * as v from "valibot";
import { jsonByLine } from "../json-lines.js";
import { WEEKDAYS } from "../scoring/calendar.js";
import {
  DEFAULT_FLOW,
  type FlowRules,
  type Limit,
  LIMIT_WINDOWS,
  limitText,
  type Rules,
  type VoidPull,
} from "../scoring/rules.js";
import { hasAdjustableWeight, type ScoreType, scoreTypesWith, weightsOf } from "../scoring/score-types.js";
import { RULES_PATH } from "./paths.js";
import { type FlowSchema, RulesSchema } from "./rules-schema.js";
import { damageAt, type Files, newerData, parseJson } from "./stored-file.js";

const isUnknownKey = ({ type, expected }: v.BaseIssue<unknown>) => type === "strict_object" && expected === "never";

export function readRules(files: Files): Rules {
  const result = v.safeParse(RulesSchema, parseJson(RULES_PATH, files.get(RULES_PATH)));
  if (result.success) return rulesFrom(result.output);
  const unknownKey = result.issues.find(isUnknownKey);
  // Some other JSON has unknown keys too, but lacks those that every Podium writes.
  if (!unknownKey || !v.is(v.object({ weights: v.object({}) }), result.output))
    throw damageAt(RULES_PATH, result.issues[0]);
  throw newerData(RULES_PATH, `has the key ${JSON.stringify(v.getDotPath(unknownKey))}, so a newer Podium wrote it`);
}

function rulesFrom(json: v.InferOutput<typeof RulesSchema>): Rules {
  return {
    title: json.title,
    timezone: json.timezone,
    weekStart: WEEKDAYS.indexOf(json["week-starts"]),
    top: json.top,
    since: json.since ?? null,
    scoreTypes: scoreTypesWith(json.weights, json.scores),
    boards: json.boards.map(([name, weights]) => ({ name, weights: Object.fromEntries(weights) })),
    limits: json.limits.map(limitFrom),
    labels: json.labels.map(([name, points]) => ({ name, points })),
    ignore: json.ignore,
    only: json.only,
    seasons: json.seasons,
    teams: json.teams.map(([name, members]) => ({ name, members })),
    teamRanking: json["team-ranking"],
    aliases: json.aliases.map(([player, others]) => ({ player, others })),
    unranked: json.unranked,
    agents: json.agents,
    mergedLabels: json["merged-labels"],
    awards: json.awards,
    void: json.void.map(voidFrom),
    teamsOnly: json["teams-only"],
    flow: json.flow ? flowFrom(json.flow) : DEFAULT_FLOW,
  };
}

function flowFrom({
  "target-hours": targetHours,
  workdays,
  hours,
  ...rest
}: v.InferOutput<typeof FlowSchema>): FlowRules {
  const [from = 0, to = 0] = hours.split("-").map((time) => Number(time.slice(0, 2)) * 60 + Number(time.slice(3)));
  return {
    ...rest,
    targetHours,
    workdays: workdays.map((name) => WEEKDAYS.indexOf(name)),
    hours: { from, to },
    mentions: [],
  };
}

/** Without `mentions`, which are never stored. */
function flowJson({ show, targetHours, workdays, hours, holidays, titles }: FlowRules): object {
  const time = (minutes: number) =>
    [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, "0")).join(":");
  return {
    show,
    "target-hours": targetHours,
    workdays: workdays.map((weekday) => WEEKDAYS[weekday]),
    hours: `${time(hours.from)}-${time(hours.to)}`,
    holidays,
    titles,
  };
}

const scoreJson = ({ on, labels, weight, title }: ScoreType) => ({
  ...(on !== "outside" && { on }),
  labels,
  weight,
  title,
});

function limitFrom([type, text]: [string, string]): Limit {
  return { type, count: parseInt(text), per: LIMIT_WINDOWS.find((window) => text.endsWith(window)) ?? null };
}

function voidFrom(text: string): VoidPull {
  const [repository, number] = text.split("#");
  return { repository: repository || null, number: Number(number) };
}

export const writeRules = (rules: Rules): string =>
  jsonByLine({
    title: rules.title,
    timezone: rules.timezone,
    "week-starts": WEEKDAYS[rules.weekStart],
    top: rules.top,
    weights: weightsOf(rules.scoreTypes.filter(hasAdjustableWeight)),
    scores: Object.fromEntries(rules.scoreTypes.filter(({ isOwn }) => isOwn).map((type) => [type.id, scoreJson(type)])),
    boards: Object.fromEntries(rules.boards.map(({ name, weights }) => [name, weights])),
    limits: Object.fromEntries(rules.limits.map((limit) => [limit.type, limitText(limit)])),
    labels: Object.fromEntries(rules.labels.map(({ name, points }) => [name, points])),
    ignore: rules.ignore,
    only: rules.only,
    seasons: rules.seasons,
    teams: Object.fromEntries(rules.teams.map(({ name, members }) => [name, members])),
    "team-ranking": rules.teamRanking,
    aliases: Object.fromEntries(rules.aliases.map(({ player, others }) => [player, others])),
    unranked: rules.unranked,
    agents: rules.agents,
    "merged-labels": rules.mergedLabels,
    awards: rules.awards,
    void: rules.void.map(({ repository, number }) => `${repository ?? ""}#${number}`),
    ...(rules.since !== null && { since: rules.since }),
    "teams-only": rules.teamsOnly,
    flow: flowJson(rules.flow),
  });
