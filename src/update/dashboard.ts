// The dashboard's page: a file with the data inside, or the one for GitHub Pages, which reads the ledger beside it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { isComplete } from "../ledger/state.js";
import type { Visible } from "../people/people.js";
import { isEverywhere } from "../report/filter.js";
import type { RunReport } from "../report/run-report.js";
import { narrowed } from "../report/sharing/narrowed.js";
import { shareable } from "../report/sharing/shareable.js";
import { type PageData, toPortable } from "../storage/portable.js";
import { messageOf, PodiumError } from "../support/errors.js";

/** The root is two folders up, from this file and from a bundle in dist/ alike. */
export const builtFile = (name: "index.html" | "style.css"): string =>
  readFileSync(join(dirname(fileURLToPath(import.meta.url)), "..", "..", "dist", "dashboard", name), "utf8");

const DATA_SLOT = "{{data}}";

export function dashboardPage(data: PageData): string {
  // With no "<" in it, no name can end the script element that holds it.
  return builtFile("index.html").replace(DATA_SLOT, () => JSON.stringify(data).replaceAll("<", "\\u003c"));
}

export interface DashboardContent {
  readonly visible: Visible;
  /** On `visible`. The file holds only its filter's team and repository. */
  readonly report: RunReport;
  readonly place: PageData["place"];
}

export function writeDashboard(path: string, { visible, report, place }: DashboardContent): void {
  const { now, filter } = report;
  const { repository, team } = filter;
  const whole = shareable({
    ...visible,
    state: { ...visible.state, ledger: report.withSuggestions(visible.state.ledger) },
  });
  const part = isEverywhere(filter) ? undefined : narrowed(whole, { repository, team }, now);
  const written = {
    at: now,
    ...(part && { part: { filter: { repository: repository?.name, team }, rulings: part.rulings } }),
    game: { ...toPortable(part ?? whole), complete: isComplete(visible.state.progress) },
  };
  writePage(
    "the dashboard",
    path,
    dashboardPage({ place: { branch: place.branch, directory: place.directory }, written }),
  );
}

export function writePage(what: string, path: string, page: string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, page);
  } catch (error) {
    throw new PodiumError(`Cannot write ${what} to ${path} (${messageOf(error)}). Name another file.`);
  }
}
