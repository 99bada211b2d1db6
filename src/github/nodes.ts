// The GraphQL selections, with the shapes that they come back in.
import type { RepositoryInfo } from "../ports.js";
import type { Account, PullView } from "./mapping.js";

export interface Connection<Node> {
  readonly nodes: readonly (Node | null)[];
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

export const PAGE_INFO = "pageInfo { hasNextPage endCursor }";
export const nextCursor = ({ pageInfo }: Connection<unknown>): string | null =>
  pageInfo.hasNextPage ? pageInfo.endCursor : null;

export const REPOSITORY_FIELDS = "databaseId nameWithOwner isPrivate";

export interface RepositoryNode {
  readonly databaseId: number;
  readonly nameWithOwner: string;
  readonly isPrivate: boolean;
}

export const repositoryFrom = ({ databaseId, nameWithOwner, isPrivate }: RepositoryNode): RepositoryInfo => {
  return { id: databaseId, name: nameWithOwner, isPrivate };
};

const ACTOR = "{ __typename login ... on User { databaseId } }";

interface ActorNode {
  readonly __typename: string;
  readonly login: string;
  readonly databaseId?: number | null;
}

interface AssigneeNode {
  readonly id: string;
  readonly login: string;
  readonly databaseId: number | null;
}

/** The lists that can run past one page, each with its nodes' fields. */
const LONG_LISTS = { reviews: `fullDatabaseId state submittedAt author ${ACTOR}`, labels: "name" };

export const LONGEST_LIST = 100;

export const longList = (name: keyof typeof LONG_LISTS, size: number, after = ""): string =>
  `${name}(first: ${size}${after && `, after: ${after}`}) { ${PAGE_INFO} nodes { ${LONG_LISTS[name]} } }`;

/** Three connections, so 80 pull requests cost 2 points. A pull request has at most 10 assignees. */
export const pullFields = (listSize: number): string =>
  [
    `number createdAt updatedAt closedAt mergedAt baseRefName author ${ACTOR}`,
    "assignees(first: 10) { nodes { id login databaseId } }",
    longList("labels", listSize),
    longList("reviews", listSize),
  ].join(" ");

export interface PullNode {
  readonly number: number;
  readonly createdAt: string;
  readonly updatedAt: string;
  readonly closedAt: string | null;
  readonly mergedAt: string | null;
  readonly baseRefName: string;
  readonly author: ActorNode | null;
  readonly assignees: Pick<Connection<AssigneeNode>, "nodes">;
  readonly labels: Connection<{ readonly name: string }> | null;
  readonly reviews: Connection<{
    readonly fullDatabaseId: string | null;
    readonly state: string;
    readonly submittedAt: string | null;
    readonly author: ActorNode | null;
  }> | null;
}

const accountFrom = (actor: ActorNode | null): Account | null =>
  actor && { id: actor.databaseId ?? undefined, login: actor.login, type: actor.__typename };

/** Every assignee is typed as a user, Copilot too. Only its node id shows that it is a bot. */
const assigneeFrom = (node: AssigneeNode | null): Account | null =>
  node && { id: node.databaseId ?? undefined, login: node.login, type: node.id.startsWith("BOT_") ? "Bot" : "User" };

/** Undefined if a list is missing or has more pages. */
export function viewFrom(repository: number, node: PullNode): PullView | undefined {
  const { labels, reviews } = node;
  if (!labels || !reviews || labels.pageInfo.hasNextPage || reviews.pageInfo.hasNextPage) return undefined;
  return {
    ...node,
    repository,
    author: accountFrom(node.author),
    base: node.baseRefName,
    labels: labels.nodes.flatMap((label) => label?.name ?? []),
    assignees: node.assignees.nodes.map(assigneeFrom),
    reviews: reviews.nodes.flatMap((review) =>
      review?.fullDatabaseId
        ? [{ ...review, id: Number(review.fullDatabaseId), author: accountFrom(review.author) }]
        : [],
    ),
  };
}
