// What Podium remembers from one run to the next.
import type { FinalResult } from "./finals.js";
import { EMPTY_LEDGER, type Ledger } from "./ledger.js";
import type { ConfigLogins } from "./logins.js";
import { DAY, type Seconds } from "../support/time.js";

/** A walk down a repository's pull requests or issues that has not reached its end. */
export interface Scan {
  readonly list: "pulls" | "issues";
  readonly order: "created" | "updated";
  readonly cursor: string | null;
  /** The scan ends when the list gets older than this. */
  readonly until: Seconds;
  /** How many it has passed. */
  readonly read: number;
}

export interface RepositoryState {
  readonly id: number;
  readonly name: string;
  /** So that a config can go on using a name after a rename. */
  readonly formerNames: readonly string[];
  readonly counted: boolean;
  readonly isArchived: boolean;
  /** The last attempt to read the repository failed. */
  readonly lost: boolean;
  /** When the latest scan of all history began. Null if a scan is still to begin. */
  readonly fullScanAt: Seconds | null;
  /** Every change before this time is in the ledger, unless `scans`, `unread` or `failed` still covers it. */
  readonly caughtUpAt: Seconds;
  /** The same for its issues. Null until a scan of all of them is planned. */
  readonly issuesCaughtUpAt: Seconds | null;
  readonly scans: readonly Scan[];
  /** Pull request numbers that must be read. */
  readonly unread: readonly number[];
  /** Pull request numbers that GitHub could not return. They are tried last, so that they do not delay the rest. */
  readonly failed: readonly number[];
}

/** How far GitHub has been read. */
export interface Progress {
  /** The last daily scan, which looks a week back. */
  readonly deepScanAt: Seconds;
  /** Set when a run ends before it has reached every repository. The round ends once all are caught up to this time. */
  readonly roundStartedAt: Seconds | null;
  /** The config's repository names and patterns for which nothing has ever been read. */
  readonly neverRead: readonly string[];
  /** When the current outage first kept a run from reading everything. Null if there is no outage. */
  readonly outageSince: Seconds | null;
  /** Someone was let in during a scan. All history is read again once that scan has ended. */
  readonly owesRescan: boolean;
  /** Sorted by id. */
  readonly repositories: readonly RepositoryState[];
}

/** How far an effect has got, such as the last week of a service's digests, and which run took it that far. */
export interface Mark {
  readonly value: string;
  readonly run: string;
}

/** By the key of each effect. */
export type Marks = Readonly<Record<string, Mark>>;

export interface Published {
  readonly account: number | null;
  /** The badge's checksum, then the page's if any. Empty if the folders hold other files too, and so must be listed. */
  readonly checksums: readonly string[];
}

export interface State {
  /** The repository that holds the config, and that this data belongs to. */
  readonly host: { readonly id: number; readonly name: string; readonly server: string };
  readonly installedAt: Seconds;
  /** The config that the data was last written with. Its path is null in a local folder, or if an older format lacks it. */
  readonly config: { readonly path: string | null; readonly teamsOnly: boolean };
  readonly ledger: Ledger;
  /** Sorted by their dates. A result stays when its season leaves the config, in case that was a mistake. */
  readonly finals: readonly FinalResult[];
  /** The hash of the name of each file of outside points, in the order in which they were first added. */
  readonly sheets: readonly string[];
  readonly progress: Progress;
  readonly done: Marks;
  readonly logins: ConfigLogins;
  /** The last known members of each GitHub team, by `ORG/TEAM`. */
  readonly teamMembers: ReadonlyMap<string, readonly number[]>;
  /** The accounts whose status on GitHub last said that they are busy. Sorted. */
  readonly busy: readonly number[];
  /** The players' badges and pages that Podium wrote, by file name. */
  readonly published: ReadonlyMap<string, Published>;
  /** The names of the badges that Podium wrote for the top ten and for the config's own score types. */
  readonly typeBadges: readonly string[];
  /** The checksum of each file that Podium wrote for GitHub Pages, by its path. */
  readonly siteFiles: Readonly<Record<string, string>>;
}

