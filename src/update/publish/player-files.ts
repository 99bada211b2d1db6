// Each player's page and badge.
import type { Published } from "../../ledger/state.js";
import { badgeSvg, playerBadge } from "../../render/images/badges.js";
import type { View } from "../../render/markdown/parts.js";
import { statementMarkdown } from "../../render/markdown/statement.js";
import { playerBadgePath, playerPagePath } from "../../render/site.js";
import { loginKey } from "../../scoring/names.js";
import type { Statement } from "../../scoring/standings.js";
import type { Edition } from "./edition.js";

type Holder = Pick<Statement, "id" | "login" | "total">;

export function playerFiles(edition: Edition, view: View): { files: Map<string, string>; published: Published } {
  const holders = [...holdersOf(edition)].sort(([a], [b]) => (a < b ? -1 : 1));
  const badges = holders.map(([name, { login, total }]) => {
    return [playerBadgePath(name), badgeSvg(playerBadge(login, total))] as const;
  });
  const pages = [...edition.pageOwners].map(([name, statement]) => {
    return [playerPagePath(name), statementMarkdown(view, statement)] as const;
  });
  return { files: new Map([...badges, ...pages]), published: holders.map(([name, { id }]) => [name, id]) };
}

/** A README may link a badge, so one that exists stays current, also without a page or under a former login. */
function holdersOf(edition: Edition): Map<string, Holder> {
  const { data, standings, audience } = edition;
  const holders = new Map<string, Holder>(edition.pageOwners);
  const totals = new Map(standings.players.map(({ id, login, total }) => [id ?? loginKey(login), total]));
  for (const [name, storedId] of standings.rules.teamsOnly ? [] : data.published) {
    if (holders.has(name)) continue;
    const id = storedId ?? audience.accountOf(name) ?? null;
    const login = id === null ? (audience.isHidden(name) ? undefined : name) : data.ledger.people.get(id)?.login;
    if (login !== undefined) holders.set(name, { id, login, total: totals.get(id ?? name) ?? 0 });
  }
  return holders;
}
