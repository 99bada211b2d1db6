// When GitHub fails to give a detail of an unchanged pull request, the stored detail is kept.
import { allPulls, findPull, replacePulls, type Ledger } from "../ledger/ledger.js";
import type { PullRecord } from "../ledger/records.js";
import { isBeingScanned, type State } from "../ledger/state.js";

/** Without this, a brief error would mark unchanged pull requests as lacking details, and cause two needless commits. */
export function keepKnownDetails(ledger: Ledger, { ledger: stored, progress }: State): Ledger {
  // A scan of all history may be for someone who was erased, and the stored details lack that person.
  const scanned = new Set(progress.repositories.filter(isBeingScanned).map(({ id }) => id));
  const restored = allPulls(ledger).flatMap((pull) => {
    const isPartial = pull.source === "api" && (pull.lacks.length > 0 || pull.title === null);
    const earlier = isPartial ? findPull(stored, pull.repository, pull.number) : undefined;
    if (earlier?.updatedAt !== pull.updatedAt || !hasAskedForDetails(earlier)) return [];
    const lacks = pull.lacks.filter((detail) => scanned.has(pull.repository) || earlier.lacks.includes(detail));
    return { ...pull, title: pull.title ?? earlier.title, lacks };
  });
  return replacePulls(ledger, restored);
}

/** Records from a webhook or from format 1 have few details, although their `lacks` is empty. */
const hasAskedForDetails = ({ source, timeline, lacks }: PullRecord) =>
  source !== "webhook" && (typeof timeline.readTo === "number" || lacks.includes("timeline"));
