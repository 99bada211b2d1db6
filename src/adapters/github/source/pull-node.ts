// The GraphQL selection for a pull request, with the shape that it comes back in.
import type { EventKind } from "../../../ledger/records.js";
import { type Part, PARTS } from "../../../sync/source.js";
import type { GraphqlError } from "../api/replies.js";
import { type Connection, PAGE_INFO } from "./nodes.js";

export const LONGEST_LIST = 100;

const USER = "id login databaseId";
export const ACTOR = "{ __typename login ... on User { databaseId } }";
/** Asks for no field of a team, because GitHub would then refuse a classic token's whole query. */
const REQUEST = `requestedReviewer { __typename ... on User { ${USER} } }`;
const LABELING = `actor ${ACTOR} label { name }`;

const EVENT_TYPES: Readonly<Record<string, { kind: EventKind; fields?: string }>> = {
  ReadyForReviewEvent: { kind: "ready" },
  ConvertToDraftEvent: { kind: "draft" },
  ClosedEvent: { kind: "closed" },
  ReopenedEvent: { kind: "reopened" },
  ReviewRequestedEvent: { kind: "requested", fields: REQUEST },
  ReviewRequestRemovedEvent: { kind: "unrequested", fields: REQUEST },
  LabeledEvent: { kind: "labeled", fields: LABELING },
  UnlabeledEvent: { kind: "unlabeled", fields: LABELING },
};

const ITEM_TYPES = Object.keys(EVENT_TYPES).map((name) => name.replace(/\B[A-Z]/g, "_$&").toUpperCase());
const EVENT_FIELDS = Object.entries(EVENT_TYPES).map(
  ([name, { fields = "" }]) => `... on ${name} { createdAt ${fields} }`,
);

const REVIEW = `id fullDatabaseId state submittedAt lastEditedAt author ${ACTOR}`;
/** Bots write long comments, so bodies.ts asks for the few texts that matter. */
const COMMENT = `id fullDatabaseId createdAt lastEditedAt isMinimized minimizedReason author ${ACTOR}`;
const COMMIT = `commit { committedDate author { user { ${USER} } } committer { user { ${USER} } } }`;

/** The lists that can run past one page, each with its filter and its nodes' fields. */
const LONG_LISTS = {
  labels: { filter: "", fields: "name" },
  reviews: { filter: "", fields: REVIEW },
  comments: { filter: "", fields: COMMENT },
  timelineItems: { filter: `, itemTypes: [${ITEM_TYPES.join(", ")}]`, fields: `__typename ${EVENT_FIELDS.join(" ")}` },
};

export type LongList = keyof typeof LONG_LISTS;

export function longList(name: LongList, size: number, omitted: readonly Part[] = [], after = ""): string {
  const { filter, fields } = LONG_LISTS[name];
  const more = name === "reviews" && !omitted.includes("inlineComments") ? "comments { totalCount }" : "";
  return `${name}(first: ${size}${after && `, after: ${after}`}${filter}) { ${PAGE_INFO} nodes { ${fields} ${more} } }`;
}

interface PartFields {
  /** The pull request's own fields that hold the part. Empty for a part that is held elsewhere. */
  readonly fields: readonly (keyof PullNode)[];
  /** Without it, the fields are selected by their names. */
  readonly select?: (listSize: number) => string;
}

const PART_FIELDS: Record<Part, PartFields> = {
  timeline: { fields: ["timelineItems"], select: (size) => longList("timelineItems", size) },
  comments: { fields: ["comments"], select: (size) => longList("comments", size) },
  commits: {
    fields: ["lastCommits"],
    // `commits` cannot be null, so a token that may not read contents would get no pull request at all.
    select: () =>
      `lastCommits: timelineItems(last: 10, itemTypes: [PULL_REQUEST_COMMIT]) { nodes { ... on PullRequestCommit { ${COMMIT} } } }`,
  },
  // A pull request has at most 10 assignees.
  assignees: { fields: ["assignees"], select: () => `assignees(first: 10) { nodes { ${USER} } }` },
  mergeCommit: {
    fields: ["mergeCommit"],
    select: () => `mergeCommit { parents { totalCount } authors(first: 20) { nodes { user { ${USER} } } } }`,
  },
  mergedBy: { fields: ["mergedBy"], select: () => `mergedBy ${ACTOR}` },
  size: { fields: ["additions", "deletions"] },
  decision: { fields: ["reviewDecision"] },
  title: { fields: ["title"] },
  inlineComments: { fields: [] },
  bodies: { fields: [] },
};

