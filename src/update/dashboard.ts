// The dashboard's page: a file with the data inside, or the one for GitHub Pages, which reads the ledger beside it.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf, PodiumError } from "../support/errors.js";
import { type PageData, toPortable } from "../storage/portable.js";
import type { Seconds } from "../support/time.js";
import { isComplete } from "../ledger/state.js";
import type { Visible } from "../credits/game.js";
import type { Slice } from "../report/slice.js";
import { narrowed } from "../report/sharing/narrowed.js";
import { shareable } from "../report/sharing/shareable.js";

/** The root is two folders up, from this file and from a bundle in dist/ alike. */
const TEMPLATE = ["..", "..", "dist", "dashboard", "index.html"];
const DATA_SLOT = "{{data}}";

export function dashboardPage(data: PageData): string {
  const template = readFileSync(join(dirname(fileURLToPath(import.meta.url)), ...TEMPLATE), "utf8");
  // With no "<" in it, no name can end the script element that holds it.
  return template.replace(DATA_SLOT, () => JSON.stringify(data).replaceAll("<", "\\u003c"));
}

export interface Moment {
  readonly visible: Visible;
  readonly now: Seconds;
  readonly place: PageData["place"];
  readonly slice?: Slice;
}

export function writeDashboard(path: string, { visible, now, place, slice = {} }: Moment): void {
  const { repository, team } = slice;
  const whole = shareable(visible);
  const part = repository || team !== undefined ? narrowed(whole, { repository, team }, now) : undefined;
  const written = {
    at: now,
    complete: isComplete(visible.state.progress),
    ...(part && { slice: { repository: repository?.name, team, rulings: part.rulings } }),
    game: toPortable(part ?? whole),
  };
  const page = dashboardPage({ place: { branch: place.branch, directory: place.directory }, written });
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, page);
  } catch (error) {
    throw new PodiumError(`Cannot write the dashboard to ${path} (${messageOf(error)}). Name another file.`);
  }
}
