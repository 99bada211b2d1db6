// Reads the missing details of stored pull requests. The boards count as complete without them.
// No progress is stored, since each record says what it lacks.
import { canHaveTitle, hasUnreadBodies } from "../ledger/details.js";
import { addFacts, pullsOf } from "../ledger/ledger.js";
import type { PullRecord } from "../ledger/records.js";
import { KEYS_PER_REQUEST, readBodies, type Reading, TRIES_PER_RUN } from "./catch-up.js";
import { CHECKPOINT, type Reader, Stop } from "./reader.js";
import { BODIES_PER_REQUEST, type Part, type RepositoryInfo } from "./source.js";

/** The parts that a record lacks. */
function gapsIn(pull: PullRecord, wantsTitles: boolean): Part[] {
  const gaps: Part[] = [...pull.lacks];
  if (pull.timeline.readTo === "unread") gaps.push("timeline");
  if (pull.doubtedCoAuthor !== null) gaps.push("mergeCommit");
  if (pull.source !== "webhook" && hasUnreadBodies(pull)) gaps.push("bodies");
  if (wantsTitles && pull.title === null && canHaveTitle(pull)) gaps.push("title");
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
    gapsIn(key.pull, wantsTitles).some((part) => reader.asksFor(key, part));
  let reading = start;
  for (let keys = nextKeys(due, isPending); keys.length > 0 && !reading.stop; keys = nextKeys(due, isPending)) {
    const facts = await reader.pulls(keys);
    if (facts instanceof Stop) reading = { ...reading, stop: facts };
    else
      reading = await readBodies({ ...reading, ledger: addFacts(reading.ledger, facts) }, reader, BODIES_PER_REQUEST);
  }
  // Pass on only a checkpoint. After any other stop the boards are still complete, and the flow reports its own gaps.
  return { ...reading, stop: reading.stop === CHECKPOINT ? CHECKPOINT : undefined };
}

/** The first keys that are still pending. It looks no further, since after an upgrade every pull request is due. */
function nextKeys<Key>(due: readonly Key[], isPending: (key: Key) => boolean): Key[] {
  const keys: Key[] = [];
  for (const key of due) if (isPending(key) && keys.push(key) === KEYS_PER_REQUEST) break;
  return keys;
}
