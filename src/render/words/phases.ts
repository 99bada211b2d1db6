// What the phases of a season are called.
import type { Board } from "../../report/board.js";
import type { Phase } from "../../report/boards.js";
import { dayName, momentName } from "../../support/date-names.js";

export const PHASE_NAMES: Record<Phase, string> = {
  "not-begun": "not begun",
  running: "running",
  "awaiting-merges": "awaiting merges",
  provisional: "provisional",
  final: "final",
  ended: "ended",
};

/** Where a season stands, and what comes next. Undefined for any other board. */
export function phaseLine({ period: { season }, phase }: Board): string | undefined {
  if (!season || !phase) return undefined;
  const { from, to, fromTime, toTime, mergedBy, final } = season;
  switch (phase) {
    case "not-begun":
      return `Not begun. It starts on ${momentName(from, fromTime)}.`;
    case "running":
      return `Running until ${momentName(to, toTime)}.${mergedBy === null ? "" : ` What is opened by then counts if it is merged by ${dayName(mergedBy)}.`}`;
    case "awaiting-merges":
      return `Awaiting merges until ${dayName(mergedBy ?? to)}, of pull requests opened by ${momentName(to, toTime)}.`;
    case "provisional":
      return final === null
        ? "Provisional: corrections can still change it."
        : `Provisional until ${dayName(final)}: corrections can still change it.`;
    case "final":
      return `Final result, as the pull requests stood on ${dayName(final ?? to)}.`;
    case "ended":
      return `Ended on ${momentName(to, toTime)}.`;
  }
}
