// The dashboard's page: a file with the data inside, or the one for GitHub Pages, which reads the ledger beside it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { isComplete } from "../ledger/state.js";
import type { Visible } from "../people/people.js";
import { isEverywhere } from "../report/filter.js";
import type { Report } from "../report/report.js";
import { narrowed } from "../report/sharing/narrowed.js";
import { shareable } from "../report/sharing/shareable.js";
import { type PageData, toPortable } from "../storage/portable.js";
import { messageOf, PodiumError } from "../support/errors.js";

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
  /** On `visible`. The file holds only its filter's team and repository. */
  readonly report: Report;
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
  const page = dashboardPage({ place: { branch: place.branch, directory: place.directory }, written });
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, page);
  } catch (error) {
    throw new PodiumError(`Cannot write the dashboard to ${path} (${messageOf(error)}). Name another file.`);
  }
}
