// Format 2's rows are format 3's, without the fields that format 3 added.
import { type PullRecord, SOMEONE } from "../../ledger/records.js";
import type { RowReaders } from "../shards.js";
import { ROW_READERS as LATER_READERS } from "../v3/rows.js";

/** Format 2 took whoever made a merge commit for a co-author. Only the commit shows whether they were one. */
function doubtMerger(pull: PullRecord): PullRecord {
  const { mergedBy, coAuthors } = pull;
  if (mergedBy === null || !coAuthors.includes(mergedBy)) return pull;
  return { ...pull, coAuthors: coAuthors.filter((id) => id !== mergedBy), doubtedCoAuthor: mergedBy };
}

/** Format 2 did not tell erased people apart, which matters for whose turn it is. */
function doubtReviewers(pull: PullRecord): PullRecord {
  const namesSomeone =
    pull.reviews.some(({ author }) => author === SOMEONE) ||
    pull.timeline.events.some(({ kind, person }) => kind === "requested" && person === null);
  return pull.closedAt === null && namesSomeone ? { ...pull, lacks: ["timeline"] } : pull;
}

export const ROW_READERS: RowReaders = {
  ...LATER_READERS,
  pulls: {
    schema: LATER_READERS.pulls.schema,
    fromRow: (row, repository) => doubtReviewers(doubtMerger(LATER_READERS.pulls.fromRow(row, repository))),
  },
};
