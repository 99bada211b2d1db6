// The address holds the view and its filters, so that a link shares a view and Back works.

export type Query = Readonly<Record<string, string | undefined>>;

export interface Route {
  /** Such as "", "board" or "player". */
  readonly view: string;
  /** Whatever follows the view: a player's name. */
  readonly subject: string;
  readonly query: Query;
}

const SCOPE = ["period", "repository", "team"];

/** Each view's filters. It ignores any other in its address, and no link carries one into it. */
const FILTERS = new Map<string, readonly string[]>([
  ["", SCOPE],
  ["board", [...SCOPE, "q", "board", "sort"]],
  ["player", ["period", "repository", "id"]],
  ["waiting", ["repository", "team", "q"]],
  ["flow", [...SCOPE, "compare", "sort", "list", "reviewer"]],
  ["report", SCOPE],
  ["people", [...SCOPE, "q", "show"]],
  ["rules", [...SCOPE, "weight"]],
  ["screen", SCOPE],
]);

/** A filter such as "weight.reviews" goes by its first part. */
export const hasFilter = (view: string, name: string): boolean =>
  FILTERS.get(view)?.includes(name.split(".")[0] ?? "") ?? false;

/** An empty value stands for no filter. */
const filtersIn = (view: string, query: Query) =>
  Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]) && hasFilter(view, entry[0]));

export function routeIn(hash: string): Route {
  const [, view = "", subject = "", query = ""] = /^#?\/?([^/?]*)\/?([^?]*?)\/*(?:\?(.*))?$/s.exec(hash) ?? [];
  // Unlike decodeURIComponent, this takes a stray "%".
  const decoded = new URLSearchParams(`s=${subject.replaceAll("+", "%2B").replaceAll("&", "%26")}`).get("s") ?? "";
  return {
    view,
    subject: decoded,
    query: Object.fromEntries(filtersIn(view, Object.fromEntries(new URLSearchParams(query)))),
  };
}

export function hrefOf({ view, subject, query }: Route): string {
  const given = filtersIn(view, query);
  const path =
    subject === "" ? view : `${view}/${new URLSearchParams({ s: subject }).toString().slice(2).replaceAll("+", "%20")}`;
  return `#/${path}${given.length > 0 ? `?${new URLSearchParams(given).toString()}` : ""}`;
}

/** The same view, with some filters changed. */
export const withQuery = (route: Route, changes: Query): string =>
  hrefOf({ ...route, query: { ...route.query, ...changes } });

/** Another view, with the period, repository and team if it has those filters. */
export const toView = (
  { query: { period, repository, team } }: Route,
  view: string,
  more: Query = {},
  subject = "",
): string => hrefOf({ view, subject, query: { period, repository, team, ...more } });

/** From the address itself, which may be ahead of what is drawn. */
export const liveRoute = (): Route => routeIn(location.hash);
