// Format 1's rows. They have no timeline, so each pull request is marked for that to be read.
import * as v from "valibot";
import type { PullRecord } from "../../ledger/records.js";
import { PERSON_READER, reviewFromRow, ReviewRowSchema } from "../rows.js";
import type { RowReaders } from "../shards.js";
import { id, time } from "../stored-file.js";

const PullRowSchema = v.strictTuple([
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

function pullFromRow(row: v.InferOutput<typeof PullRowSchema>, repository: number): PullRecord {
  const [number, author, createdAt, updatedAt, closedAt, mergedAt, base, labels, assignees, source, reviews] = row;
  return {
    repository,
    number,
    author,
    // This format kept the assignees of Copilot's pull requests alone.
    bot: assignees.length > 0 ? "copilot-swe-agent" : null,
    assignees,
    title: null,
    isDraft: false,
    createdAt,
    updatedAt,
    lastCommitAt: null,
    closedAt,
    mergedAt,
    mergedBy: null,
    coAuthors: [],
    doubtedCoAuthor: null,
    base,
    labels,
    reviews: reviews.map(reviewFromRow),
    timeline: { readTo: source === "webhook" ? "webhooks" : "unread", events: [] },
    lacks: [],
    isGone: false,
    source: source === "webhook" ? "webhook" : "stored",
  };
}

export const ROW_READERS: RowReaders = {
  pulls: { schema: PullRowSchema, fromRow: pullFromRow },
  people: PERSON_READER,
  points: { schema: v.never(), fromRow: (row: never) => row },
};
