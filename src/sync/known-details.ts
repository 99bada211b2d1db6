// A reading that lacks a detail takes nothing away from an earlier reading that had it.
import { allPulls, findPull, type Ledger, replacePulls } from "../ledger/ledger.js";
import type { PullRecord } from "../ledger/records.js";

/** Without this, a passing error would have unchanged pull requests saved, read again, and saved once more. */
export function keepKnownDetails(ledger: Ledger, stored: Ledger): Ledger {
  const restored = allPulls(ledger).flatMap((pull) => {
    const isPartial = pull.source === "api" && (pull.lacks.length > 0 || pull.title === null);
    const earlier = isPartial ? findPull(stored, pull.repository, pull.number) : undefined;
    if (earlier?.updatedAt !== pull.updatedAt || !hasAskedForDetails(earlier)) return [];
    const lacks = pull.lacks.filter((detail) => earlier.lacks.includes(detail));
    return { ...pull, title: pull.title ?? earlier.title, lacks };
  });
  return replacePulls(ledger, restored);
}

/** A webhook's record and one from format 1 have few details, though they list none as lacking. */
const hasAskedForDetails = ({ source, timeline, lacks }: PullRecord) =>
  source !== "webhook" && (typeof timeline.readTo === "number" || lacks.includes("timeline"));
