// A record as it stands on one line of a shard. Lists in place of objects halve what every run downloads.
import * as v from "valibot";
import { type Person, type PullRecord, STORED, type Verdict, WEBHOOK } from "./records.js";
import { whole } from "./state.js";

const LETTERS = { approved: "A", changes_requested: "R", commented: "C", dismissed: "D" } as const;
const VERDICTS = { A: "approved", R: "changes_requested", C: "commented", D: "dismissed" } satisfies Record<
  (typeof LETTERS)[Verdict],
  Verdict
>;

const orNull = v.nullable(whole);
const ReviewRowSchema = v.strictTuple([whole, orNull, v.picklist(Object.values(LETTERS)), whole]);

export const PullRowSchema = v.strictTuple([
  whole,
  orNull,
  whole,
  whole,
  orNull,
  orNull,
  v.string(),
  v.array(v.string()),
  v.array(whole),
  v.picklist(["api", "webhook"]),
  v.array(ReviewRowSchema),
]);
export const PersonRowSchema = v.strictTuple([whole, v.string(), whole]);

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

export type PullRow = v.InferOutput<typeof PullRowSchema>;
export type PersonRow = v.InferOutput<typeof PersonRowSchema>;

export const pullToRow = (pull: PullRecord): PullRow => [
  pull.number,
  pull.author,
  pull.createdAt,
  pull.updatedAt,
  pull.closedAt,
  pull.mergedAt,
  pull.base,
  [...pull.labels],
  [...pull.operators],
  pull.authority === WEBHOOK ? "webhook" : "api",
  pull.reviews.map(({ id, author, verdict, submittedAt }) => [id, author, LETTERS[verdict], submittedAt]),
];

// Indexing, because destructuring a list is several times slower before the code is warm.
export const pullFromRow = (repository: number, row: PullRow): PullRecord => ({
  repository,
  number: row[0],
  author: row[1],
  createdAt: row[2],
  updatedAt: row[3],
  closedAt: row[4],
  mergedAt: row[5],
  base: row[6],
  labels: row[7],
  operators: row[8],
  authority: row[9] === "webhook" ? WEBHOOK : STORED,
  reviews: row[10].map((each) => ({ id: each[0], author: each[1], verdict: VERDICTS[each[2]], submittedAt: each[3] })),
});

export const personToRow = ({ id, login, seenAt }: Person): PersonRow => [id, login, seenAt];

export const personFromRow = (row: PersonRow): Person => ({
  id: row[0],
  login: row[1],
  seenAt: row[2],
  authority: STORED,
});
