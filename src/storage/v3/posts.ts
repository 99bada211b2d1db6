// Reviews and comments as rows. Most need only their first few places, so trailing defaults are left out.
import { invert } from "es-toolkit";
import * as v from "valibot";
import {
  type Body,
  type Comment,
  isUnread,
  PLAIN_BODY,
  type Review,
  type TypedVerdict,
  type Verdict,
} from "../../ledger/records.js";
import type { Seconds } from "../../support/time.js";
import { id, integer, time } from "../stored-file.js";

const LETTERS = { approved: "A", changes_requested: "R", commented: "C", dismissed: "D" } as const;
const TYPED_LETTERS = { approved: "A", changes_requested: "R", commented: "C", withdrawn: "W" } as const;
const VERDICTS = invert<Verdict, (typeof LETTERS)[Verdict]>(LETTERS);
const TYPED = invert<TypedVerdict, (typeof TYPED_LETTERS)[TypedVerdict]>(TYPED_LETTERS);

export const verdictLetter = v.picklist(Object.values(LETTERS));

const BODY_PLACES = [
  v.optional(v.nullable(v.picklist(Object.values(TYPED_LETTERS)))),
  v.optional(time),
  v.optional(v.nullable(time)),
] as const;

export const ReviewRowSchema = v.strictTuple([
  id,
  v.nullable(integer),
  verdictLetter,
  time,
  v.optional(id),
  ...BODY_PLACES,
]);
export const CommentRowSchema = v.strictTuple([id, v.nullable(integer), time, ...BODY_PLACES]);

export type ReviewRow = v.InferOutput<typeof ReviewRowSchema>;
type CommentRow = v.InferOutput<typeof CommentRowSchema>;

const BODY_COLUMNS = ["typedVerdict", "editedAt", "readAs"];
export const POST_COLUMNS = {
  review: ["id", "author", "verdict", "submittedAt", "inlineComments", ...BODY_COLUMNS],
  comment: ["id", "author", "createdAt", ...BODY_COLUMNS],
};

function bodyToRow(body: Body): unknown[] {
  const { verdict, editedAt, readAs } = body;
  const letter = verdict && TYPED_LETTERS[verdict];
  if (isUnread(body)) return [letter, editedAt, readAs];
  return editedAt > 0 ? [letter, editedAt] : letter ? [letter] : [];
}

const bodyFromRow = (letter: CommentRow[3] = null, editedAt = 0, readAs: Seconds | null = editedAt): Body =>
  letter === null && editedAt === 0 && readAs === 0
    ? PLAIN_BODY
    : { verdict: letter && TYPED[letter], editedAt, readAs };

export function reviewToRow({ id, author, verdict, submittedAt, inlineComments, body }: Review): unknown[] {
  const [row, rest] = [[id, author, LETTERS[verdict], submittedAt], bodyToRow(body)];
  return inlineComments === 0 && rest.length === 0 ? row : [...row, inlineComments, ...rest];
}

export const reviewFromRow = (row: ReviewRow): Review => ({
  id: row[0],
  author: row[1],
  verdict: VERDICTS[row[2]],
  submittedAt: row[3],
  inlineComments: row[4] ?? 0,
  body: bodyFromRow(row[5], row[6], row[7]),
});

export const commentToRow = ({ id, author, createdAt, body }: Comment): unknown[] => [
  id,
  author,
  createdAt,
  ...bodyToRow(body),
];

export const commentFromRow = (row: CommentRow): Comment => ({
  id: row[0],
  author: row[1],
  createdAt: row[2],
  body: bodyFromRow(row[3], row[4], row[5]),
});