/** The host of a game that has outside points alone. */
export const NO_HOST = { id: 0, name: "", isPrivate: false };

export const newState = (host: State["host"], now: Seconds): State => ({
  host,
  installedAt: now,
  config: { path: null, teamsOnly: false },
  ledger: EMPTY_LEDGER,
  finals: [],
  sheets: [],
  progress: {
    deepScanAt: now,
    roundStartedAt: null,
    neverRead: [],
    outageSince: null,
    owesRescan: false,
    repositories: [],
  },
  done: {},
  teamMembers: new Map(),
  busy: [],
  logins: { bindings: new Map(), ignored: [], only: [] },
  published: new Map(),
  typeBadges: [],
  siteFiles: {},
});

export const newRepository = ({ id, name }: Pick<RepositoryState, "id" | "name">): RepositoryState => ({
  id,
  name,
  formerNames: [],
  counted: true,
  isArchived: false,
  lost: false,
  fullScanAt: null,
  caughtUpAt: 0,
  issuesCaughtUpAt: null,
  scans: [],
  unread: [],
  failed: [],
});

/** Resets times that a machine with a fast clock saved. They would otherwise delay digests and scans. */
export function withoutFutureTimes(state: State, now: Seconds): State {
  const { installedAt, progress } = state;
  const isFuture = (time: Seconds | null) => time !== null && time > now + DAY;
  return {
    ...state,
    installedAt: isFuture(installedAt) ? now : installedAt,
    progress: {
      ...progress,
      deepScanAt: isFuture(progress.deepScanAt) ? 0 : progress.deepScanAt,
      roundStartedAt: isFuture(progress.roundStartedAt) ? now : progress.roundStartedAt,
    },
  };
}

export function isComplete({ repositories, roundStartedAt, neverRead, outageSince, owesRescan }: Progress): boolean {
  const isRead = ({ scans, unread, failed }: RepositoryState) => scans.length + unread.length + failed.length === 0;
  const isEachReached = roundStartedAt === null && outageSince === null && neverRead.length === 0;
  return isEachReached && !owesRescan && repositories.every((each) => !each.counted || each.lost || isRead(each));
}

/** By creation, because that order holds still however many runs the scan takes. */
export const fullScanOf = (list: Scan["list"]): Scan => ({ list, order: "created", cursor: null, until: 0, read: 0 });

export const restartScans = (repository: RepositoryState): RepositoryState => ({
  ...repository,
  fullScanAt: null,
  issuesCaughtUpAt: null,
  scans: [fullScanOf("pulls")],
  unread: [],
});

/** Schedules a scan of all history for each repository that `isDue` picks. */
export function rescan(state: State, isDue: (repository: RepositoryState) => boolean): State {
  const repositories = state.progress.repositories.map((each) => (isDue(each) ? restartScans(each) : each));
  return { ...state, progress: { ...state.progress, repositories } };
}

/** Whether all of a repository's pull requests are being read. A scan that only retries one page does not count. */
export const isBeingScanned = ({ unread, scans }: RepositoryState): boolean =>
  unread.length > 0 || scans.some(({ list, until }) => list === "pulls" && until === 0);

export const isScanning = ({ repositories, roundStartedAt }: Progress): boolean =>
  roundStartedAt !== null || repositories.some((each) => each.counted && !each.lost && isBeingScanned(each));

/**
 * Schedules a scan of all history, to bring back someone who was erased. A scan that is under way finishes first.
 * Otherwise a contest with a sign-up every hour would restart its scan for ever.
 */
export function readmit(state: State): State {
  const hasBegun = ({ fullScanAt }: RepositoryState) => fullScanAt !== null;
  const owesRescan = isScanning(state.progress) && state.progress.repositories.some(hasBegun);
  const marked = { ...state, progress: { ...state.progress, owesRescan } };
  return owesRescan ? marked : rescan(marked, hasBegun);
}
