// A repository's list of pull requests: bare, with only numbers and times, or full.
import { type Facts, joinFacts } from "../../../ledger/records.js";
import type { Scan } from "../../../ledger/state.js";
import type { Seconds } from "../../../support/time.js";
import type { Page, Part } from "../../../sync/source.js";
import type { Answer } from "../api/client.js";
import { literal } from "../api/queries.js";
import { errorsInside, type GraphqlError, isForbidden, isNotFound, isTooHeavy } from "../api/replies.js";
import { factsFrom, toSeconds } from "../mapping.js";
import { type Connection, nextCursor, PAGE_INFO, type RepositoryNode } from "./nodes.js";
import { hasLostReviews, isOnlyAboutParts, partsIn, type PullResult } from "./part-faults.js";
import { LONGEST_LIST, pullFields, type PullNode, withoutParts } from "./pull-node.js";
import { viewFrom } from "./pull-view.js";

type ListPosition = Pick<Scan, "order" | "cursor">;

type PullList<Node = Pick<PullNode, "number" | "createdAt" | "updatedAt">> = Connection<Node> & {
  totalCount: number;
};

/** A repository, with its lists under these two aliases. */
export type Lists = RepositoryNode & { bare?: PullList | null; full?: PullList<PullNode> | null };

export const isAboutOnePull = (error: GraphqlError): boolean =>
  typeof error.path?.[2] === "number" && !isTooHeavy(error);
export const isRefusal = (error: GraphqlError): boolean =>
  (isNotFound(error) || isForbidden(error)) && !isAboutOnePull(error);

export const LATEST: ListPosition = { order: "updated", cursor: null };

function list({ order, cursor }: ListPosition, size: number, fields: string): string {
  const orderBy = `{ field: ${order.toUpperCase()}_AT, direction: DESC }`;
  const selection = `totalCount ${PAGE_INFO} nodes { ${fields} }`;
  return `pullRequests(first: ${size}, after: ${literal(cursor)}, orderBy: ${orderBy}) { ${selection} }`;
}

export const bareList = (position: ListPosition, size: number): string =>
  list(position, size, `number ${position.order}At`);
export const fullList = (position: ListPosition, size: number, omitted: readonly Part[] = []): string =>
  list(position, size, pullFields(LONGEST_LIST, omitted));

export function pageFrom(list: PullList, { order }: ListPosition, facts: Facts): Page {
  const listed = list.nodes.flatMap((node) =>
    node ? [{ number: node.number, sortedAt: toSeconds(node[`${order}At`]) }] : [],
  );
  return { listed, hasGaps: listed.length < list.nodes.length, next: nextCursor(list), total: list.totalCount, facts };
}

/** What the full list says of each pull request. */
export function pullsIn({ data, errors }: Answer<Lists>): PullResult[] {
  // An error without a path could be about any of the pull requests.
  const nodes = errors.some(({ path }) => !path) ? [] : (data?.full?.nodes ?? []);
  return nodes.map((node, index) => ({
    number: node?.number,
    node,
    errors: errorsInside(errors, "full", "nodes", index),
  }));
}

/** Skips any pull request that lacks something that scoring needs. It is read again by number. */
export function factsIn(repository: number, pulls: readonly PullResult[], at: Seconds): Facts {
  const views = pulls.flatMap(({ node, errors }) =>
    node && isOnlyAboutParts(errors) && !hasLostReviews(errors)
      ? (viewFrom(repository, withoutParts(node, partsIn(errors))) ?? [])
      : [],
  );
  return joinFacts(views.map((view) => factsFrom(view, "api", at)));
}
