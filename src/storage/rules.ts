// Reads ledger/rules.json. It has the config's keys, in the one spelling that Podium writes, so reading it needs no YAML.
import * as v from "valibot";
import { parseTime, WEEKDAYS } from "../support/calendar.js";
import { type Limit, LIMIT_WINDOWS } from "../ledger/kinds.js";
import { DEFAULT_FLOW, type FlowRules } from "../config/flow-rules.js";
import type { Rules, Season, VoidPull } from "../config/rules.js";
import { scoreTypesWith } from "../config/score-types.js";
import { RULES_PATH } from "./paths.js";
import { type FlowSchema, RulesSchema, type SeasonSchema } from "./rules-schema.js";
import { damageAt, type Files, newerData, parseJson } from "./stored-file.js";

const isUnknownKey = ({ type, expected }: v.BaseIssue<unknown>) => type === "strict_object" && expected === "never";

export const readRules = (files: Files): Rules => rulesIn(parseJson(RULES_PATH, files.get(RULES_PATH)));

export function rulesIn(json: unknown): Rules {
  const result = v.safeParse(RulesSchema, json);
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
    seasons: json.seasons.map(seasonFrom),
    featured: json.featured ?? null,
    acceptedBy: json["accepted-by"] ?? null,
    teams: json.teams.map(([name, members]) => ({ name, members })),
    teamRanking: json["team-ranking"],
    aliases: json.aliases.map(([player, others]) => ({ player, others })),
    unranked: json.unranked,
    agents: json.agents,
    mergedLabels: json["merged-labels"],
    awards: json.awards,
    void: json.void.map(voidFrom),
    teamsOnly: json["teams-only"],
    pages: json.pages,
    flow: json.flow ? flowFrom(json.flow) : DEFAULT_FLOW,
  };
}

function flowFrom({
  "target-hours": targetHours,
  workdays,
  hours,
  ...rest
}: v.InferOutput<typeof FlowSchema>): FlowRules {
  const [from = 0, to = 0] = hours.split("-").map(parseTime);
  return {
    ...rest,
    targetHours,
    workdays: workdays.map((name) => WEEKDAYS.indexOf(name)),
    hours: { from, to },
    mentions: [],
  };
}

function limitFrom([type, text]: [string, string]): Limit {
  return { type, count: parseInt(text), per: LIMIT_WINDOWS.find((window) => text.endsWith(window)) ?? null };
}

function seasonFrom({ name, from, to, "merged-by": mergedBy, final }: v.InferOutput<typeof SeasonSchema>): Season {
  const timeIn = (moment: string) => (moment.length > 10 ? parseTime(moment.slice(11)) : null);
  const days = { from: from.slice(0, 10), to: to.slice(0, 10), mergedBy: mergedBy ?? null, final: final ?? null };
  return { name, ...days, fromTime: timeIn(from), toTime: timeIn(to) };
}

function voidFrom(entry: string | { pull: string; reason: string }): VoidPull {
  if (typeof entry !== "string") return { ...voidFrom(entry.pull), reason: entry.reason };
  const [repository, number] = entry.split("#");
  return { repository: repository || null, number: Number(number) };
}
