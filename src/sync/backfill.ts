// Reads what the review flow lacks of pull requests that are already stored. The boards do not wait for any of it.
// It keeps no progress of its own, since each record says whether it has been read.
import { addFacts, findPull, type Ledger, pullsOf, replacePulls } from "../model/ledger.js";
import type { PullRecord } from "../model/records.js";
import type { PullKey, RepositoryInfo } from "../ports.js";
import { KEYS_PER_REQUEST, type Reading, TRIES_PER_RUN } from "./catch-up.js";
import { CHECKPOINT, type Reader, Stop } from "./reader.js";

/** Open pull requests come first, and then the newest. */
export async function backfill(
  start: Reading,
  repositories: readonly RepositoryInfo[],
  wantsTitles: boolean,
  reader: Reader,
): Promise<Reading> {
  if (start.stop) return start;
  const lacksTitle = ({ title, closedAt, author }: PullRecord) =>
    wantsTitles && title === null && closedAt === null && author !== null;
  const isDue = (pull: PullRecord) =>
    lacksTitle(pull) ||
    (pull.timeline.readTo === "unread" && (reader.budget.allowsLongScans || pull.closedAt === null));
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
  const isOpen = ({ repository, number }: PullKey) =>
    !reader.isDone(repository.id, number) && reader.failuresOf(repository.id, number) < TRIES_PER_RUN;
  let { ledger } = start;
  let stop: Stop | undefined;
  for (let keys = due.filter(isOpen); keys.length > 0 && !stop;) {
    const next = keys.slice(0, KEYS_PER_REQUEST);
    const facts = await reader.pulls(next);
    if (facts instanceof Stop) stop = facts;
    else ledger = addFacts(ledger, facts);
    keys = [...next.filter(isOpen), ...keys.slice(KEYS_PER_REQUEST)];
  }
  const done = due.filter(({ repository, number }) => reader.isDone(repository.id, number));
  // Only a checkpoint is passed on. Any other stop leaves the boards whole, and the flow says what it lacks.
  return { ...start, ledger: settle(ledger, done), stop: stop === CHECKPOINT ? stop : undefined };
}

/** One that GitHub no longer returns counts as read, and gets an empty title, so that no later run asks again. */
function settle(ledger: Ledger, done: readonly PullKey[]): Ledger {
  const gone = done
    .flatMap(({ repository, number }) => findPull(ledger, repository.id, number) ?? [])
    .filter(({ source }) => source !== "api");
  const settled = gone.map(({ timeline, ...pull }) => ({
    ...pull,
    title: pull.title ?? "",
    timeline: timeline.readTo === "unread" ? { ...timeline, readTo: "webhooks" as const } : timeline,
  }));
  return replacePulls(ledger, settled);
}
