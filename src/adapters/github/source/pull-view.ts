// From a pull request as GraphQL gives it to the view that webhooks share.
import { DETAILS } from "../../../ledger/details.js";
import type { EventView, PullView } from "../mapping.js";
import type { Account } from "../sightings.js";
import type { Connection } from "./nodes.js";
import {
  type ActorNode,
  type CommentNode,
  type CommitNode,
  eventKindOf,
  type EventNode,
  partIn,
  type PostNode,
  type PullNode,
  type UserNode,
} from "./pull-node.js";

export const accountFrom = (actor: ActorNode | null | undefined): Account | null =>
  actor ? { id: actor.databaseId ?? undefined, login: actor.login, type: actor.__typename } : null;

/** Where the schema says User, it may still be a bot. Only its node id or its login shows that. */
function userFrom(node: UserNode | null | undefined): Account | null {
  const { __typename, id = "", login = "", databaseId } = node ?? {};
  const isBot = __typename === "Bot" || id.startsWith("BOT_") || login.endsWith("[bot]");
  return isBot || login ? { id: databaseId ?? undefined, login, type: isBot ? "Bot" : "User" } : null;
}

function eventsFrom(node: EventNode | null): EventView[] {
  const kind = node && eventKindOf(node);
  if (!kind) return [];
  const person = accountFrom(node.actor) ?? userFrom(node.requestedReviewer);
  return [{ kind, at: node.createdAt, person, label: node.label?.name ?? null }];
}

/** Git names whoever merges as the first author of a commit with two parents, though they wrote none of it. */
function commitAuthorsOf({ mergeCommit }: PullNode): (Account | null)[] {
  if (!mergeCommit) return [];
  const authors = mergeCommit.authors.nodes.map((author) => userFrom(author?.user));
  return mergeCommit.parents.totalCount > 1 ? authors.slice(1) : authors;
}

/** A rebase keeps a commit's author, so its committer says more about who pushed. The website commits as "web-flow". */
function commitFrom({ committedDate, author, committer }: CommitNode): PullView["commits"][number] {
  const accounts = [committer, author].flatMap((each) => userFrom(each?.user) ?? []);
  return { at: committedDate, author: accounts.find(({ login }) => login !== "web-flow") ?? null };
}

const postFrom = ({ id, fullDatabaseId, author, lastEditedAt }: PostNode) => ({
  id: Number(fullDatabaseId),
  author: accountFrom(author),
  body: { nodeId: id, editedAt: lastEditedAt },
});

/** A comment that is hidden as outdated or resolved was still meant. */
const isDisowned = ({ isMinimized, minimizedReason }: CommentNode) =>
  isMinimized && /^(spam|abuse|off.topic)$/i.test(minimizedReason ?? "");

const isLastPage = <Node>(list: Connection<Node> | null): list is Connection<Node> =>
  list?.pageInfo.hasNextPage === false;

/** Undefined if a list that was asked for is missing or has more pages. */
export function viewFrom(repository: number, node: PullNode): PullView | undefined {
  const { labels, reviews, comments, timelineItems, additions, deletions, reviewDecision } = node;
  if (!isLastPage(labels) || !isLastPage(reviews)) return undefined;
  if ([comments, timelineItems].some((list) => list !== undefined && !isLastPage<unknown>(list))) return undefined;
  return {
    ...node,
    repository,
    author: accountFrom(node.author),
    title: node.title ?? null,
    mergedBy: node.mergedBy === undefined ? undefined : accountFrom(node.mergedBy),
    commitAuthors: commitAuthorsOf(node),
    commits: node.lastCommits?.nodes.flatMap((item) => (item ? commitFrom(item.commit) : [])) ?? [],
    base: node.baseRefName,
    labels: labels.nodes.flatMap((label) => label?.name ?? []),
    assignees: node.assignees?.nodes.map(userFrom) ?? [],
    size: additions === undefined || deletions === undefined ? undefined : [additions, deletions],
    needsApproval: reviewDecision === undefined ? undefined : (reviewDecision ?? "APPROVED") !== "APPROVED",
    reviews: reviews.nodes.flatMap((review) =>
      review?.fullDatabaseId
        ? { ...review, ...postFrom(review), inlineComments: review.comments?.totalCount ?? 0 }
        : [],
    ),
    comments:
      comments?.nodes.flatMap((comment) =>
        comment?.fullDatabaseId && !isDisowned(comment) ? { ...postFrom(comment), createdAt: comment.createdAt } : [],
      ) ?? [],
    events: timelineItems?.nodes.flatMap(eventsFrom),
    lacks: DETAILS.filter((detail) => partIn(node, detail) === undefined),
  };
}
