// The one update, which the action and the command share. docs/architecture.md walks through it.
import { randomBytes } from "node:crypto";
import type { PodiumError } from "../support/errors.js";
import { resultsOf } from "../report/results.js";
import { runsInLastMonth } from "../ledger/runs.js";
import type { Intake } from "../credits/outside/entry.js";
import type { View } from "../render/markdown/parts.js";
import { fileUrl } from "../render/site.js";
import { gameOf, type Visible } from "../credits/game.js";
import { sync } from "../sync/sync.js";
import { type Attempt, type Settled, untilSettled } from "./attempts.js";
import { refuseLostOptOuts } from "./copy.js";
import { powerlessVoids, waitingSeasons } from "./final-warnings.js";
import type { Job } from "./job.js";
import { load } from "./load.js";
import { refuseBadLists } from "../people/list-guards.js";
import { addOutsidePoints } from "../credits/outside/add.js";
import { viewOf } from "./player-files.js";
import { claimPosts, giveBackPosts, type Planner, sendPosts } from "./effects/carry-out.js";
import { applyPrivacy } from "../people/erasure.js";
import { save } from "./save.js";
import { refuseUnsafeSite } from "./site-files.js";

export interface UpdateResult {
  readonly view: View;
  /** What the view was worked out from. */
  readonly visible: Visible;
  /** "stored" if the stored data is now current, and otherwise why it is not. */
  readonly outcome: Settled["outcome"];
  /** Whether a lasting page is stored, current or not. */
  readonly hasPage: boolean;
  readonly intake: Intake;
  /** Whether the job's outside points are stored. They can be, even though a later save of the same run failed. */
  readonly hasSavedPoints: boolean;
  /** What a run for each event would be billed in a month. It is 0 in a public repository. */
  readonly monthlyMinutes: number;
  readonly warnings: readonly string[];
  /** What a person must fix, though the run could save. */
  readonly faults: readonly PodiumError[];
  /** Why reading ended early, if it did. */
  readonly interruption: string | undefined;
}

/** Throws only if there is no board to show. */
export async function update(job: Job): Promise<UpdateResult> {
  const planner = claimPosts(job.chat, randomBytes(6).toString("hex"));
  const last = await untilSettled(job, (previous) => attempt(job, planner, previous));
  const result = resultOf(job, last);
  const undelivered = await sendPosts(last, result.view, job.log);
  await giveBackPosts(job, undelivered, (givingBack, previous) => attempt(job, givingBack, previous ?? last));
  return result;
}

async function attempt(job: Job, planPosts: Planner, previous: Attempt | undefined): Promise<Attempt> {
  const loaded = await load(job, previous);
  refuseUnsafeSite(job, loaded);
  // Adding a sheet again after it was saved would double it under --append.
  const saved = previous?.points.isSaved ? previous.points : undefined;
  const sheets = saved ? [] : loaded.sheets;
  const { synced, ...points } = addOutsidePoints({ ...loaded, sheets }, await sync(job, loaded, previous), job.now());
  refuseLostOptOuts(loaded, loaded.stored?.state, synced);
  refuseBadLists(loaded, synced, job.remote !== undefined);
  const now = job.now();
  const visible = applyPrivacy(loaded, synced, now);
  const results = resultsOf(gameOf(visible, now), {
    trigger: job.events.at(-1)?.trigger,
    givenKeys: (saved ?? points).givenKeys,
    rostered: loaded.config.roster?.members.map(({ login }) => login),
    hints: [...loaded.hints, ...synced.hints, ...visible.hints],
  });
  const isBehind = visible.needsRescan || (synced.stop !== undefined && synced.stop.cause !== "outage");
  const { marks, claims } = planPosts({ state: visible.state, results, now, isBehind }, previous?.claims ?? []);
  const outcome = await save(job, loaded, { ...visible.state, ...marks }, results);
  const isSaved = outcome === "stored";
  return { loaded, synced, points: saved ?? { ...points, isSaved }, visible, results, claims, outcome, isSaved };
}

function resultOf(job: Job, settled: Settled): UpdateResult {
  const { loaded, synced, points, visible, results, outcome, isSaved } = settled;
  const view = viewOf(job, loaded, results, (site, path) =>
    isSaved || loaded.snapshot.files.has(path) ? fileUrl(site, path) : undefined,
  );
  const hasPage = isSaved || loaded.stored !== undefined;
  const warnings = [
    ...loaded.sheets.flatMap(({ notes }) => notes),
    ...synced.warnings,
    ...(job.remote ? waitingSeasons(visible, job.now()) : []),
    ...powerlessVoids(visible, job.now()),
  ];
  const monthlyMinutes = loaded.host.isPrivate ? runsInLastMonth(visible.state.ledger, loaded.host.id, job.now()) : 0;
  return {
    monthlyMinutes,
    view,
    visible,
    outcome,
    hasPage,
    intake: points.intake,
    hasSavedPoints: points.isSaved,
    warnings,
    faults: synced.faults,
    interruption: synced.stop?.message,
  };
}
