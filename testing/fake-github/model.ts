// What the fake GitHub knows. Times are in milliseconds, and whole seconds.
import { Git } from "./git.js";

export const WORKFLOW_PATH = ".github/workflows/podium.yml";

export const SAML = "Resource protected by organization SAML enforcement.";
export const ALLOW_LIST =
  "The organization has an IP allow list enabled, and your IP address is not permitted to access this resource.";

export interface Account {
  readonly id: number;
  login: string;
  type: "User" | "Bot" | "Mannequin";
  isDeleted?: boolean;
  /** Its status says so. */
  isBusy?: boolean;
}

/** A review or a comment. */
export interface Post {
  readonly id: number;
  readonly author: Account;
  text?: string;
  editedAt?: number;
  editor?: Account | undefined;
}

export interface Review extends Post {
  state: "APPROVED" | "CHANGES_REQUESTED" | "COMMENTED" | "DISMISSED" | "PENDING";
  readonly submittedAt: number | null;
  readonly inlineComments?: number;
}

export interface Comment extends Post {
  readonly createdAt: number;
  /** Such as "spam" or "outdated". */
  hiddenAs?: string;
}

export interface TimelineItem {
  readonly type: `${"ReadyForReview" | "ConvertToDraft" | "Closed" | "Reopened" | "ReviewRequested" | "ReviewRequestRemoved" | "Labeled" | "Unlabeled"}Event`;
  readonly at: number;
  readonly actor?: Account;
  readonly reviewer?: Account | "team";
  readonly label?: string;
}

export interface Pull {
  readonly number: number;
  readonly author: Account;
  readonly createdAt: number;
  updatedAt: number;
  /** Where it sorts by UPDATED_AT, which on GitHub is not always at `updatedAt`. */
  listedAt?: number;
  closedAt: number | null;
  mergedAt: number | null;
  mergedBy?: Account;
  /** Those whom the merge commit names besides the author. */
  coAuthors: Account[];
  /** It was not squashed: its commit has two parents, and whoever merged is that commit's author. */
  hasMergeCommit?: boolean;
  commits: { readonly at: number; readonly by: Account }[];
  additions: number;
  deletions: number;
  title: string;
  isDraft: boolean;
  base: string;
  labels: string[];
  assignees: Account[];
  reviews: Review[];
  comments: Comment[];
  timeline: TimelineItem[];
  isFork?: boolean;
  isLocked?: boolean;
  /** The API does not show it, as while it lags or after a takedown. */
  isHidden?: boolean;
}

export interface Issue extends Pick<
  Pull,
  "number" | "author" | "createdAt" | "updatedAt" | "closedAt" | "labels" | "comments" | "listedAt"
> {
  closedBy?: Account;
  stateReason?: "COMPLETED" | "NOT_PLANNED" | "REOPENED";
}

export const iso = (time: number | null): string | null =>
  time === null ? null : new Date(time).toISOString().replace(".000", "");

export const timeBy = (field: string) => (pull: Pull | Issue) =>
  field === "CREATED_AT" ? pull.createdAt : (pull.listedAt ?? pull.updatedAt);

export class Repository {
  readonly git = new Git();
  readonly pulls = new Map<number, Pull>();
  readonly issues = new Map<number, Issue>();
  /** By name, each with the time of its commit. */
  readonly tags = new Map<string, number>();
  readonly formerNames: string[] = [];
  readonly protectedBranches = new Set<string>();
  readonly #sorted = new Map<string, Pull[]>();
  defaultBranch = "main";
  isPrivate = false;
  isArchived = false;
  /** They have no access, and so cannot be asked for a review. */
  readonly outsiders = new Set<Account>();
  /** How many formal approvals its branch rule asks for. */
  requiredApprovals = 0;
  isHidden = false;
  /** With this message, every token is refused it. */
  refusal: string | undefined;
  /** Set by a benchmark, which then calls `forgetOrder` after each change. */
  keepsOrder = false;

  constructor(
    readonly id: number,
    public name: string,
  ) {
    this.git.push(this.defaultBranch, { "README.md": `# ${name}\n`, [WORKFLOW_PATH]: "name: Podium\n" });
  }

  /** Newest first. */
  list(field: string): Pull[] {
    const timeOf = timeBy(field);
    const known = this.keepsOrder ? this.#sorted.get(field) : undefined;
    const shown = () => [...this.pulls.values()].filter(({ isHidden }) => !isHidden);
    const pulls = known ?? shown().sort((a, b) => timeOf(b) - timeOf(a) || b.number - a.number);
    this.#sorted.set(field, pulls);
    return pulls;
  }

  forgetOrder(): void {
    this.#sorted.clear();
  }

  rename(name: string): void {
    this.formerNames.push(this.name);
    this.name = name;
  }
}

export class World {
  readonly accounts: Account[] = [];
  readonly repositories: Repository[] = [];
  /** By `ORG/TEAM`. Only a token with "members" in its name sees them. */
  readonly teams = new Map<string, Account[]>();
  /** Between one account's id and the next. */
  idStep = 1;

  constructor(public now: number) {}

  /** Made on first use. A login that ends in [bot] is a bot's. */
  account(login: string): Account {
    const known = this.accounts.find((each) => each.login === login && !each.isDeleted);
    if (known) return known;
    const id = 1001 + this.accounts.length * this.idStep;
    const account: Account = { id, login, type: login.endsWith("[bot]") ? "Bot" : "User" };
    this.accounts.push(account);
    return account;
  }

  addRepository(name: string, id = 501 + this.repositories.length): Repository {
    const repository = new Repository(id, name);
    this.repositories.push(repository);
    return repository;
  }

  repository(name: string): Repository | undefined {
    const isIt = (each: string) => each.toLowerCase() === name.toLowerCase();
    const shown = this.repositories.filter(({ isHidden }) => !isHidden);
    return shown.find((each) => isIt(each.name)) ?? shown.find((each) => each.formerNames.some(isIt));
  }
}

/** GitHub says no: with this type in GraphQL, and this status in REST. */
export class Denial extends Error {
  constructor(
    readonly type: string,
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** A token is named for its rights: it starts with "write", "read" or "contents" (no pull requests).
 * Only one with "pulls" in its name may write to pull requests, and one with "no-issues" may not read issues. */
export function checkWrite(token: string, repository: Repository, branch = ""): void {
  if (token.startsWith("read")) throw new Denial("FORBIDDEN", 403, "Resource not accessible by integration");
  if (repository.protectedBranches.has(branch)) {
    throw new Denial("FORBIDDEN", 422, "Repository rule violations found\n\nCannot update this protected ref.\n\n");
  }
}

/** Whom GitHub shows as the author of what a workflow writes. */
export const ACTIONS_BOT = "github-actions[bot]";

let lastPostId = 5_000_000_000;
export const nextPostId = (): number => (lastPostId += 1);
