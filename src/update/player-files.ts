// Who gets a page and a badge, and what those hold.
import { PLAYER_FOLDERS } from "../storage/paths.js";
import { checksum, type Files } from "../storage/stored-file.js";
import { fileNameOf, isMadeUp } from "../ledger/file-names.js";
import { boundAccount, loginKey } from "../ledger/logins.js";
import { privacyFilter } from "../people/privacy-filter.js";
import type { State } from "../ledger/state.js";
import type { Snapshot } from "../storage/store.js";
import { badgeSvg, playerBadge } from "../render/images/badges.js";
import type { View } from "../render/markdown/parts.js";
import { statementMarkdown } from "../render/markdown/statement.js";
import { playerBadgePath, playerPagePath, type Site } from "../render/site.js";
import type { Player } from "../people/people.js";
import type { Standings, Statement } from "../report/standings.js";
import type { Job } from "./job.js";
import type { Loaded } from "./load.js";

type BadgeHolder = Pick<Statement, "id" | "login" | "total">;

/** `addressOf` turns a stored file's path into a link, if the reader can reach it. */
export function viewOf(
  job: Job,
  loaded: Loaded,
  { standings, flow }: Pick<View, "standings" | "flow">,
  addressOf: (site: Site, path: string) => string | undefined,
): View {
  const { name: repository, server } = loaded.state.host;
  const site = { ...job.site, server, repository };
  const owners = pageOwners(loaded, standings);
  const pageOf = (player: Player) => {
    const name = fileNameOf(player);
    return owners.get(name)?.id === player.id ? addressOf(site, playerPagePath(name)) : undefined;
  };
  return { standings, flow, site, pageOf };
}

export function playerFiles(loaded: Loaded, state: State, view: View): { files: Files; published: State["published"] } {
  const owners = pageOwners(loaded, view.standings);
  const holders = [...new Map<string, BadgeHolder>([...earlierBadgeHolders(state, view.standings), ...owners])];
  const badges = holders.map(
    ([name, { login, total }]) => [playerBadgePath(name), badgeSvg(playerBadge(login, total))] as const,
  );
  const pages = [...owners].map(
    ([name, statement]) => [playerPagePath(name), statementMarkdown(view, statement)] as const,
  );
  const files = new Map([...badges, ...pages]);
  const isShared = hasForeignFiles(loaded);
  const checksumsOf = (name: string) =>
    pathsOf(name).flatMap((path) => (files.has(path) ? checksum(files.get(path) ?? "") : []));
  const published = holders.map(
    ([name, { id }]) => [name, { account: id, checksums: isShared ? [] : checksumsOf(name) }] as const,
  );
  return { files, published: new Map(published) };
}

export const pathsOf = (name: string): string[] => [playerBadgePath(name), playerPagePath(name)];

function hasForeignFiles({ snapshot, stored }: Loaded): boolean {
  const own = new Set([...(stored?.state.published.keys() ?? [])].flatMap(pathsOf));
  const isInside = (path: string) =>
    PLAYER_FOLDERS.some((folder) => path.startsWith(`${folder}/`) && path !== `${folder}/`);
  return [...snapshot.files.keys()].some((path) => isInside(path) && !own.has(path));
}

/** Adds the players' files to a snapshot that lacks them. They are listed only if the state cannot vouch for them. */
export async function withPlayerFiles(snapshot: Snapshot, stored: State | undefined): Promise<Snapshot> {
  const { files, playerFolders } = snapshot;
  if (!playerFolders || !PLAYER_FOLDERS.some((folder) => files.has(`${folder}/`))) return snapshot;
  const known = [...(stored?.published ?? [])].flatMap(([name, { checksums }]) =>
    checksums.map((sum, index) => [pathsOf(name)[index] ?? "", sum] as const),
  );
  const listed = playerFolders.areUntouched && known.length > 0 ? known : await playerFolders.list();
  return { ...snapshot, files: new Map([...files, ...listed]) };
}

/** By file name. A name that someone else's file already has is left alone. */
function pageOwners({ snapshot: { files }, stored }: Loaded, { statements }: Standings): Map<string, Statement> {
  const isFree = (name: string) =>
    stored?.state.published.has(name) === true ||
    !(files.has(playerPagePath(name)) || files.has(playerBadgePath(name)));
  const named = statements.map((statement) => [fileNameOf(statement), statement] as const);
  return new Map(named.filter(([name]) => isFree(name)));
}

/** A README may link a badge, so one that exists stays current, also without a page or under a former login. */
function earlierBadgeHolders(
  { published, logins, ledger }: State,
  { players, aliases, rules }: Standings,
): [string, BadgeHolder][] {
  if (rules.teamsOnly) return [];
  const { hidesLogin, hidesAccount } = privacyFilter(logins);
  const totals = new Map(players.map(({ id, login, total }) => [id ?? loginKey(login), total]));
  const guests = new Map(players.filter(({ id }) => id === null).map((guest) => [fileNameOf(guest), guest.login]));
  const mains = new Map(aliases);
  return [...published].flatMap(([name, { account: storedId }]): [string, BadgeHolder][] => {
    const id = storedId ?? boundAccount(logins, name) ?? null;
    const login = id !== null ? ledger.people.get(id)?.login : isMadeUp(name) ? guests.get(name) : name;
    const isHidden = login === undefined || (id === null ? hidesLogin(login) : hidesAccount(id));
    if (isHidden) return [];
    const holder = (id === null ? undefined : mains.get(id)) ?? { id, login };
    return [[name, { id, login: holder.login, total: totals.get(holder.id ?? loginKey(holder.login)) ?? 0 }]];
  });
}
