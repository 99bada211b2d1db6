// Format 1's rows. They have no timeline, so each pull request is marked for that to be read.
import * as v from "valibot";
import type { PullRecord } from "../../ledger/records.js";
import { PERSON_READER } from "../rows.js";
import type { RowReaders } from "../shards.js";
import { id, time } from "../stored-file.js";
import { OldReviewRowSchema, pullFromOldRow } from "../v2/rows.js";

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
  v.array(OldReviewRowSchema),
]);

function pullFromRow(row: v.InferOutput<typeof PullRowSchema>, repository: number): PullRecord {
  const [number, author, createdAt, updatedAt, closedAt, mergedAt, base, labels, assignees, source, reviews] = row;
  const more = {
    assignees,
    // This format kept assignees only for Copilot's pull requests.
    bot: assignees.length > 0 ? "copilot-swe-agent" : undefined,
    webhook: source === "webhook" || undefined,
    readTo: source === "webhook" ? "webhooks" : "unread",
  } as const;
  return pullFromOldRow(
    [number, author, createdAt, updatedAt, null, closedAt, mergedAt, null, base, labels, reviews, [], more],
    repository,
  );
}

export const ROW_READERS: RowReaders = {
  pulls: { schema: PullRowSchema, fromRow: pullFromRow },
  people: PERSON_READER,
  points: { schema: v.never(), fromRow: (row: never) => row },
};
