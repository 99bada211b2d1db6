// An update is attempted again after a lost race, and after each checkpoint of a long scan.
import type { WithPoints } from "../credits/outside/add.js";
import type { ReadSheet } from "../credits/outside/entry.js";
import type { Visible } from "../people/people.js";
import type { RunReport } from "../report/run-report.js";
import { INDEX_PATH } from "../storage/paths.js";
import { isExpected, Outage } from "../support/errors.js";
import type { Runtime } from "../support/runtime.js";
import { CHECKPOINT } from "../sync/reader.js";
import type { Synced } from "../sync/sync.js";
import type { Claim } from "./effects/claims.js";
import type { Loaded } from "./load.js";
import type { SaveOutcome } from "./save.js";

const MOST_LOST_RACES = 30;
const LONGEST_PAUSE = 2000;
/** Reads can trail writes by about this long. */
const LONGEST_STALL = 30_000;

/** What each step of the update returned. */
export interface Attempt {
  readonly loaded: Loaded;
  readonly sheets: readonly ReadSheet[];
  readonly synced: Synced;
  /** What became of the outside points, in the first attempt that saved them. */
  readonly points: Omit<WithPoints, "state"> & { readonly isSaved: boolean };
  readonly visible: Visible;
  readonly needsRescan: boolean;
  readonly report: RunReport;
  readonly claim: Claim;
  readonly outcome: SaveOutcome;
  readonly isSaved: boolean;
}

export interface LastAttempt extends Attempt {
  readonly outcome: Exclude<SaveOutcome, "lost-race">;
  /** Whether any attempt saved. A long scan can save at a checkpoint, and then fail. */
  readonly hasEverSaved: boolean;
}

interface LostRace {
  /** The blob id of the index that the attempt read. */
  readonly index: string | undefined;
  readonly at: number;
}

/** If a later attempt fails, the one before it still has a board to show. */
export async function untilSaved(
  attempt: (previous?: Attempt) => Promise<Attempt>,
  { clock, log }: Runtime,
): Promise<LastAttempt> {
  const races: LostRace[] = [];
  let latest = await attempt();
  let hasEverSaved = false;
  const failed = (outcome: Error): LastAttempt => ({ ...latest, outcome, isSaved: false, hasEverSaved });
  for (;;) {
    const { outcome } = latest;
    hasEverSaved ||= latest.isSaved;
    if (outcome === "lost-race") {
      races.push({ index: latest.loaded.snapshot.files.get(INDEX_PATH), at: clock.now() });
      if (isHopeless(races))
        return failed(new Outage(`The ${latest.loaded.store.place} kept changing before this run could save.`));
      log.info("Another run saved first. Merging with it.");
      await clock.sleep(Math.random() * Math.min(LONGEST_PAUSE, 150 * 2 ** races.length));
    } else if (!latest.isSaved || !hasMoreToRead(latest)) return { ...latest, outcome, hasEverSaved };
    try {
      latest = await attempt(latest);
    } catch (error) {
      if (!isExpected(error)) throw error;
      return failed(error);
    }
  }
}

/** For a further commit after the run's own. Trouble with it is no reason to fail the run. */
export async function tryToSave(attempt: (previous?: Attempt) => Promise<Attempt>, runtime: Runtime): Promise<boolean> {
  try {
    return (await untilSaved(attempt, runtime)).hasEverSaved;
  } catch (error) {
    if (isExpected(error)) return false;
    throw error;
  }
}

const hasMoreToRead = ({ synced, needsRescan }: Attempt) => (synced.stop ? synced.stop === CHECKPOINT : needsRescan);

/** Podium changes the index when it saves. If that stays the same, something else keeps pushing to the branch. */
function isHopeless(races: readonly LostRace[]): boolean {
  const latest = races.at(-1);
  const isStalled = races.some(({ index, at }) => latest && index === latest.index && latest.at - at > LONGEST_STALL);
  return isStalled || races.length >= MOST_LOST_RACES;
}
