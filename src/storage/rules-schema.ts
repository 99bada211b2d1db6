// The shape of ledger/rules.json. A key is optional if an earlier Podium did not write it.
import * as v from "valibot";
import { BUILT_IN_SCORE_TYPES, hasAdjustableWeight, SCORE_TYPE_NAME } from "../config/score-types.js";
import { TEAM_RANKINGS, TRIGGERS } from "../ledger/kinds.js";
import { isDay, WEEKDAYS } from "../support/calendar.js";
import { isTimezone } from "../support/time-zones.js";

const names = v.array(v.string());
const day = v.pipe(v.string(), v.check(isDay));
const points = v.pipe(v.number(), v.minValue(-1e9), v.maxValue(1e9));

/** An object whose keys people chose. `v.record` would drop one such as "constructor". */
const entriesOf = <Value extends v.GenericSchema>(value: Value, key: v.GenericSchema<string> = v.string()) =>
  v.pipe(
    v.custom<object>((input) => typeof input === "object" && input !== null && !Array.isArray(input)),
    v.transform((input) => Object.entries(input)),
    v.array(v.tuple([key, value])),
  );

/** Two different times. */
const HOURS = /^(([01]\d|2[0-3]):[0-5]\d)-(?!\1)(([01]\d|2[0-3]):[0-5]\d|24:00)$/;

export const FlowSchema = v.strictObject({
  show: v.boolean(),
  "target-hours": v.pipe(points, v.gtValue(0)),
  workdays: v.pipe(v.array(v.picklist(WEEKDAYS)), v.minLength(1)),
  hours: v.pipe(v.string(), v.regex(HOURS)),
  holidays: v.array(day),
  titles: v.boolean(),
});

const pull = v.pipe(v.string(), v.regex(/^[^#]*#\d+$/));
const moment = v.pipe(
  v.string(),
  v.check((text) => isDay(text.slice(0, 10)) && /^( ([01]\d|2[0-3]):[0-5]\d| 24:00)?$/.test(text.slice(10))),
);

export const SeasonSchema = v.strictObject({
  name: v.string(),
  from: moment,
  to: moment,
  "merged-by": v.optional(day),
  final: v.optional(day),
});

const ownName = v.pipe(v.string(), v.regex(SCORE_TYPE_NAME), v.notValues(BUILT_IN_SCORE_TYPES.map(({ id }) => id)));

const ScoreSchema = v.strictObject({
  on: v.optional(v.picklist(TRIGGERS)),
  labels: names,
  weight: points,
  title: v.string(),
});

export const RulesSchema = v.strictObject({
  title: v.string(),
  timezone: v.pipe(v.string(), v.check(isTimezone)),
  "week-starts": v.optional(v.picklist(WEEKDAYS), "mon"),
  top: v.pipe(v.number(), v.integer(), v.minValue(1)),
  since: v.optional(day),
  weights: v.strictObject(
    Object.fromEntries(BUILT_IN_SCORE_TYPES.filter(hasAdjustableWeight).map(({ id }) => [id, points])),
  ),
  scores: v.optional(entriesOf(ScoreSchema, ownName), {}),
  boards: v.optional(entriesOf(entriesOf(points)), {}),
  limits: v.optional(entriesOf(v.pipe(v.string(), v.regex(/^[1-9]\d*( per (day|week|month))?$/))), {}),
  labels: entriesOf(points),
  ignore: v.strictObject({ labels: names, players: names }),
  only: v.strictObject({ labels: names, players: names, branches: names }),
  seasons: v.array(SeasonSchema),
  featured: v.optional(v.string()),
  "accepted-by": v.optional(v.union([v.literal("anyone"), names])),
  teams: entriesOf(names),
  "team-ranking": v.optional(v.picklist(TEAM_RANKINGS), "total"),
  aliases: v.optional(entriesOf(names), {}),
  unranked: v.optional(names, []),
  agents: v.optional(names, []),
  "merged-labels": v.optional(names, []),
  awards: v.array(v.strictObject({ player: v.string(), points, date: day, reason: v.string() })),
  void: v.array(v.union([pull, v.strictObject({ pull, reason: v.string() })])),
  "teams-only": v.boolean(),
  pages: v.optional(v.boolean(), false),
  flow: v.optional(FlowSchema),
});
