// What one attempt has to publish, and who gets a page in it.
import type { Data } from "../../ledger/format.js";
import { FILE_LOGIN } from "../../ledger/state.js";
import type { View } from "../../render/markdown/parts.js";
import { playerBadgePath, playerPagePath, type Site } from "../../render/site.js";
import { loginKey } from "../../scoring/names.js";
import type { Player, Standings, Statement } from "../../scoring/standings.js";
import type { Audience } from "../audience.js";
import type { Stored } from "../stored.js";

/** Longer than any login, and short enough for any file system. */
const MAX_FILE_LOGIN = 100;

export interface Edition {
  readonly stored: Stored;
  readonly data: Data;
  readonly standings: Standings;
  readonly audience: Audience;
  readonly site: Site;
  readonly pageOwners: ReadonlyMap<string, Statement>;
}

/** Those who get a page, by file name. A name that someone else's file already has is left alone. */
export function pageOwnersOf(stored: Stored, data: Data, standings: Standings): Map<string, Statement> {
  const { files } = stored.snapshot;
  const own = new Set(data.published.map(([login]) => login));
  const isFree = (login: string) =>
    own.has(login) || !(files.has(playerPagePath(login)) || files.has(playerBadgePath(login)));
  const named = standings.statements.map((statement) => [loginKey(statement.login), statement] as const);
  return new Map(named.filter(([login]) => FILE_LOGIN.test(login) && login.length <= MAX_FILE_LOGIN && isFree(login)));
}

/** `addressOf` turns a stored file's path into a link, if the reader can reach it. */
export function viewOf(edition: Edition, addressOf: (path: string) => string | undefined): View {
  const pageOf = ({ id, login }: Player) =>
    edition.pageOwners.get(loginKey(login))?.id === id ? addressOf(playerPagePath(login)) : undefined;
  return { standings: edition.standings, site: edition.site, pageOf };
}
