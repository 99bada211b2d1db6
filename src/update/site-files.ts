// The files that make the data branch a site for GitHub Pages.
import { JEKYLL_CONFIG_PATH, NO_JEKYLL_PATH, SITE_PAGE_PATH } from "../storage/paths.js";
import { type Files, shortId } from "../storage/stored-file.js";
import { PodiumError } from "../support/errors.js";
import { dashboardPage } from "./dashboard.js";
import type { Loaded } from "./load.js";

/** Whether the file is there, and is as Podium wrote it. */
export const isOwnSiteFile = (path: string, { snapshot, stored }: Loaded): boolean =>
  snapshot.files.has(path) && shortId(snapshot.files.get(path) ?? "") === stored?.state.siteFiles[path];

const isForeign = (path: string, loaded: Loaded) =>
  (loaded.snapshot.files.has(path) || loaded.snapshot.files.has(`${path}/`)) && !isOwnSiteFile(path, loaded);

export function refuseUnsafeSite(loaded: Loaded): void {
  const { config, host, store } = loaded;
  if (!config.rules.pages) return;
  if (host.isPrivate && !config.publishPrivate && !store.isLocal) {
    throw new PodiumError(
      `"pages" is set in a private repository, but on most plans GitHub Pages is public, and serves every file of the branch. ` +
        `Nothing was written. Set "publish-private: true" if anyone may see the board. To unpublish, set "pages: false".`,
    );
  }
  if (isForeign(SITE_PAGE_PATH, loaded)) {
    throw new PodiumError(
      `The ${store.place} has an ${SITE_PAGE_PATH} that Podium did not write, so nothing was written. Remove that file, or set "pages: false".`,
    );
  }
}

export function siteFiles(loaded: Loaded): Files {
  const { branch, directory } = loaded.site;
  if (!loaded.config.rules.pages) return takenDown(loaded);
  const files = new Map([[SITE_PAGE_PATH, dashboardPage({ place: { branch, directory } })]]);
  // Pages looks for it in the site's root alone.
  if (directory === "" && !isForeign(NO_JEKYLL_PATH, loaded)) files.set(NO_JEKYLL_PATH, "");
  return files;
}

const wasUp = ({ stored }: Loaded) => SITE_PAGE_PATH in (stored?.state.siteFiles ?? {});

const SERVE_NOTHING = `# Podium's site is taken down. Once Pages is off in the repository's settings, this file can go.
exclude: [ledger, players, badges, leaderboard.json, README.md]
`;

/** Pages goes on serving the branch until someone turns it off, so deleting the dashboard would leave the ledger public. */
function takenDown(loaded: Loaded): Files {
  const isDue = wasUp(loaded) ? !isForeign(JEKYLL_CONFIG_PATH, loaded) : isOwnSiteFile(JEKYLL_CONFIG_PATH, loaded);
  return new Map(isDue ? [[JEKYLL_CONFIG_PATH, SERVE_NOTHING]] : []);
}

/** Podium's _config.yml has no effect if the user has their own or a .nojekyll, and may have none in a `directory`. */
export function siteWarnings(loaded: Loaded): string[] {
  const isWithheld = loaded.config.hints.some(({ kind }) => kind === "withheld-site");
  const isTakenDown = !loaded.config.rules.pages && (wasUp(loaded) || isWithheld);
  const isOverruled = [JEKYLL_CONFIG_PATH, NO_JEKYLL_PATH].some((path) => isForeign(path, loaded));
  return isTakenDown && (isOverruled || loaded.site.directory !== "")
    ? [
        "GitHub Pages may still serve Podium’s stored data, which names people. Turn Pages off in the repository’s settings.",
      ]
    : [];
}
