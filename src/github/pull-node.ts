// The GraphQL selection for a pull request, with the shape that it comes back in.
import type { EventKind } from "../model/records.js";
import type { Account, EventView, PullView } from "./mapping.js";
import { type Connection, PAGE_INFO } from "./nodes.js";

export const LONGEST_LIST = 100;

const USER = "id login databaseId";
const ACTOR = "{ __typename login ... on User { databaseId } }";
/** Naming a team's fields would have a classic token's whole query refused. */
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

/** Six connections, so 57 pull requests cost 3 points. A pull request has at most 10 assignees. */
export const pullFields = (listSize: number): string =>
  [
    `number title isDraft createdAt updatedAt closedAt mergedAt baseRefName author ${ACTOR} mergedBy ${ACTOR}`,
    `assignees(first: 10) { nodes { ${USER} } }`,
    `mergeCommit { authors(first: 20) { nodes { user { ${USER} } } } }`,
    // Not `commits`, which cannot be null, and so would cost a token without access to contents the whole pull request.
    "lastCommit: timelineItems(last: 1, itemTypes: [PULL_REQUEST_COMMIT]) { nodes { ... on PullRequestCommit { commit { committedDate } } } }",
    longList("labels", listSize),
    longList("reviews", listSize),
    longList("timelineItems", listSize),
  ].join(" ");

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

export interface PullNode {
  readonly number: number;
  readonly title: string;
  readonly isDraft: boolean;
  readonly createdAt: string;
  readonly updatedAt: string;
  readonly closedAt: string | null;
  readonly mergedAt: string | null;
  readonly baseRefName: string;
  readonly author: ActorNode | null;
  readonly mergedBy: ActorNode | null;
  readonly assignees: ShortList<UserNode>;
  readonly mergeCommit: { readonly authors: ShortList<{ readonly user: UserNode | null }> } | null;
  readonly lastCommit: ShortList<{ readonly commit: { readonly committedDate: string } }>;
  readonly labels: Connection<{ readonly name: string }> | null;
  readonly reviews: Connection<{
    readonly fullDatabaseId: string | null;
    readonly state: string;
    readonly submittedAt: string | null;
    readonly author: ActorNode | null;
  }> | null;
  readonly timelineItems: Connection<EventNode> | null;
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

const isWhole = <Node>(list: Connection<Node> | null): list is Connection<Node> => list?.pageInfo.hasNextPage === false;

/** Undefined if a list is missing or has more pages. */
export function viewFrom(repository: number, node: PullNode): PullView | undefined {
  const { labels, reviews, timelineItems } = node;
  if (!isWhole(labels) || !isWhole(reviews) || !isWhole(timelineItems)) return undefined;
  return {
    ...node,
    repository,
    author: accountFrom(node.author),
    lastCommitAt: node.lastCommit.nodes[0]?.commit.committedDate ?? null,
    mergedBy: accountFrom(node.mergedBy),
    commitAuthors: node.mergeCommit?.authors.nodes.map((author) => userFrom(author?.user)) ?? [],
    base: node.baseRefName,
    labels: labels.nodes.flatMap((label) => label?.name ?? []),
    assignees: node.assignees.nodes.map(userFrom),
    reviews: reviews.nodes.flatMap((review) =>
      review?.fullDatabaseId
        ? [{ ...review, id: Number(review.fullDatabaseId), author: accountFrom(review.author) }]
        : [],
    ),
    events: timelineItems.nodes.flatMap(eventsFrom),
  };
}
