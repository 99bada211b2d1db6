// The dashboard's page: a file with the data inside, or the one for GitHub Pages, which reads the ledger beside it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { isComplete } from "../ledger/state.js";
import type { Visible } from "../people/people.js";
import { isEverywhere, type Filter } from "../report/filter.js";
import { narrowed } from "../report/sharing/narrowed.js";
import { shareable } from "../report/sharing/shareable.js";
import { toPortable, type PageData } from "../storage/portable.js";
import { messageOf, PodiumError } from "../support/errors.js";
import type { Seconds } from "../support/time.js";

/** The root is two folders up, from this file and from a bundle in dist/ alike. */
const TEMPLATE = ["..", "..", "dist", "dashboard", "index.html"];
const DATA_SLOT = "{{data}}";

export function dashboardPage(data: PageData): string {
  const template = readFileSync(join(dirname(fileURLToPath(import.meta.url)), ...TEMPLATE), "utf8");
  // With no "<" in it, no name can end the script element that holds it.
  return template.replace(DATA_SLOT, () => JSON.stringify(data).replaceAll("<", "\\u003c"));
}

export interface DashboardContent {
  readonly visible: Visible;
  readonly now: Seconds;
  readonly place: PageData["place"];
  readonly filter?: Filter;
}

export function writeDashboard(path: string, { visible, now, place, filter = {} }: DashboardContent): void {
  const { repository, team } = filter;
  const whole = shareable(visible);
  const part = isEverywhere(filter) ? undefined : narrowed(whole, { repository, team }, now);
  const written = {
    at: now,
    ...(part && { part: { filter: { repository: repository?.name, team }, rulings: part.rulings } }),
    game: { ...toPortable(part ?? whole), complete: isComplete(visible.state.progress) },
  };
  const page = dashboardPage({ place: { branch: place.branch, directory: place.directory }, written });
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, page);
  } catch (error) {
    throw new PodiumError(`Cannot write the dashboard to ${path} (${messageOf(error)}). Name another file.`);
  }
}
