import type { Intake } from "../credits/outside/entry.js";
import type { Visible } from "../people/people.js";
import { fileUrl } from "../render/site.js";
import type { View } from "../render/view.js";
import { PodiumError } from "../support/errors.js";
import type { LastAttempt } from "./attempts.js";
import { powerlessVoids, waitingSeasons } from "./final-warnings.js";
import { viewOf } from "./player-files.js";
import { siteWarnings } from "./site-files.js";

// What an update tells the action or the command.
export interface UpdateResult {
  readonly view: View;
  /** What the view was worked out from. */
  readonly visible: Visible;
  /** "stored" if the stored data is now current, and otherwise why it is not. */
  readonly outcome: LastAttempt["outcome"];
  /** Whether the data branch has its page, current or not. */
  readonly hasPage: boolean;
  readonly intake: Intake;
  /** Whether the job's outside points are stored. They can be, even though a later save of the same run failed. */
  readonly hasSavedPoints: boolean;
  readonly warnings: readonly string[];
  /** What a person must fix, though the run could save. */
  readonly faults: readonly PodiumError[];
  /** Why reading ended early, if it did. */
  readonly interruption: string | undefined;
}

export function resultOf({
  loaded,
  sheets,
  synced,
  points,
  visible,
  report,
  outcome,
  isSaved,
}: LastAttempt): UpdateResult {
  const exists = (path: string) => isSaved || loaded.snapshot.files.has(path);
  return {
    view: viewOf(report, loaded, (site, path) => (exists(path) ? fileUrl(site, path) : undefined)),
    visible,
    outcome,
    hasPage: isSaved || loaded.stored !== undefined,
    intake: points.intake,
    hasSavedPoints: points.isSaved,
    warnings: [
      ...sheets.flatMap(({ notes }) => notes),
      ...synced.warnings,
      ...siteWarnings(loaded),
      ...(loaded.isOnline ? waitingSeasons(visible, report.now) : []),
      ...powerlessVoids(visible, report.now),
    ],
    faults: synced.faults,
    interruption: synced.stop?.message,
  };
}
