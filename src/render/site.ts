// Where the data lives, and the addresses that follow from that.
import { memoize } from "es-toolkit";
import type { PullRef } from "../ledger/records.js";
import type { Player } from "../people/people.js";

export const DEFAULT_BRANCH = "podium-data";

export interface Site {
  /** Such as https://github.com, without a final slash. */
  readonly server: string;
  /** `OWNER/NAME`. Empty for a game that has no repository, whose addresses start at its folder. */
  readonly repository: string;
  readonly branch: string;
  /** Empty for the branch's root. */
  readonly directory: string;
}

/** Brackets would end a Markdown link, and a comma would end a srcset. */
function encodePath(path: string): string {
  // encodeURIComponent throws on half of a surrogate pair, which a name in a config can hold.
  const encoded = encodeURIComponent(path.replace(/\p{Surrogate}/gu, "\ufffd")).replaceAll("%2F", "/");
  return encoded.replace(/[()'*!]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}

/** For the part of an address that thousands of links share. */
const sharedPath = memoize((path: string) => encodePath(path));

const inBranch = (view: string) => (site: Site, path: string) => {
  if (site.repository === "") return encodePath(path);
  const folder = [site.repository, view, site.branch, site.directory].filter(Boolean).join("/");
  return `${site.server}/${sharedPath(folder)}/${encodePath(path)}`;
};

export const fileUrl = inBranch("blob");
/** Unlike raw.githubusercontent.com, this works in private repositories and on Enterprise Server. */
export const rawUrl = inBranch("raw");
export const pageUrl = (site: Site): string => fileUrl(site, "README.md");

/** Where GitHub Pages serves the data branch. A custom domain is reached through this address too. */
export function pagesUrl({ server, repository, directory }: Site): string {
  const [owner = "", name = ""] = repository.split("/");
  const host = `${owner.toLowerCase()}.github.io`;
  const root =
    server === "https://github.com"
      ? [`https://${host}`, name.toLowerCase() === host ? "" : name]
      : [server, "pages", repository];
  // Pages serves a branch's root or its docs folder.
  return `${[...root, encodePath(directory.replace(/^docs(\/|$)/, ""))].filter(Boolean).join("/")}/`;
}

export const artifactsUrl = ({ server, repository }: Site, runId: string): string =>
  `${server}/${sharedPath(repository)}/actions/runs/${encodePath(runId)}#artifacts`;

export const pullUrl = ({ server }: Pick<Site, "server">, { repository, number, isIssue }: PullRef): string =>
  `${server}/${sharedPath(repository)}/${isIssue ? "issues" : "pull"}/${number}`;

/** Undefined where no account is known to have the login. */
export const profileUrl = ({ server }: Site, { id, login, ownsLogin }: Player): string | undefined =>
  id !== null && ownsLogin ? `${server}/${encodePath(login)}` : undefined;

export function avatarUrl(site: Site, player: Player): string | undefined {
  if (player.id !== null && site.server === "https://github.com") {
    return `https://avatars.githubusercontent.com/u/${player.id}?s=64`;
  }
  const profile = profileUrl(site, player);
  return profile && `${profile}.png?size=64`;
}

export const playerPagePath = (fileName: string): string => `players/${fileName}.md`;
export const playerBadgePath = (fileName: string): string => `badges/players/${fileName}.svg`;
export const typeBadgePath = (type: string): string => `badges/${type}.svg`;
