// The GraphQL selection for a pull request, with the shape that it comes back in.
import type { Detail, EventKind } from "../../../ledger/records.js";
import { type Part, PARTS } from "../../../sync/source.js";
import type { Account, EventView, PullView } from "../mapping.js";
import { type Connection, PAGE_INFO } from "./nodes.js";
import type { GraphqlError } from "../api/replies.js";

export const LONGEST_LIST = 100;

const USER = "id login databaseId";
const ACTOR = "{ __typename login ... on User { databaseId } }";
/** Asks for no field of a team, because GitHub would then refuse a classic token's whole query. */
const REQUEST = `requestedReviewer { ... on User { ${USER} } }`;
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

/** The lists that can run past one page, each with its filter and its nodes' fields. */
const LONG_LISTS = {
  labels: { filter: "", fields: "name" },
  reviews: { filter: "", fields: `fullDatabaseId state submittedAt author ${ACTOR}` },
  timelineItems: { filter: `, itemTypes: [${ITEM_TYPES.join(", ")}]`, fields: `__typename ${EVENT_FIELDS.join(" ")}` },
};

export type LongList = keyof typeof LONG_LISTS;

export function longList(name: LongList, size: number, after = ""): string {
  const { filter, fields } = LONG_LISTS[name];
  return `${name}(first: ${size}${after && `, after: ${after}`}${filter}) { ${PAGE_INFO} nodes { ${fields} } }`;
}

/** Each part's field in the answer, the stored detail that it belongs to, and its selection. */
const PART_FIELDS: Record<Part, { field: keyof PullNode; detail?: Detail; select: (listSize: number) => string }> = {
  timeline: { field: "timelineItems", detail: "timeline", select: (size) => longList("timelineItems", size) },
  lastCommit: {
    field: "lastCommit",
    detail: "timeline",
    // `commits` cannot be null, so a token that may not read contents would get no pull request at all.
    select: () =>
      "lastCommit: timelineItems(last: 1, itemTypes: [PULL_REQUEST_COMMIT]) { nodes { ... on PullRequestCommit { commit { committedDate } } } }",
  },
  // A pull request has at most 10 assignees.
  assignees: { field: "assignees", detail: "assignees", select: () => `assignees(first: 10) { nodes { ${USER} } }` },
  mergeCommit: {
    field: "mergeCommit",
    detail: "mergeCommit",
    select: () => `mergeCommit { parents { totalCount } authors(first: 20) { nodes { user { ${USER} } } } }`,
  },
  mergedBy: { field: "mergedBy", detail: "mergeCommit", select: () => `mergedBy ${ACTOR}` },
  title: { field: "title", select: () => "title" },
};

/** Six connections, so 57 pull requests cost 3 points. */
export const pullFields = (listSize: number, omitted: readonly Part[]): string =>
  [
    `number isDraft createdAt updatedAt closedAt mergedAt baseRefName author ${ACTOR}`,
    longList("labels", listSize),
    longList("reviews", listSize),
    ...PARTS.filter((part) => !omitted.includes(part)).map((part) => PART_FIELDS[part].select(listSize)),
  ].join(" ");

/** The part that an error is in, if any. Its path must start inside the pull request. */
export const partAt = ({ path }: GraphqlError): Part | undefined =>
  PARTS.find((part) => PART_FIELDS[part].field === path?.[0]);

export const partIn = (node: PullNode, part: Part): unknown => node[PART_FIELDS[part].field];

/** Removes parts that had an error, so that a partial value is not taken for the whole. */
export const withoutParts = (node: PullNode, parts: readonly Part[]): PullNode => ({
  ...node,
  ...Object.fromEntries(parts.map((part) => [PART_FIELDS[part].field, undefined])),
});

interface ActorNode {
  readonly __typename: string;
  readonly login: string;
  readonly databaseId?: number | null;
}

/** Empty if the reviewer who was requested is no user. */
interface UserNode {
  readonly id?: string;
  readonly login?: string;
  readonly databaseId?: number | null;
}

interface EventNode {
  readonly __typename: string;
  readonly createdAt: string;
  readonly actor?: ActorNode | null;
  readonly label?: { readonly name: string };
  readonly requestedReviewer?: UserNode | null;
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
    readonly authors: ShortList<{ readonly user: UserNode | null }>;
  } | null;
  readonly lastCommit?: ShortList<{ readonly commit: { readonly committedDate: string } }>;
  readonly labels: Connection<{ readonly name: string }> | null;
  readonly reviews: Connection<{
    readonly fullDatabaseId: string | null;
    readonly state: string;
    readonly submittedAt: string | null;
    readonly author: ActorNode | null;
  }> | null;
  readonly timelineItems?: Connection<EventNode> | null;
}

const accountFrom = (actor: ActorNode | null | undefined): Account | null =>
  actor ? { id: actor.databaseId ?? undefined, login: actor.login, type: actor.__typename } : null;

/** Where the schema says User, it may still be Copilot. Only the node id shows that it is a bot. */
const userFrom = (node: UserNode | null | undefined): Account | null =>
  node?.id && node.login
    ? { id: node.databaseId ?? undefined, login: node.login, type: node.id.startsWith("BOT_") ? "Bot" : "User" }
    : null;

function eventsFrom(node: EventNode | null): EventView[] {
  const kind = node && EVENT_TYPES[node.__typename]?.kind;
  if (!kind) return [];
  return [
    {
      kind,
      at: node.createdAt,
      person: accountFrom(node.actor) ?? userFrom(node.requestedReviewer),
      label: node.label?.name ?? null,
    },
  ];
}

/** Git names whoever merges as the first author of a commit with two parents, though they wrote none of it. */
function commitAuthorsOf({ mergeCommit }: PullNode): (Account | null)[] {
  if (!mergeCommit) return [];
  const authors = mergeCommit.authors.nodes.map((author) => userFrom(author?.user));
  return mergeCommit.parents.totalCount > 1 ? authors.slice(1) : authors;
}

const isLastPage = <Node>(list: Connection<Node> | null): list is Connection<Node> =>
  list?.pageInfo.hasNextPage === false;

/** Undefined if a list that was asked for is missing or has more pages. */
export function viewFrom(repository: number, node: PullNode): PullView | undefined {
  const { labels, reviews, timelineItems } = node;
  if (!isLastPage(labels) || !isLastPage(reviews)) return undefined;
  if (timelineItems !== undefined && !isLastPage(timelineItems)) return undefined;
  return {
    ...node,
    repository,
    author: accountFrom(node.author),
    title: node.title ?? null,
    lastCommitAt: node.lastCommit?.nodes[0]?.commit.committedDate ?? null,
    mergedBy: node.mergedBy === undefined ? undefined : accountFrom(node.mergedBy),
    commitAuthors: commitAuthorsOf(node),
    base: node.baseRefName,
    labels: labels.nodes.flatMap((label) => label?.name ?? []),
    assignees: node.assignees?.nodes.map(userFrom) ?? [],
    reviews: reviews.nodes.flatMap((review) =>
      review?.fullDatabaseId
        ? [{ ...review, id: Number(review.fullDatabaseId), author: accountFrom(review.author) }]
        : [],
    ),
    events: timelineItems?.nodes.flatMap(eventsFrom),
    lacks: PARTS.filter((part) => partIn(node, part) === undefined).flatMap((part) => PART_FIELDS[part].detail ?? []),
  };
}
