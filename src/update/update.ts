// The step that the action and the command share: draft, save, and after a lost race or a checkpoint, do it again.
import { Outage, PodiumError } from "../errors.js";
import { INDEX_PATH } from "../ledger/format.js";
import { fileUrl } from "../render/site.js";
import { Digests } from "./digests.js";
import { type Draft, draft } from "./draft.js";
import { viewOf } from "./publish/edition.js";
import { changesFor } from "./publish/publish.js";
import type { Job, Outcome, Setup } from "./job.js";
import { type Budget, Checkpoint, Reader } from "./gather/reader.js";
import { openStored } from "./stored.js";

const MINUTE = 60_000;
const MOST_LOST_RACES = 30;
const LONGEST_PAUSE = 2000;
/** Reads can trail writes by about this long. */
const LONGEST_STALL = 30_000;

interface Attempt {
  readonly draft: Draft;
  readonly result: Outcome["result"];
}

function budgetFor({ isGuest, isLocal, dryRun }: Job, { isInstalled }: Setup): Budget {
  const unsaved = {
    points: Infinity,
    milliseconds: 2 * MINUTE,
    checkpointMilliseconds: Infinity,
    allowsLongScans: true,
  };
  if (isGuest) return { ...unsaved, points: 5, allowsLongScans: false };
  if (dryRun || !isInstalled) return unsaved;
  // The smallest runner ends a job after 15 minutes.
  return {
    ...unsaved,
    milliseconds: isLocal ? Infinity : 10 * MINUTE,
    checkpointMilliseconds: (isLocal ? 0.5 : 2) * MINUTE,
  };
}

/** Throws only if there is no board to show. */
export async function update(job: Job): Promise<Outcome> {
  const digests = new Digests(job.notifiers ?? []);
  const { draft, result } = await new Updater(job, digests).run();
  const { warnings, stop } = draft.gathered;
  for (const warning of warnings) job.log.warning(warning);
  if (stop instanceof Outage && !(result instanceof Outage))
    job.log[job.isGuest ? "notice" : "warning"](`${stop.message} The next run reads the rest.`);
  const isSaved = result === "stored";
  const view = viewOf(draft, (path) =>
    isSaved || draft.stored.snapshot.files.has(path) ? fileUrl(draft.site, path) : undefined,
  );
  if (result !== "dry-run" && result !== "preview")
    await digests.post(view, { isSaved, isManual: job.isManual ?? false });
  return { view, result, hasPage: isSaved || draft.stored.index !== undefined };
}

class Updater {
  #reader: Reader | undefined;
  #hasSaved = false;
  #lostRaces = 0;
  #stall: { index: string | undefined; since: number } | undefined;
  #latest: Draft | undefined;

  constructor(
    private readonly job: Job,
    private readonly digests: Digests,
  ) {}

  async run(): Promise<Attempt> {
    for (;;) {
      try {
        const attempt = await this.#attempt();
        if (attempt) return attempt;
      } catch (error) {
        if (!this.#latest || !(error instanceof Outage || error instanceof PodiumError)) throw error;
        return { draft: this.#latest, result: error };
      }
    }
  }

  /** Returns nothing if another attempt is due. */
  async #attempt(): Promise<Attempt | undefined> {
    const { job } = this;
    // Asked together, these three share one request. Whether the glance is needed, only the config can tell.
    job.source?.glanceAtHome().catch(() => undefined);
    const [setup, stored] = await Promise.all([job.setup(), openStored(job.store)]);
    this.#reader ??= job.source && new Reader(job.source, budgetFor(job, setup), job.clock);
    const current = await draft(job, setup, stored, this.#reader, job.rescan === true && !this.#hasSaved);
    this.#latest = current;
    if (job.dryRun || !setup.isInstalled) return { draft: current, result: job.dryRun ? "dry-run" : "preview" };
    this.digests.claim(current.data.progress, current.standings, !current.gathered.stop);
    const changes = changesFor(current, job.store);
    if (changes && !(await stored.snapshot.save(changes))) return this.#giveWay(stored.snapshot.files.get(INDEX_PATH));
    job.log.info(changes ? `Saved to the ${job.store.place}.` : `The ${job.store.place} is up to date.`);
    this.#hasSaved = true;
    this.#reader?.noteSaved();
    return current.gathered.stop instanceof Checkpoint ? undefined : { draft: current, result: "stored" };
  }

  /** `index` is the id of the index that this attempt read. While it stays the same, no other run is getting anywhere. */
  async #giveWay(index: string | undefined): Promise<undefined> {
    const now = this.job.clock.now();
    this.#lostRaces += 1;
    if (!this.#stall || this.#stall.index !== index) this.#stall = { index, since: now };
    if (this.#lostRaces >= MOST_LOST_RACES || now - this.#stall.since > LONGEST_STALL) {
      throw new Outage(`The ${this.job.store.place} kept changing before this run could save.`);
    }
    this.job.log.info("Another run saved first. Merging with it.");
    await this.job.clock.sleep(Math.random() * Math.min(LONGEST_PAUSE, 150 * 2 ** this.#lostRaces));
  }
}
