// Works out what is left to read of one repository, and records it in the repository's state. It makes no requests.
import { partition } from "es-toolkit";
import { findPull, type Ledger, pullsOf } from "../ledger/ledger.js";
import { fullScanOf, type RepositoryState, restartScans, type Scan } from "../ledger/state.js";
import { MINUTE, type Seconds, WEEK } from "../support/time.js";
import type { Page, RecentPulls } from "./source.js";

/** GitHub lists some pull requests out of order, so one old entry does not end a scan. */
export const OLD_IN_A_ROW = 50;

export const isSamePlace = (a: Scan, b: Scan): boolean =>
  a.list === b.list && a.order === b.order && a.cursor === b.cursor;

const numbersIn = (listed: Page["listed"]) => listed.map(({ number }) => number);

/** Two scans at the same cursor are merged into one, with the earlier of their ends. */
function addScan(repository: RepositoryState, scan: Scan): RepositoryState {
  const existing = repository.scans.find((each) => isSamePlace(each, scan));
  if (!existing) return { ...repository, scans: [...repository.scans, scan] };
  const joined = { ...existing, until: Math.min(existing.until, scan.until) };
  return { ...repository, scans: repository.scans.map((each) => (each === existing ? joined : each)) };
}

export function addUnread(repository: RepositoryState, numbers: readonly number[]): RepositoryState {
  const known = new Set([...repository.unread, ...repository.failed]);
  return {
    ...repository,
    unread: [...new Set([...numbers.filter((number) => !known.has(number)), ...repository.unread])],
  };
}

/** Counts consecutive pull requests that are older than `until`, up to OLD_IN_A_ROW. `before` is the last page's count. */
export function oldInARow({ listed }: Page, until: Seconds, before = 0): number {
  return listed.reduce((run, { sortedAt }) => (run >= OLD_IN_A_ROW ? run : sortedAt < until ? run + 1 : 0), before);
}

const lookBack = (isDaily: boolean) => (isDaily ? WEEK : MINUTE);

/** Adds what the recent pull requests show to be missing. */
export function plan(
  repository: RepositoryState,
  recent: RecentPulls,
  ledger: Ledger,
  isDaily: boolean,
): RepositoryState {
  const planned =
    repository.fullScanAt === null
      ? { ...restartScans(repository), fullScanAt: recent.at }
      : planChanges(repository, recent, ledger, repository.caughtUpAt - lookBack(isDaily));
  // If the list is complete, read by number instead of scanning, so that small repositories can share a request.
  const [ofPulls, ofIssues] = partition(planned.scans, ({ list }) => list === "pulls");
  const replacesScans = recent.next === null && !recent.hasGaps && ofPulls.length > 0;
  const shortened = replacesScans ? addUnread({ ...planned, scans: ofIssues }, numbersIn(recent.listed)) : planned;
  // A racing run may have saved a later caughtUpAt. Move it back, since this run's records are only as fresh as its list.
  return { ...addUnread(shortened, unconfirmed(ledger, repository.id, recent.at)), caughtUpAt: recent.at };
}

function planChanges(
  repository: RepositoryState,
  recent: RecentPulls,
  ledger: Ledger,
  until: Seconds,
): RepositoryState {
  const stale = recent.listed.filter(({ number, sortedAt }) => {
    const known = findPull(ledger, repository.id, number);
    return !known || known.updatedAt < sortedAt || known.source === "webhook" || sortedAt >= until;
  });
  const planned = addUnread(repository, numbersIn(stale));
  if (recent.hasGaps) return addScan(planned, { list: "pulls", order: "updated", cursor: null, until, read: 0 });
  const reachesOldOnes = recent.next === null || oldInARow(recent, until) >= OLD_IN_A_ROW;
  return reachesOldOnes
    ? planned
    : addScan(planned, { list: "pulls", order: "updated", cursor: recent.next, until, read: 0 });
}

/** The pull requests that are known only from a webhook. After a week, stop asking the API for them. */
const unconfirmed = (ledger: Ledger, repository: number, now: Seconds): number[] =>
  pullsOf(ledger, repository)
    .filter(({ source, updatedAt, isGone }) => source === "webhook" && !isGone && updatedAt > now - WEEK)
    .map(({ number }) => number);

/** Replaces `scan` by `next`, which is undefined at its end, and notes what the page listed. */
export function afterPage(
  repository: RepositoryState,
  scan: Scan,
  page: Page,
  next: Scan | undefined,
): RepositoryState {
  const others = { ...repository, scans: repository.scans.filter((each) => !isSamePlace(each, scan)) };
  const moved = addUnread(next ? addScan(others, next) : others, scan.list === "pulls" ? numbersIn(page.listed) : []);
  if (!page.hasGaps) return moved;
  // The scan continues, and a second, short scan is added so that this page is tried again.
  const times = page.listed.map(({ sortedAt }) => sortedAt);
  const until = times.length > 0 ? Math.max(scan.until, Math.min(...times)) : scan.until;
  return addScan(moved, { ...scan, until, read: 0 });
}

/** Plans a scan of all the issues, unless there has been one, or the repository is known from webhooks alone. */
export function planAllIssues(repository: RepositoryState): RepositoryState {
  const { fullScanAt, issuesCaughtUpAt, caughtUpAt } = repository;
  if (fullScanAt === null || issuesCaughtUpAt !== null) return repository;
  return { ...addScan(repository, fullScanOf("issues")), issuesCaughtUpAt: caughtUpAt };
}

/** `latest` is when the repository's most recently updated issue changed. */
export function planChangedIssues(repository: RepositoryState, latest: Seconds, isDaily: boolean): RepositoryState {
  const { issuesCaughtUpAt, caughtUpAt } = repository;
  if (issuesCaughtUpAt === null) return planAllIssues(repository);
  const until = issuesCaughtUpAt - lookBack(isDaily);
  const planned =
    latest < until
      ? repository
      : addScan(repository, { list: "issues", order: "updated", cursor: null, until, read: 0 });
  return { ...planned, issuesCaughtUpAt: caughtUpAt };
}

export const withoutIssueScans = (repository: RepositoryState): RepositoryState => ({
  ...repository,
  issuesCaughtUpAt: null,
  scans: repository.scans.filter(({ list }) => list === "pulls"),
});
