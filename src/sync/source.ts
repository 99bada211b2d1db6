// What a sync needs from GitHub. adapters/github/source/ provides it.
import { DETAILS } from "../ledger/details.js";
import type { Actor, Body, Facts, Person, Trigger } from "../ledger/records.js";
import type { Scan } from "../ledger/state.js";
import type { Seconds } from "../support/time.js";

export interface RepositoryInfo {
  readonly id: number;
  /** `OWNER/NAME`, as it is now. */
  readonly name: string;
  readonly isPrivate: boolean;
  /** Undefined unless the API has said. */
  readonly isArchived?: boolean;
}

export interface PullEvent {
  readonly repository: RepositoryInfo;
  readonly facts: Facts;
  readonly trigger: Trigger;
}

/** A stretch of a repository's list of pull requests or issues. */
export interface Page {
  /** `sortedAt` is the time that the list is ordered by. */
  readonly listed: readonly { readonly number: number; readonly sortedAt: Seconds }[];
  /** Whether GitHub left out some pull requests without even giving their numbers. */
  readonly hasGaps: boolean;
  /** Null at the end of the list. */
  readonly next: string | null;
  readonly total: number;
  /** The listed pull requests that came with all their fields. There may be none. */
  readonly facts: Facts;
}

/** The most recently updated pull requests of a repository. */
export interface RecentPulls extends Page {
  readonly repository: RepositoryInfo;
  /** By GitHub's clock. */
  readonly at: Seconds;
  /** The accounts whose status says that they are busy, if the same request could bring them. */
  readonly busy?: readonly number[] | undefined;
}

/** Why a repository, an owner's list of them, or a team could not be read. */
export interface Unreadable {
  readonly cause: "missing" | "refused" | "outage";
  /** What GitHub said, and any fix that follows from it, in whole sentences. */
  readonly explanation: string;
}

/** GitHub gives the same answer for a missing repository as for one that the token may not see. */
export const NOT_FOUND: Unreadable = {
  cause: "missing",
  explanation:
    'If this lasts, check the name in "repositories", and that the token (in the action, source-token) may read it.',
};

export interface RepositoryListing {
  readonly repositories: readonly RepositoryInfo[];
  /** Set if some or all were withheld. */
  readonly refusal?: Unreadable | undefined;
}

export interface PullKey {
  readonly repository: RepositoryInfo;
  readonly number: number;
}

/** The text of one comment or review. */
export interface BodyKey extends PullKey {
  readonly nodeId: string;
  readonly author: Actor;
  readonly isReview: boolean;
}

/** The most texts that one request reads. */
export const BODIES_PER_REQUEST = 300;

/** A key that is neither done nor failed must be asked for again. */
export interface PullBatch {
  readonly facts: Facts;
  /** These were read, or do not exist. */
  readonly done: readonly PullKey[];
  /** Those of `done` that do not exist, in a repository that does. */
  readonly missing: readonly PullKey[];
  /** These failed, and the fault seems to be their own. */
  readonly failed: readonly (PullKey & { readonly explanation: string })[];
}

/** "unknown" if GitHub gave an error, or did not show the repository. */
export type Presence = "present" | "missing" | "unknown";

/** What scoring can do without, and a query can therefore leave out. */
export const PARTS = [...DETAILS, "title", "bodies"] as const;
export type Part = (typeof PARTS)[number];

export interface PartFault {
  readonly repository: RepositoryInfo;
  /** Undefined if GitHub did not say which pull request it was. */
  readonly number: number | undefined;
  readonly part: Part;
  /** What GitHub said, and any fix that follows from it, in whole sentences. */
  readonly explanation: string;
}

/** Each method throws Outage for a temporary failure, and PodiumError for a failure that a person must fix. */
export interface Source {
  /** Of the GraphQL rate limit. */
  readonly points: { readonly left: number; readonly spent: number };
  /** Each time that a part has failed in this run. */
  readonly partFaults: readonly PartFault[];
  /** The parts that this run no longer asks for. */
  failingParts(key: PullKey): readonly Part[];
  recentPullsOfHost(): Promise<RecentPulls>;
  /** Has an entry for each name. */
  recentPullsOf(names: readonly string[]): Promise<Map<string, RecentPulls | Unreadable>>;
  repositoriesOf(owner: string): Promise<RepositoryListing>;
  page(repository: RepositoryInfo, scan: Scan): Promise<Page>;
  /** When each repository's most recently updated issue changed, or 0 if it has none. */
  latestIssueTimes(repositories: readonly RepositoryInfo[]): Promise<Map<RepositoryInfo, Seconds | Unreadable>>;
  /** Tries as many of the first `keys` as suit one request. */
  pulls(keys: readonly PullKey[]): Promise<PullBatch>;
  /** Tries as many of `keys` as suit one request. A text that failed, or is gone, is undefined. */
  bodies(keys: readonly BodyKey[]): Promise<Map<BodyKey, Body | undefined>>;
  /** Whether they exist. It tries as many of the first `keys` as suit one request. */
  checkPresence(keys: readonly PullKey[]): Promise<Map<PullKey, Presence>>;
  /** The accounts that have these logins. A login without an account is left out. */
  people(logins: readonly string[]): Promise<Person[]>;
  /** The account ids of each `ORG/TEAM`'s members. */
  members(teams: readonly string[]): Promise<Map<string, number[] | Unreadable>>;
}
