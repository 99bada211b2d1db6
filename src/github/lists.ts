// A repository's list of pull requests: bare, with only numbers and times, or full.
import { type Facts, joinFacts } from "../model/records.js";
import type { Scan } from "../model/state.js";
import type { Page } from "../ports.js";
import type { Answer } from "./client.js";
import { factsFrom, toSeconds } from "./mapping.js";
import { type Connection, nextCursor, PAGE_INFO, type RepositoryNode } from "./nodes.js";
import { LONGEST_LIST, pullFields, type PullNode, viewFrom } from "./pull-node.js";
import { literal } from "./queries.js";
import { errorsAt, type GraphqlError, isForbidden, isNotFound, isTooHeavy } from "./replies.js";

type Place = Pick<Scan, "order" | "cursor">;

type List<Node = Pick<PullNode, "number" | "createdAt" | "updatedAt">> = Connection<Node> & {
  totalCount: number;
};

/** A repository, with its lists under these two aliases. */
export type Lists = RepositoryNode & { bare?: List | null; full?: List<PullNode> | null };

export const isAboutOnePull = (error: GraphqlError): boolean =>
  typeof error.path?.[2] === "number" && !isTooHeavy(error);
export const isRefusal = (error: GraphqlError): boolean =>
  (isNotFound(error) || isForbidden(error)) && !isAboutOnePull(error);

export const LATEST: Place = { order: "updated", cursor: null };

function list({ order, cursor }: Place, size: number, fields: string): string {
  const orderBy = `{ field: ${order.toUpperCase()}_AT, direction: DESC }`;
  const selection = `totalCount ${PAGE_INFO} nodes { ${fields} }`;
  return `pullRequests(first: ${size}, after: ${literal(cursor)}, orderBy: ${orderBy}) { ${selection} }`;
}

export const bareList = (place: Place, size: number): string => list(place, size, `number ${place.order}At`);
export const fullList = (place: Place, size: number): string => list(place, size, pullFields(LONGEST_LIST));

export function pageFrom(list: List, { order }: Place, facts: Facts): Page {
  const listed = list.nodes.flatMap((node) =>
    node ? [{ number: node.number, sortedAt: toSeconds(node[`${order}At`]) }] : [],
  );
  return { listed, hasGaps: listed.length < list.nodes.length, next: nextCursor(list), total: list.totalCount, facts };
}

/** The pull requests that came whole. One with an error anywhere in it is left to be read again. */
export function factsIn(repository: number, answer: Answer<Lists>): Facts {
  // An error with no place in the answer could be about any of them.
  const nodes = answer.errors.some(({ path }) => !path) ? [] : (answer.data?.full?.nodes ?? []);
  const views = nodes.flatMap((node, index) => {
    const isSound = node && errorsAt(answer.errors, "full", "nodes", index).length === 0;
    return (isSound ? viewFrom(repository, node) : undefined) ?? [];
  });
  return joinFacts(views.map((view) => factsFrom(view, "api", answer.at)));
}
