// The parts of a shard's rows that every format shares. Rows are arrays, which are half the size of objects.
import * as v from "valibot";
import { FILE_LOGIN } from "../ledger/file-names.js";
import type { Person, Review, Verdict } from "../ledger/records.js";
import type { Published } from "../ledger/state.js";
import type { RowReader } from "./shards.js";
import { id, integer, time } from "./stored-file.js";

const LETTERS = { approved: "A", changes_requested: "R", commented: "C", dismissed: "D" } as const;
const VERDICTS = { A: "approved", R: "changes_requested", C: "commented", D: "dismissed" } satisfies Record<
  (typeof LETTERS)[Verdict],
  Verdict
>;

export const ReviewRowSchema = v.strictTuple([id, v.nullable(integer), v.picklist(Object.values(LETTERS)), time]);
type ReviewRow = v.InferOutput<typeof ReviewRowSchema>;

export const reviewToRow = ({ id, author, verdict, submittedAt }: Review): ReviewRow => [
  id,
  author,
  LETTERS[verdict],
  submittedAt,
];

export const reviewFromRow = ([id, author, letter, submittedAt]: ReviewRow): Review => ({
  id,
  author,
  verdict: VERDICTS[letter],
  submittedAt,
});

export const fileName = v.pipe(v.string(), v.regex(FILE_LOGIN));

export const publishedToRow = ([name, { account, checksums }]: [string, Published]): unknown => [
  name,
  account,
  checksums,
];

export const PUBLISHED_READER: RowReader<[string, number | null, string[]], [string, Published]> = {
  schema: v.strictTuple([fileName, v.nullable(id), v.array(v.string())]),
  fromRow: ([name, account, checksums]) => [name, { account, checksums }],
};

export const personToRow = ({ id, login, seenAt }: Person): unknown => [id, login, seenAt];

export const PERSON_READER: RowReader<[number, string, number], Person> = {
  schema: v.strictTuple([id, v.string(), time]),
  fromRow: ([id, login, seenAt]) => ({ id, login, seenAt, source: "stored" }),
};
