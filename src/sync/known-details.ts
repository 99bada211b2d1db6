// What GitHub fails to give of a pull request is kept as it was stored.
import { allPulls, findPull, type Ledger, replacePulls } from "../ledger/ledger.js";
import { type Body, isUnread, type PullRecord } from "../ledger/records.js";
import { isBeingScanned, type State } from "../ledger/state.js";

const isPartial = ({ source, lacks, title }: PullRecord) => source === "api" && (lacks.length > 0 || title === null);

/** Without this, a brief error would mark unchanged pull requests as lacking details, and cause two needless commits. */
export function keepKnownDetails(ledger: Ledger, { ledger: stored, progress }: State): Ledger {
  // A scan of all history may be for someone who was erased, and the stored details lack that person.
  const scanned = new Set(progress.repositories.filter(isBeingScanned).map(({ id }) => id));
  const restored = allPulls(ledger)
    .filter(isPartial)
    .flatMap((pull) => {
      const earlier = findPull(stored, pull.repository, pull.number);
      if (earlier?.updatedAt !== pull.updatedAt || earlier.source === "webhook") return [];
      const lacks = pull.lacks.filter((detail) => scanned.has(pull.repository) || earlier.lacks.includes(detail));
      return { ...pull, title: pull.title ?? earlier.title, lacks };
    });
  return replacePulls(ledger, restored);
}

/** A review that GitHub no longer returns keeps its points, but its text can never be read, so nothing waits for it. */
export function withoutLostBodies(ledger: Ledger): Ledger {
  const isLost = (body: Body) => isUnread(body) && body.nodeId === undefined;
  const settled = allPulls(ledger)
    .filter(({ source, reviews }) => source === "api" && reviews.some(({ body }) => isLost(body)))
    .map((pull) => ({
      ...pull,
      reviews: pull.reviews.map((review) =>
        isLost(review.body) ? { ...review, body: { ...review.body, readAs: review.body.editedAt } } : review,
      ),
    }));
  return replacePulls(ledger, settled);
}