/** Seven connections, so 49 pull requests cost 3 points. */
export const pullFields = (listSize: number, omitted: readonly Part[]): string =>
  [
    `number isDraft createdAt updatedAt closedAt mergedAt baseRefName author ${ACTOR}`,
    longList("labels", listSize),
    longList("reviews", listSize, omitted),
    ...PARTS.filter((part) => !omitted.includes(part)).flatMap(
      (part) => PART_FIELDS[part].select?.(listSize) ?? PART_FIELDS[part].fields,
    ),
  ].join(" ");

/** The part that an error is in, if any. Its path must start inside the pull request. */
export function partAt({ path = [] }: GraphqlError): Part | undefined {
  if (path[0] === "reviews" && path[3] === "comments") return "inlineComments";
  return PARTS.find((part) => PART_FIELDS[part].fields.some((field) => field === path[0]));
}

/** Undefined if the part was left out. */
export function partIn(node: PullNode, part: Part): unknown {
  if (part === "inlineComments") return node.reviews?.nodes.every((review) => review?.comments) || undefined;
  const [field] = PART_FIELDS[part].fields;
  return field && node[field];
}

/** Removes parts that had an error, so that a partial value is not taken for the whole. */
export const withoutParts = (node: PullNode, parts: readonly Part[]): PullNode => ({
  ...node,
  ...Object.fromEntries(parts.flatMap((part) => PART_FIELDS[part].fields).map((field) => [field, undefined])),
});

export interface ActorNode {
  readonly __typename: string;
  readonly login: string;
  readonly databaseId?: number | null;
}

/** Empty if the reviewer who was requested is no user. */
export interface UserNode {
  readonly __typename?: string;
  readonly id?: string;
  readonly login?: string;
  readonly databaseId?: number | null;
}

export interface EventNode {
  readonly __typename: string;
  readonly createdAt: string;
  readonly actor?: ActorNode | null;
  readonly label?: { readonly name: string };
  readonly requestedReviewer?: UserNode | null;
}

export interface PostNode {
  readonly id: string;
  readonly fullDatabaseId: string | null;
  readonly lastEditedAt: string | null;
  readonly author: ActorNode | null;
}

interface ReviewNode extends PostNode {
  readonly state: string;
  readonly submittedAt: string | null;
  readonly comments?: { readonly totalCount: number };
}

export interface CommentNode extends PostNode {
  readonly createdAt: string;
  readonly isMinimized: boolean;
  readonly minimizedReason: string | null;
}

type GitActorNode = { readonly user: UserNode | null } | null;

export interface CommitNode {
  readonly committedDate: string;
  readonly author: GitActorNode;
  readonly committer: GitActorNode;
}

type ShortList<Node> = Pick<Connection<Node>, "nodes">;

/** The optional fields are the parts that a query may leave out. */
export interface PullNode {
  readonly number: number;
  readonly title?: string;
  readonly isDraft: boolean;
  readonly createdAt: string;
  readonly updatedAt: string;
  readonly closedAt: string | null;
  readonly mergedAt: string | null;
  readonly baseRefName: string;
  readonly author: ActorNode | null;
  readonly mergedBy?: ActorNode | null;
  readonly assignees?: ShortList<UserNode>;
  readonly mergeCommit?: {
    readonly parents: { readonly totalCount: number };
    readonly authors: ShortList<GitActorNode>;
  } | null;
  readonly lastCommits?: ShortList<{ readonly commit: CommitNode }>;
  readonly additions?: number;
  readonly deletions?: number;
  readonly reviewDecision?: string | null;
  readonly labels: Connection<{ readonly name: string }> | null;
  readonly reviews: Connection<ReviewNode> | null;
  readonly comments?: Connection<CommentNode> | null;
  readonly timelineItems?: Connection<EventNode> | null;
}

export const eventKindOf = ({ __typename }: EventNode): EventKind | undefined => EVENT_TYPES[__typename]?.kind;
