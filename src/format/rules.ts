// ledger/rules.json. It has the config's keys, in the one spelling that Podium writes, so reading it needs no YAML.
import * as v from "valibot";
import { jsonByLine } from "../json-lines.js";
import { isDay, isTimezone, WEEKDAYS } from "../scoring/calendar.js";
import { DEFAULT_FLOW, type FlowRules, type Rules, type VoidPull } from "../scoring/rules.js";
import { BUILT_IN_SCORE_TYPES, hasAdjustableWeight, scoreTypesWith, weightsOf } from "../scoring/score-types.js";
import { RULES_PATH } from "./paths.js";
import { damageAt, type Files, newerData, parseJson } from "./stored-file.js";

const names = v.array(v.string());
const day = v.pipe(v.string(), v.check(isDay));
const points = v.pipe(v.number(), v.minValue(-1e9), v.maxValue(1e9));

/** An object whose keys people chose. `v.record` would drop one such as "constructor". */
const entriesOf = <Value extends v.GenericSchema>(value: Value) =>
  v.pipe(
    v.custom<object>((input) => typeof input === "object" && input !== null && !Array.isArray(input)),
    v.transform((input) => Object.entries(input)),
    v.array(v.tuple([v.string(), value])),
  );

/** Two different times. */
const HOURS = /^(([01]\d|2[0-3]):[0-5]\d)-(?!\1)(([01]\d|2[0-3]):[0-5]\d|24:00)$/;

const FlowSchema = v.strictObject({
  show: v.boolean(),
  "target-hours": v.pipe(points, v.gtValue(0)),
  workdays: v.pipe(v.array(v.picklist(WEEKDAYS)), v.minLength(1)),
  hours: v.pipe(v.string(), v.regex(HOURS)),
  holidays: v.array(day),
  titles: v.boolean(),
});

const RulesSchema = v.strictObject({
  title: v.string(),
  timezone: v.pipe(v.string(), v.check(isTimezone)),
  "week-starts": v.optional(v.picklist(WEEKDAYS), "mon"),
  top: v.pipe(v.number(), v.integer(), v.minValue(1)),
  since: v.optional(day),
  weights: v.strictObject(
    Object.fromEntries(BUILT_IN_SCORE_TYPES.filter(hasAdjustableWeight).map(({ id }) => [id, points])),
  ),
  labels: entriesOf(points),
  ignore: v.strictObject({ labels: names, players: names }),
  only: v.strictObject({ labels: names, players: names, branches: names }),
  seasons: v.array(v.strictObject({ name: v.string(), from: day, to: day })),
  teams: entriesOf(names),
  awards: v.array(v.strictObject({ player: v.string(), points, date: day, reason: v.string() })),
  void: v.array(v.pipe(v.string(), v.regex(/^[^#]*#\d+$/))),
  "teams-only": v.boolean(),
  /** Format 1 lacks it. */
  flow: v.optional(FlowSchema),
});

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
  const { since = null, weights, labels, teams, "teams-only": teamsOnly, "week-starts": weekStart, ...rest } = json;
  return {
    ...rest,
    since,
    teamsOnly,
    weekStart: WEEKDAYS.indexOf(weekStart),
    flow: json.flow ? flowFrom(json.flow) : DEFAULT_FLOW,
    scoreTypes: scoreTypesWith(weights),
    labels: labels.map(([name, points]) => ({ name, points })),
    teams: teams.map(([name, members]) => ({ name, members })),
    void: json.void.map(voidFrom),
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
    labels: Object.fromEntries(rules.labels.map(({ name, points }) => [name, points])),
    ignore: rules.ignore,
    only: rules.only,
    seasons: rules.seasons,
    teams: Object.fromEntries(rules.teams.map(({ name, members }) => [name, members])),
    awards: rules.awards,
    void: rules.void.map(({ repository, number }) => `${repository ?? ""}#${number}`),
    ...(rules.since !== null && { since: rules.since }),
    "teams-only": rules.teamsOnly,
    flow: flowJson(rules.flow),
  });
