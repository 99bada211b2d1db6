// The GraphQL selections for lists and repositories, with the shapes that they come back in.
import type { RepositoryInfo } from "../../../sync/source.js";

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
