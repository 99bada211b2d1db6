// Reads the details that are lacking of pull requests that are already stored. The boards do not wait for any of it.
// It keeps no progress of its own, since each record says whether it has been read.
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
  const isOpen = (key: (typeof due)[number]) =>
    !reader.isDone(key.repository.id, key.number) &&
    reader.failuresOf(key.repository.id, key.number) < TRIES_PER_RUN &&
    gapsIn(key.pull, wantsTitles).some((parts) => reader.asksFor(key, parts));
  let { ledger } = start;
  let stop: Stop | undefined;
  for (let keys = due.filter(isOpen); keys.length > 0 && !stop; keys = keys.filter(isOpen)) {
    const facts = await reader.pulls(keys.slice(0, KEYS_PER_REQUEST));
    if (facts instanceof Stop) stop = facts;
    else ledger = addFacts(ledger, facts);
  }
  // Only a checkpoint is passed on. Any other stop leaves the boards whole, and the flow says what it lacks.
  return { ...start, ledger, stop: stop === CHECKPOINT ? stop : undefined };
}
