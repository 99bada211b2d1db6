// Catches up on issues, with the same scans as on pull requests.
import { batches } from "../support/batches.js";
import { type CatchUpContext, followScans, type Reading, withRepository } from "./catch-up.js";
import { planChangedIssues } from "./plan.js";
import { Stop } from "./reader.js";
import type { RepositoryInfo, Unreadable } from "./source.js";

const REPOSITORIES_PER_REQUEST = 50;

interface IssueReading {
  readonly reading: Reading;
  /** By the name of each repository whose issues could not all be read. */
  readonly unreadable: ReadonlyMap<string, Unreadable>;
}

const INCOMPLETE_PAGE: Unreadable = { cause: "outage", explanation: "GitHub left some out. Each run tries again." };

/** One request shows which repositories have changed issues, so that the others cost nothing more. */
export async function catchUpOnIssues(
  start: Reading,
  repositories: readonly RepositoryInfo[],
  context: CatchUpContext,
): Promise<IssueReading> {
  let reading = start;
  const unreadable = new Map<string, Unreadable>();
  for (const batch of batches(repositories, REPOSITORIES_PER_REQUEST)) {
    const answers = reading.stop ?? (await context.reader.latestIssueTimes(batch));
    if (answers instanceof Stop) reading = { ...reading, stop: answers };
    const times = answers instanceof Stop ? batch.map((each) => [each, Infinity] as const) : answers;
    for (const [{ id, name }, latest] of times) {
      if (typeof latest !== "number") unreadable.set(name, latest);
      // A scan is planned for issues that were refused or not reached too, so that the board does not pass for complete.
      reading = withRepository(reading, id, (state) =>
        planChangedIssues(state, typeof latest === "number" ? latest : Infinity, context.isDaily),
      );
    }
    reading = await followScans(
      reading,
      batch.filter(({ name }) => !unreadable.has(name)),
      "issues",
      context,
    );
  }
  const hasTriedAll = !reading.stop && context.reader.budget.allowsLongScans;
  for (const { id, name, scans } of hasTriedAll ? reading.repositories : []) {
    const isLeft = repositories.some((each) => each.id === id) && scans.some(({ list }) => list === "issues");
    if (isLeft && !unreadable.has(name)) unreadable.set(name, INCOMPLETE_PAGE);
  }
  return { reading, unreadable };
}
