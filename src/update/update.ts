// The one update, which the action and the command share. CONTRIBUTING.md walks through it.
import { randomBytes } from "node:crypto";
import { addOutsidePoints, unknownPlayers } from "../credits/outside/add.js";
import { readSheet } from "../credits/outside/sheet.js";
import { isScanning } from "../ledger/state.js";
import { listHints } from "../people/list-hints.js";
import { reportOn } from "../report/run-report.js";
import { sync } from "../sync/sync.js";
import { type Attempt, tryToSave, untilSaved } from "./attempts.js";
import { carryOut, failureWarning, unclaimed } from "./effects/carry-out.js";
import { chatEffects, chatFaults } from "./effects/chat.js";
import { claimer, type Claimer, releaser } from "./effects/claims.js";
import { pullEffects } from "./effects/pull-writes.js";
import { withCurrentMarks } from "./effects/write-marks.js";
import type { Job } from "./job.js";
import { refuseBadLists } from "./leak-guards.js";
import { load } from "./load.js";
import { resultOf, type UpdateResult } from "./result.js";
import { save } from "./save.js";
import { refuseUnsafeSite } from "./site-files.js";
import { visiblePart } from "./visible.js";

/** Throws only if there is no board to show. */
export async function update(job: Job): Promise<UpdateResult> {
  const { chat, pullWriter, runtime } = job;
  const run = randomBytes(6).toString("hex");
  const claim = claimer(run, (situation) => [
    ...(chat ? chatEffects(chat, situation) : []),
    ...(pullWriter ? pullEffects(pullWriter, situation) : []),
  ]);
  const last = await untilSaved((previous) => attempt(job, claim, previous), runtime);
  const result = resultOf(last);

  const effects = last.claim.effects.map((effect) => (last.isSaved ? effect : unclaimed(effect, last.loaded.mode)));
  const { unfinished, marks } = await carryOut(effects, result.view, runtime.log);
  const release = (previous: Attempt = last) => attempt(job, releaser(run, marks), previous);
  const isReleased = marks.size > 0 && (await tryToSave(release, runtime));
  for (const warning of new Set(unfinished.map((each) => failureWarning(each, isReleased))))
    runtime.log.warning(warning);
  return { ...result, faults: [...result.faults, ...(chat ? chatFaults(chat, last.report) : [])] };
}

/** One pass from the stored files to the next commit. It is repeated after a lost race, and during a long scan. */
async function attempt(job: Job, claimEffects: Claimer, previous: Attempt | undefined): Promise<Attempt> {
  const { storage, sources, runtime } = job;
  const loaded = await load(storage, { isOnline: sources.remote !== undefined, isFirstAttempt: !previous }, runtime);
  const { config, state: stored } = loaded;
  refuseUnsafeSite(loaded);
  const sheets = job.sheets?.map((sheet) => readSheet(sheet, config.rules)) ?? [];

  const synced = await sync({ ...loaded, newPlayers: unknownPlayers(sheets, stored) }, sources, runtime, previous);
  const now = runtime.now();
  // Adding a sheet again after it was saved would double it under --append.
  const savedPoints = previous?.points.isSaved ? previous.points : undefined;
  const { state: whole, ...added } = addOutsidePoints(synced.state, savedPoints ? [] : sheets, config.rules, now);

  refuseBadLists(loaded, whole);
  const { needsRescan, ...visible } = visiblePart(whole, loaded, now, synced.hasTriedAll);
  const report = reportOn(visible, now, {
    trigger: sources.events.at(-1)?.trigger,
    rowKeys: (savedPoints ?? added).givenKeys,
    rostered: config.roster?.members.map(({ login }) => login),
    hints: [...loaded.hints, ...synced.hints, ...listHints(config, whole)],
  });

  const isBehind = needsRescan || (synced.stop !== undefined && synced.stop.cause !== "outage");
  const state = withCurrentMarks(visible.state, report);
  const claim = claimEffects({ state, report, isBehind, isRetry: previous !== undefined }, previous?.claim);
  // A name that was picked from part of the history is not worth keeping.
  const ledger = isScanning(state.progress) ? state.ledger : report.withSuggestions(state.ledger);
  const outcome = await save({ ...state, ledger, done: claim.marks }, report.forStoring, loaded, runtime.log);
  const isSaved = outcome === "stored";
  const points = savedPoints ?? { ...added, isSaved };
  return { loaded, sheets, synced, points, visible, needsRescan, report, claim, outcome, isSaved };
}
