// The one update, which the action and the command share. docs/architecture.md walks through it.
import { randomBytes } from "node:crypto";
import type { PodiumError } from "../errors.js";
import { resultsOf } from "../flow/results.js";
import { runsInLastMonth } from "../model/runs.js";
import type { Intake } from "../points/entry.js";
import type { View } from "../render/markdown/parts.js";
import { fileUrl } from "../render/site.js";
import { gameOf, type Visible } from "../scoring/game.js";
import { sync } from "../sync/sync.js";
import { type Settled, untilSettled } from "./attempts.js";
import { announce, claimDigests } from "./digests.js";
import type { Job } from "./job.js";
import { load } from "./load.js";
import { refuseBadLists } from "./list-guards.js";
import { addOutsidePoints } from "./outside-points.js";
import { viewOf } from "./player-files.js";
import { applyPrivacy } from "./privacy.js";
import { claimReminders, remind } from "./reminders.js";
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
  const runId = randomBytes(6).toString("hex");
  const last = await untilSettled(job, async (previous) => {
    const loaded = await load(job, previous);
    refuseUnsafeSite(job, loaded);
    const { synced, intake, givenKeys } = addOutsidePoints(loaded, await sync(job, loaded, previous), job.now());
    refuseBadLists(loaded, synced, job.remote !== undefined);
    const now = job.now();
    const visible = applyPrivacy(loaded, synced, now);
    const results = resultsOf(gameOf(visible, now), {
      trigger: job.events.at(-1)?.trigger,
      givenKeys,
      rostered: loaded.config.roster?.members.map(({ login }) => login),
      hints: [...loaded.hints, ...synced.hints, ...visible.hints],
    });
    const isBehind = visible.needsRescan || (synced.stop !== undefined && synced.stop.cause !== "outage");
    const digests = claimDigests(visible.state, results, job.chat, {
      runId,
      isBehind,
      now,
      previous: previous?.digests,
    });
    const reminders = claimReminders(visible.state, results, job.chat, { runId, isBehind });
    const state = { ...visible.state, announced: digests.announced, reminded: reminders.reminded };
    const outcome = await save(job, loaded, state, results);
    return { loaded, synced, intake, visible, results, digests, reminders, outcome, isSaved: outcome === "stored" };
  });
  const result = resultOf(job, last);
  if (job.chat && last.loaded.mode === "save") {
    await announce(job.chat, last.isSaved ? last.digests : undefined, last.results.digester, result.view);
    if (last.isSaved) await remind(last.reminders, result.view, job.log);
  }
  return result;
}

function resultOf(job: Job, settled: Settled): UpdateResult {
  const { loaded, synced, intake, visible, results, outcome, isSaved, hasEverSaved } = settled;
  const view = viewOf(job, loaded, results, (site, path) =>
    isSaved || loaded.snapshot.files.has(path) ? fileUrl(site, path) : undefined,
  );
  const hasPage = isSaved || loaded.stored !== undefined;
  const warnings = [...loaded.sheets.flatMap(({ notes }) => notes), ...synced.warnings];
  const monthlyMinutes = loaded.host.isPrivate ? runsInLastMonth(visible.state.ledger, loaded.host.id, job.now()) : 0;
  return {
    monthlyMinutes,
    view,
    visible,
    outcome,
    hasPage,
    intake,
    hasSavedPoints: hasEverSaved,
    warnings,
    faults: synced.faults,
    interruption: synced.stop?.message,
  };
}
