// Reads the missing details of stored pull requests. The boards count as complete without them.
// No progress is stored, since each record says what it lacks.
import { addFacts, pullsOf } from "../ledger/ledger.js";
import type { Detail, PullRecord } from "../ledger/records.js";
import type { Part, RepositoryInfo } from "./source.js";
import { KEYS_PER_REQUEST, type Reading, TRIES_PER_RUN } from "./catch-up.js";
import { CHECKPOINT, type Reader, Stop } from "./reader.js";

const PARTS_OF: Record<Detail, readonly Part[]> = {
  timeline: ["timeline", "lastCommit"],
  assignees: ["assignees"],
  mergeCommit: ["mergeCommit", "mergedBy"],
};

/** For each gap in a record, the parts that would fill it. */
function gapsIn(pull: PullRecord, wantsTitles: boolean): (readonly Part[])[] {
  const gaps = pull.lacks.map((detail) => PARTS_OF[detail]);
  if (pull.timeline.readTo === "unread") gaps.push(["timeline"]);
  if (pull.doubtedCoAuthor !== null) gaps.push(["mergeCommit"]);
  if (wantsTitles && pull.title === null && pull.closedAt === null && pull.author !== null) gaps.push(["title"]);
  return gaps;
}

/** Open pull requests come first, and then the newest. */
export async function backfill(
  start: Reading,
  repositories: readonly RepositoryInfo[],
  wantsTitles: boolean,
  reader: Reader,
): Promise<Reading> {
  if (start.stop) return start;
  const isDue = (pull: PullRecord) =>
    !pull.isGone && (reader.budget.allowsLongScans || pull.closedAt === null) && gapsIn(pull, wantsTitles).length > 0;
  const due = repositories
    .flatMap((repository) =>
      pullsOf(start.ledger, repository.id)
        .filter(isDue)
        .map((pull) => ({ repository, number: pull.number, pull })),
    )
    .sort(
      (a, b) =>
        Number(a.pull.closedAt !== null) - Number(b.pull.closedAt !== null) || b.pull.createdAt - a.pull.createdAt,
    );
  const isPending = (key: (typeof due)[number]) =>
    !reader.isDone(key.repository.id, key.number) &&
    reader.failuresOf(key.repository.id, key.number) < TRIES_PER_RUN &&
    gapsIn(key.pull, wantsTitles).some((parts) => reader.asksFor(key, parts));
  let { ledger } = start;
  let stop: Stop | undefined;
  for (let keys = due.filter(isPending); keys.length > 0 && !stop; keys = keys.filter(isPending)) {
    const facts = await reader.pulls(keys.slice(0, KEYS_PER_REQUEST));
    if (facts instanceof Stop) stop = facts;
    else ledger = addFacts(ledger, facts);
  }
  // Pass on only a checkpoint. After any other stop the boards are still complete, and the flow reports its own gaps.
  return { ...start, ledger, stop: stop === CHECKPOINT ? stop : undefined };
}
