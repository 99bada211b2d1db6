// Issues as rows.
import * as v from "valibot";
import type { IssueRecord } from "../../ledger/records.js";
import type { RowReader } from "../shards.js";
import { id, integer, time } from "../stored-file.js";
import { commentFromRow, CommentRowSchema, commentToRow } from "./posts.js";

const actor = v.nullable(integer);

const IssueRowSchema = v.strictTuple([
  id,
  actor,
  time,
  time,
  v.nullable(time),
  v.boolean(),
  v.nullable(v.strictTuple([actor, time])),
  v.array(v.string()),
  v.array(CommentRowSchema),
  time,
]);

export const ISSUE_COLUMNS = {
  issue: [
    "number",
    "author",
    "createdAt",
    "updatedAt",
    "closedAt",
    "isCompleted",
    "closer",
    "labels",
    "answers",
    "answersReadTo",
  ],
};

export const issueToRow = (issue: IssueRecord): unknown[] => [
  issue.number,
  issue.author,
  issue.createdAt,
  issue.updatedAt,
  issue.closedAt,
  issue.isCompleted,
  issue.closer && [issue.closer.value, issue.closer.at],
  issue.labels,
  issue.answers.list.map(commentToRow),
  issue.answers.readTo,
];

export const ISSUE_READER: RowReader<v.InferOutput<typeof IssueRowSchema>, IssueRecord> = {
  schema: IssueRowSchema,
  fromRow: (
    [number, author, createdAt, updatedAt, closedAt, isCompleted, closer, labels, answers, readTo],
    repository,
  ) => ({
    ...{ repository, number, author, createdAt, updatedAt, closedAt, isCompleted, labels },
    closer: closer && { value: closer[0], at: closer[1] },
    answers: { readTo, list: answers.map(commentFromRow) },
    source: readTo < updatedAt ? "webhook" : "stored",
  }),
};
