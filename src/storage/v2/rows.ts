// Format 2's rows are format 3's, without the fields that format 3 added.
import { type PullRecord, SOMEONE } from "../../ledger/records.js";
import type { RowReaders } from "../shards.js";
import { ROW_READERS as LATER_READERS } from "../v3/rows.js";

/** Format 2 stored whoever made a merge commit as a co-author. Only reading the commit again shows if that is right. */
function doubtMerger(pull: PullRecord): PullRecord {
  const { mergedBy, coAuthors } = pull;
  if (mergedBy === null || !coAuthors.includes(mergedBy)) return pull;
  return { ...pull, coAuthors: coAuthors.filter((id) => id !== mergedBy), doubtedCoAuthor: mergedBy };
}

/** Format 2 gave all erased people one id. Whose turn it is depends on telling them apart, so read the timeline again. */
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
