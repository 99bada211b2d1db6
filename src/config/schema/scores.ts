// The keys that shape a game of one's own: `scores`, `boards` and `limits`.
import * as v from "valibot";
import { RESERVED_FILE_NAME } from "../../ledger/file-names.js";
import { type Limit, LIMIT_WINDOWS, TRIGGERS } from "../../ledger/kinds.js";
import { labelKey } from "../names.js";
import type { Mix } from "../rules.js";
import { BUILT_IN_SCORE_TYPES, SCORE_TYPE_NAME, type ScoreType, scoreTypeNamed } from "../score-types.js";
import { key, list, mapOf, section } from "./builders.js";
import * as value from "./values.js";

const MOST_TYPES = 50;
const MOST_BOARDS = 20;
/** A type's name is also that of its board, its badge and its column in a CSV. */
const TAKEN_NAMES = [
  ...["all", "all-time", "month", "last-month", "week", "last-week", "teams"],
  ...["leader", "podium", "podium-dark", "activity", "activity-dark", "contributors"],
  ...["wait", "wait-dark", "median-wait", "waiting"],
  ...["login", "id", "team", "total", "rank", "members", "average"],
];

const TypeName = v.pipe(
  value.text,
  v.regex(SCORE_TYPE_NAME, "is no name for a score type. Use up to 40 letters, digits, _ and -, and give it a title."),
  v.check(
    (name) => !BUILT_IN_SCORE_TYPES.some(({ id }) => labelKey(id) === labelKey(name)),
    "is built in. Set its points under weights, or choose another name.",
  ),
  v.check(
    (name) => !TAKEN_NAMES.includes(name.toLowerCase()) && !RESERVED_FILE_NAME.test(name),
    "is a name that Podium already uses for a board, a file or a column. Choose another.",
  ),
);

const Score = section({
  on: v.optional(
    v.pipe(
      value.oneOf(TRIGGERS),
      v.description(`One of ${TRIGGERS.join(", ")}. Without it, the points come from outside.`),
    ),
  ),
  labels: key(
    list(value.text),
    [],
    "Pays only on a pull request or an issue with one of these. * is any text, and a leading ! leaves out.",
  ),
  weight: key(value.points, 1, "The points for each."),
  title: v.optional(v.pipe(value.text, v.description("The heading of its column, board and badge."))),
});

export const ScoresSchema = v.pipe(
  mapOf(v.optional(Score, {}), "{ deploys: { weight: 2 } }", labelKey, TypeName),
  v.maxSize(MOST_TYPES, `has too many score types. Keep at most ${MOST_TYPES}.`),
);

const Weights = v.pipe(
  mapOf(value.points, "{ shares: 1, complaints: -2 }", labelKey),
  v.check((weights) => [...weights.values()].some(Boolean), "ranks nothing. Give a score type a weight other than 0."),
);

export const BoardsSchema = v.pipe(
  mapOf(Weights, "{ Helpers: { pull_request_reviews_done: 1 } }", (name) => name.toLowerCase()),
  v.maxSize(MOST_BOARDS, `has too many boards. Keep at most ${MOST_BOARDS}.`),
);

const LIMIT = /^([1-9]\d{0,8})(?: ?(?:per |an? |each |every |\/ ?)(day|week|month)| ever| in (?:all|total))?$/i;
const notALimit = value.mustBe("a whole number from 1, such as 10, 3 per day, 5 per week or 20 per month");
const limit = v.pipe(
  v.string(notALimit),
  v.regex(LIMIT, notALimit),
  v.transform((typed) => {
    const [, count, per] = LIMIT.exec(typed.toLowerCase()) ?? [];
    return { count: Number(count), per: LIMIT_WINDOWS.find((window) => window === per) ?? null };
  }),
);

export const LimitsSchema = mapOf(limit, "{ pull_requests_merged: 3 per day }", labelKey);

const idOf = (name: string, types: readonly ScoreType[]) => scoreTypeNamed(name, types)?.id ?? name;

export const boardsFrom = (boards: v.InferOutput<typeof BoardsSchema>, types: readonly ScoreType[]): Mix[] =>
  [...boards].map(([name, weights]) => ({
    name,
    weights: Object.fromEntries([...weights].map(([type, weight]) => [idOf(type, types), weight])),
  }));

export const limitsFrom = (limits: v.InferOutput<typeof LimitsSchema>, types: readonly ScoreType[]): Limit[] =>
  [...limits].map(([type, rest]) => ({ type: idOf(type, types), ...rest }));
