// What the phases of a season are called.
import type { Phase } from "../../credits/seasons.js";
import type { SeasonBoard } from "../../report/standings.js";
import { dayName, momentName } from "../../support/date-names.js";

export const PHASE_NAMES: Record<Phase, string> = {
  "not-begun": "not begun",
  running: "running",
  "awaiting-merges": "awaiting merges",
  provisional: "provisional",
  final: "final",
  ended: "ended",
};

/** Where the season stands, and what comes next. */
export function phaseLine({ season, phase }: Pick<SeasonBoard, "season" | "phase">): string {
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

/** Whether its first place is the winner. One that never becomes final is taken to be over when the merges are. */
export const isDecided = ({ season, phase }: SeasonBoard): boolean =>
  phase === "final" || phase === "ended" || (phase === "provisional" && season.final === null);
