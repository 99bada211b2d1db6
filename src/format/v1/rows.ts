// A record as it stands on one line of a shard. Lists in place of objects halve what every run downloads.
import * as v from "valibot";
import type { Person, PullRecord, Verdict } from "../../model/records.js";
import { integer, time } from "../stored-file.js";

const LETTERS = { approved: "A", changes_requested: "R", commented: "C", dismissed: "D" } as const;
const VERDICTS = { A: "approved", R: "changes_requested", C: "commented", D: "dismissed" } satisfies Record<
  (typeof LETTERS)[Verdict],
  Verdict
>;

const id = v.pipe(integer, v.minValue(0));
const ReviewRowSchema = v.strictTuple([id, v.nullable(id), v.picklist(Object.values(LETTERS)), time]);

export const PullRowSchema = v.strictTuple([
  id,
  v.nullable(id),
  time,
  time,
  v.nullable(time),
  v.nullable(time),
  v.string(),
  v.array(v.string()),
  v.array(id),
  v.picklist(["api", "webhook"]),
  v.array(ReviewRowSchema),
]);
export const PersonRowSchema = v.strictTuple([id, v.string(), time]);

/** What each place in a row holds. */
export const COLUMNS = {
  pull: [
    "number",
    "author",
    "createdAt",
    "updatedAt",
    "closedAt",
    "mergedAt",
    "base",
    "labels",
    "operators",
    "source",
    "reviews",
  ],
  review: ["id", "author", "verdict", "submittedAt"],
  person: ["id", "login", "seenAt"],
};

type PullRow = v.InferOutput<typeof PullRowSchema>;
type PersonRow = v.InferOutput<typeof PersonRowSchema>;

export const pullToRow = (pull: PullRecord): PullRow => [
  pull.number,
  pull.author,
  pull.createdAt,
  pull.updatedAt,
  pull.closedAt,
  pull.mergedAt,
  pull.base,
  [...pull.labels],
  [...pull.agentAssignees],
  pull.source === "webhook" ? "webhook" : "api",
  pull.reviews.map(({ id, author, verdict, submittedAt }) => [id, author, LETTERS[verdict], submittedAt]),
];

export function pullFromRow(repository: number, row: PullRow): PullRecord {
  const [number, author, createdAt, updatedAt, closedAt, mergedAt, base, labels, agentAssignees, source, reviews] = row;
  return {
    repository,
    number,
    author,
    createdAt,
    updatedAt,
    closedAt,
    mergedAt,
    base,
    labels,
    agentAssignees,
    reviews: reviews.map(([id, author, letter, submittedAt]) => ({
      id,
      author,
      verdict: VERDICTS[letter],
      submittedAt,
    })),
    source: source === "webhook" ? "webhook" : "stored",
  };
}

export const personToRow = ({ id, login, seenAt }: Person): PersonRow => [id, login, seenAt];

export const personFromRow = ([id, login, seenAt]: PersonRow): Person => ({ id, login, seenAt, source: "stored" });
