// The address holds the view and every filter, so that a link shares a view and Back works.

export type Query = Readonly<Record<string, string | undefined>>;

export interface Route {
  /** Such as "", "board" or "player". */
  readonly view: string;
  /** Whatever follows the view: a player's name. */
  readonly subject: string;
  readonly query: Query;
}

export function routeIn(hash: string): Route {
  const [, view = "", subject = "", query = ""] = /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  // Unlike decodeURIComponent, this takes a stray "%".
  const decoded = new URLSearchParams(`s=${subject.replaceAll("+", "%2B").replaceAll("&", "%26")}`).get("s") ?? "";
  return { view, subject: decoded, query: Object.fromEntries(new URLSearchParams(query)) };
}

export function hrefOf({ view, subject, query }: Route): string {
  const given = Object.entries(query).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const path =
    subject === "" ? view : `${view}/${new URLSearchParams({ s: subject }).toString().slice(2).replaceAll("+", "%20")}`;
  return `#/${path}${given.length > 0 ? `?${new URLSearchParams(given).toString()}` : ""}`;
}

/** The same view, with some filters changed. */
export const withQuery = (route: Route, changes: Query): string =>
  hrefOf({ ...route, query: { ...route.query, ...changes } });

/** Another view, with the filters that all views share. */
export const toView = (
  { query: { period, repository, team } }: Route,
  view: string,
  more: Query = {},
  subject = "",
): string => hrefOf({ view, subject, query: { period, repository, team, ...more } });

/** For each letter that is typed, which Back should not have to undo one by one. */
export function replaceAddress(href: string): void {
  location.replace(href);
}
