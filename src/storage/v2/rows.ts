// Format 2's rows of pull requests. Each is converted to format 3's, so that a field which is added there gets its default here.
import * as v from "valibot";
import { type PullRecord, SOMEONE } from "../../ledger/records.js";
import type { RowReaders } from "../shards.js";
import { id, integer, time } from "../stored-file.js";
import { type ReviewRow, verdictLetter } from "../v3/posts.js";
import { EventRowSchema, pullFromRow, RareSchema, ROW_READERS as LATER_READERS } from "../v3/rows.js";

export const OldReviewRowSchema = v.strictTuple([id, v.nullable(integer), verdictLetter, time]);

const PullRowSchema = v.strictTuple([
  id,
  v.nullable(id),
  time,
  time,
  v.nullable(time),
  v.nullable(time),
  v.nullable(time),
  v.nullable(integer),
  v.string(),
  v.array(v.string()),
  v.array(OldReviewRowSchema),
  v.array(EventRowSchema),
  v.pick(RareSchema, ["webhook", "draft", "title", "bot", "assignees", "coAuthors", "readTo"]),
]);

const withBodyUnread = ([id, author, letter, at]: v.InferOutput<typeof OldReviewRowSchema>): ReviewRow => [
  id,
  author,
  letter,
  at,
  0,
  null,
  0,
  letter === "C" ? null : 0,
];

export function pullFromOldRow(row: v.InferOutput<typeof PullRowSchema>, repository: number): PullRecord {
  const [
    number,
    author,
    createdAt,
    updatedAt,
    lastCommitAt,
    closedAt,
    mergedAt,
    mergedBy,
    base,
    labels,
    reviews,
    events,
    rare,
  ] = row;
  const more = { ...rare, commentsReadTo: 0 };
  const pull = pullFromRow(
    [
      number,
      author,
      createdAt,
      updatedAt,
      closedAt,
      mergedAt,
      mergedBy,
      base,
      labels,
      null,
      reviews.map(withBodyUnread),
      [],
      events,
      more,
    ],
    repository,
  );
  const commits =
    lastCommitAt === null || closedAt !== null ? [] : [{ date: lastCommitAt, at: lastCommitAt, author: SOMEONE }];
  return doubtMerger({ ...pull, commits });
}

/** Format 2 stored whoever made a merge commit as a co-author. Only reading the commit again shows if that is right. */
function doubtMerger(pull: PullRecord): PullRecord {
  const { mergedBy, coAuthors } = pull;
  if (mergedBy === null || !coAuthors.includes(mergedBy)) return pull;
  return { ...pull, coAuthors: coAuthors.filter((id) => id !== mergedBy), doubtedCoAuthor: mergedBy };
}

export const ROW_READERS: RowReaders = { ...LATER_READERS, pulls: { schema: PullRowSchema, fromRow: pullFromOldRow } };
