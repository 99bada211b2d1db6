// An update is attempted again after a lost race, and after each checkpoint of a long scan.
import { isExpected, Outage } from "../support/errors.js";
import type { Results } from "../report/results.js";
import { INDEX_PATH } from "../storage/paths.js";
import { CHECKPOINT } from "../sync/reader.js";
import type { Synced } from "../sync/sync.js";
import type { Claim } from "./effects/effect.js";
import type { Job } from "./job.js";
import type { Loaded } from "./load.js";
import type { WithPoints } from "../credits/outside/add.js";
import type { Filtered } from "../people/erasure.js";
import type { SaveOutcome } from "./save.js";

const MOST_LOST_RACES = 30;
const LONGEST_PAUSE = 2000;
/** Reads can trail writes by about this long. */
const LONGEST_STALL = 30_000;

/** What each step of the update returned. */
export interface Attempt {
  readonly loaded: Loaded;
  readonly synced: Synced;
  /** What became of the outside points, in the first attempt that saved them. */
  readonly points: Omit<WithPoints, "synced"> & { readonly isSaved: boolean };
  readonly visible: Filtered;
  readonly results: Results;
  readonly claims: readonly Claim[];
  readonly outcome: SaveOutcome;
  readonly isSaved: boolean;
}

export interface Settled extends Attempt {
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
export async function untilSettled(job: Job, attempt: (previous?: Attempt) => Promise<Attempt>): Promise<Settled> {
  const races: LostRace[] = [];
  let latest = await attempt();
  let hasEverSaved = false;
  const failed = (outcome: Error): Settled => ({ ...latest, outcome, isSaved: false, hasEverSaved });
  for (;;) {
    const { outcome } = latest;
    hasEverSaved ||= latest.isSaved;
    if (outcome === "lost-race") {
      races.push({ index: latest.loaded.snapshot.files.get(INDEX_PATH), at: job.clock.now() });
      if (isHopeless(races))
        return failed(new Outage(`The ${job.store.place} kept changing before this run could save.`));
      job.log.info("Another run saved first. Merging with it.");
      await job.clock.sleep(Math.random() * Math.min(LONGEST_PAUSE, 150 * 2 ** races.length));
    } else if (!latest.isSaved || !hasMoreToRead(latest)) return { ...latest, outcome, hasEverSaved };
    try {
      latest = await attempt(latest);
    } catch (error) {
      if (!isExpected(error)) throw error;
      return failed(error);
    }
  }
}

const hasMoreToRead = ({ synced, visible }: Attempt) =>
  synced.stop ? synced.stop === CHECKPOINT : visible.needsRescan;

/** Podium changes the index when it saves. If that stays the same, something else keeps pushing to the branch. */
function isHopeless(races: readonly LostRace[]): boolean {
  const latest = races.at(-1);
  const isStalled = races.some(({ index, at }) => latest && index === latest.index && latest.at - at > LONGEST_STALL);
  return isStalled || races.length >= MOST_LOST_RACES;
}
