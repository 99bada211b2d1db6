// Who gets a page and a badge, and what those hold.
import { fileNameOf, isMadeUp } from "../ledger/file-names.js";
import { boundAccount, loginKey } from "../ledger/logins.js";
import type { State } from "../ledger/state.js";
import type { Player } from "../people/people.js";
import { privacyFilter } from "../people/privacy-filter.js";
import { badgeSvg, playerBadge } from "../render/images/badges.js";
import { statementMarkdown } from "../render/markdown/statement.js";
import { playerBadgePath, playerPagePath, type Site } from "../render/site.js";
import type { View } from "../render/view.js";
import type { RunReport } from "../report/run-report.js";
import { PLAYER_FOLDERS } from "../storage/paths.js";
import type { Snapshot } from "../storage/store.js";
import { checksum, type Files, shortId } from "../storage/stored-file.js";
import type { Loaded } from "./load.js";

interface BadgeHolder {
  /** The account that the file belongs to. */
  readonly account: number | null;
  readonly login: string;
  readonly total: number;
}

/** `addressOf` turns a stored file's path into a link, if the reader can reach it. */
export function viewOf(
  report: RunReport,
  loaded: Loaded,
  addressOf: (site: Site, path: string) => string | undefined,
): View {
  const { name: repository, server } = loaded.state.host;
  const site = { ...loaded.site, server, repository };
  const owners = pageOwners(report, loaded);
  const pageOf = (player: Player) => {
    const name = fileNameOf(player);
    return owners.get(name)?.id === player.id ? addressOf(site, playerPagePath(name)) : undefined;
  };
  return { report, site, pageOf };
}

export interface PlayerFiles {
  readonly files: Files;
  /** The stored files that are current, and so are left out of `files`. */
  readonly kept: ReadonlySet<string>;
  readonly published: State["published"];
}

export function playerFiles(view: View, state: State, loaded: Loaded): PlayerFiles {
  const files = new Map<string, string>();
  const kept = new Set<string>();
  const holders = earlierBadgeHolders(view.report, state);
  for (const [name, player] of pageOwners(view.report, loaded)) {
    const statement = view.report.statements.forPage(player);
    const page = statementMarkdown(view, statement);
    if (areCurrent(name, page, loaded)) for (const path of pathsOf(name)) kept.add(path);
    else files.set(playerPagePath(name), page);
    holders.set(name, { account: player.id, login: player.login, total: statement.total });
  }
  for (const [name, { login, total }] of holders) {
    if (!kept.has(playerBadgePath(name))) files.set(playerBadgePath(name), badgeSvg(playerBadge(login, total)));
  }
  const isShared = hasForeignFiles(loaded);
  const checksumOf = (path: string) =>
    kept.has(path) ? storedChecksum(path, loaded) : files.has(path) ? checksum(files.get(path) ?? "") : [];
  const published = [...holders].map(
    ([name, { account }]) => [name, { account, checksums: isShared ? [] : pathsOf(name).flatMap(checksumOf) }] as const,
  );
  return { files, kept, published: new Map(published) };
}

const storedChecksum = (path: string, { snapshot }: Loaded) => shortId(snapshot.files.get(path) ?? "");

/** A badge shows nothing that the page does not, so it needs no drawing while the page is unchanged and both are intact. */
function areCurrent(name: string, page: string, loaded: Loaded): boolean {
  const written = loaded.stored?.state.published.get(name)?.checksums ?? [];
  const areIntact = pathsOf(name).every((path, index) => storedChecksum(path, loaded) === written[index]);
  return areIntact && checksum(page) === storedChecksum(playerPagePath(name), loaded);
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
function pageOwners({ statements }: RunReport, { snapshot: { files }, stored }: Loaded): Map<string, Player> {
  const isFree = (name: string) =>
    stored?.state.published.has(name) === true ||
    !(files.has(playerPagePath(name)) || files.has(playerBadgePath(name)));
  const named = statements.pageOwners.map((player) => [fileNameOf(player), player] as const);
  return new Map(named.filter(([name]) => isFree(name)));
}

/** A README may link a badge, so one that exists stays current, also without a page or under a former login. */
function earlierBadgeHolders(report: RunReport, { published, logins, ledger }: State): Map<string, BadgeHolder> {
  const { hidesLogin, hidesAccount } = privacyFilter(logins);
  const totals = new Map(report.players.map(({ id, login, total }) => [id ?? loginKey(login), total]));
  const guests = new Map(
    report.players.filter(({ id }) => id === null).map((guest) => [fileNameOf(guest), guest.login]),
  );
  const holders = new Map<string, BadgeHolder>();
  for (const [name, { account: storedAccount }] of report.showsPeople ? published : []) {
    const account = storedAccount ?? boundAccount(logins, name) ?? null;
    const login = account !== null ? ledger.people.get(account)?.login : isMadeUp(name) ? guests.get(name) : name;
    if (login === undefined || (account === null ? hidesLogin(login) : hidesAccount(account))) continue;
    // An alias's badge shows the main account.
    const player = (account === null ? null : report.playerWithAccount(account)) ?? { id: account, login };
    holders.set(name, { account, login: player.login, total: totals.get(player.id ?? loginKey(player.login)) ?? 0 });
  }
  return holders;
}
