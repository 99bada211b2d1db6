// The GraphQL selections for lists and repositories, with the shapes that they come back in.
import type { RepositoryInfo } from "../../../sync/source.js";

export interface Connection<Node> {
  readonly nodes: readonly (Node | null)[];
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
}

export const PAGE_INFO = "pageInfo { hasNextPage endCursor }";
export const nextCursor = ({ pageInfo }: Connection<unknown>): string | null =>
  pageInfo.hasNextPage ? pageInfo.endCursor : null;

export const REPOSITORY_FIELDS = "databaseId nameWithOwner isPrivate isArchived";

export interface RepositoryNode {
  readonly databaseId: number;
  readonly nameWithOwner: string;
  readonly isPrivate: boolean;
  readonly isArchived: boolean;
}

export const repositoryFrom = ({
  databaseId,
  nameWithOwner,
  isPrivate,
  isArchived,
}: RepositoryNode): RepositoryInfo => {
  return { id: databaseId, name: nameWithOwner, isPrivate, isArchived };
};
