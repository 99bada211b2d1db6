// How each stored field is merged and erased. A field that is missing from its table does not compile.
// Merging is idempotent and independent of order, which makes re-runs, races and late webhooks harmless.
import { memoize } from "../support/memoize.js";
import {
  type Actor,
  isStandIn,
  type OutsidePoints,
  type Person,
  type PullRecord,
  RECORD_SOURCES,
  type Review,
  SOMEONE,
  type TimelineEvent,
  type Verdict,
} from "./records.js";
import { mergeTimelines, uniteEvents } from "./timeline.js";

export interface Eraser {
  readonly erasesAccount: (id: number) => boolean;
  /** Nothing can rebuild outside points, so fewer people lose these. */
  readonly erasesPoints: (row: OutsidePoints) => boolean;
  /** Takes erased logins out of a branch, a label or a title. */
  readonly mask: (name: string) => string;
}

export const ERASES_NOTHING: Eraser = { erasesAccount: () => false, erasesPoints: () => false, mask: (name) => name };

/** An eraser at work on one pull request. */
interface PullEraser extends Eraser {
  readonly standInFor: (actor: number) => number;
}

interface FieldRules<Value> {
  readonly merge: (newer: Value, older: Value) => Value;
  readonly erase: (value: Value, eraser: PullEraser) => Value;
}

type FieldTable<Fields> = { readonly [Key in keyof Fields]-?: FieldRules<Fields[Key]> };

const newerWins = <Value>(newer: Value): Value => newer;
const namesNobody = <Value>(value: Value): Value => value;

const eitherOne = <Value>(newer: Value | null, older: Value | null) => newer ?? older;
const greater = (a: number | null, b: number | null) => (a === null || b === null ? (a ?? b) : Math.max(a, b));
const eraseAccount = (id: number | null, { erasesAccount }: Eraser) => (id !== null && erasesAccount(id) ? null : id);
const eraseAccounts = (ids: readonly number[], { erasesAccount }: Eraser) => ids.filter((id) => !erasesAccount(id));

const knownness = (actor: Actor) => (actor === null ? 0 : actor === SOMEONE ? 1 : isStandIn(actor) ? 2 : 3);

/** Who acted never changes, but can be erased or deleted. So the version that says the most about them wins. */
const ACTOR: FieldRules<Actor> = {
  merge: (a, b) => (knownness(a) === knownness(b) ? greater(a, b) : knownness(a) > knownness(b) ? a : b),
  // Stand-ins are numbered afresh too, so that no two people share one.
  erase: (actor, { erasesAccount, standInFor }) =>
    actor && (isStandIn(actor) || erasesAccount(actor)) ? standInFor(actor) : actor,
};

const PULL_FIELDS: FieldTable<PullRecord> = {
  repository: { merge: newerWins, erase: namesNobody },
  number: { merge: newerWins, erase: namesNobody },
  author: { merge: eitherOne, erase: eraseAccount },
  bot: { merge: eitherOne, erase: namesNobody },
  assignees: { merge: newerWins, erase: eraseAccounts },
  title: { merge: newerWins, erase: (title, { mask }) => title && mask(title) },
  isDraft: { merge: newerWins, erase: namesNobody },
  createdAt: { merge: newerWins, erase: namesNobody },
  updatedAt: { merge: newerWins, erase: namesNobody },
  lastCommitAt: { merge: greater, erase: namesNobody },
  closedAt: { merge: newerWins, erase: namesNobody },
  mergedAt: { merge: newerWins, erase: namesNobody },
  mergedBy: ACTOR,
  coAuthors: { merge: (a, b) => [...new Set([...a, ...b])].sort((x, y) => x - y), erase: eraseAccounts },
  doubtedCoAuthor: { merge: newerWins, erase: eraseAccount },
  base: { merge: newerWins, erase: (base, { mask }) => mask(base) },
  labels: { merge: newerWins, erase: (labels, { mask }) => labels.map(mask).sort() },
  reviews: {
    merge: (newer, older) => uniteReviews([...newer, ...older]),
    erase: (reviews, eraser) => reviews.map((review) => eraseFields(REVIEW_FIELDS, review, eraser)),
  },
  timeline: {
    merge: mergeTimelines,
    erase: ({ readTo, events }, eraser) => ({
      readTo,
      events: uniteEvents(events.map((event) => eraseFields(EVENT_FIELDS, event, eraser))),
    }),
  },
  lacks: { merge: newerWins, erase: namesNobody },
  isGone: { merge: newerWins, erase: namesNobody },
  source: { merge: newerWins, erase: namesNobody },
};

/** Events are united whole, so only the erase rules are used. */
const EVENT_FIELDS: FieldTable<TimelineEvent> = {
  kind: { merge: newerWins, erase: namesNobody },
  at: { merge: newerWins, erase: namesNobody },
  person: ACTOR,
  label: { merge: newerWins, erase: (label, { mask }) => label && mask(label) },
};

/** A dismissal is final. The order of the others only has to be fixed. */
const VERDICTS_BY_FINALITY: readonly Verdict[] = ["commented", "changes_requested", "approved", "dismissed"];
const moreFinal = (a: Verdict, b: Verdict) =>
  VERDICTS_BY_FINALITY.indexOf(a) >= VERDICTS_BY_FINALITY.indexOf(b) ? a : b;

/** A review has no update time, so none of these rules asks which version is newer. */
const REVIEW_FIELDS: FieldTable<Review> = {
  id: { merge: newerWins, erase: namesNobody },
  author: ACTOR,
  verdict: { merge: moreFinal, erase: namesNobody },
  submittedAt: { merge: Math.min, erase: namesNobody },
};

function mapFields<Fields>(table: FieldTable<Fields>, valueOf: (key: keyof Fields) => unknown): Fields {
  return Object.fromEntries(Object.keys(table).map((key) => [key, valueOf(key as keyof Fields)])) as Fields;
}

const mergeFields = <Fields>(table: FieldTable<Fields>, newer: Fields, older: Fields) =>
  mapFields(table, (key) => table[key].merge(newer[key], older[key]));

const eraseFields = <Fields>(table: FieldTable<Fields>, record: Fields, eraser: PullEraser) =>
  mapFields(table, (key) => table[key].erase(record[key], eraser));

/** One record from two versions of the same pull request. */
export function mergePulls(a: PullRecord, b: PullRecord): PullRecord {
  const [newer, older] = comparePulls(a, b) >= 0 ? [a, b] : [b, a];
  return {
    ...mergeFields(PULL_FIELDS, newer, older),
    // A detail that could not be read is not an empty one.
    ...(newer.lacks.includes("assignees") && { assignees: older.assignees }),
    ...(newer.lacks.includes("mergeCommit") && { doubtedCoAuthor: older.doubtedCoAuthor }),
  };
}

export function eraseFromPull(pull: PullRecord, eraser: Eraser): PullRecord {
  let count = 0;
  return eraseFields(PULL_FIELDS, pull, { ...eraser, standInFor: memoize(() => (count -= 1)) });
}

/** Sorted by id, with each id once. A bot's review is kept only if it records a dismissal. */
export function uniteReviews(reviews: readonly Review[]): Review[] {
  const byId = new Map<number, Review>();
  for (const review of reviews) {
    if (review.author === null && review.verdict !== "dismissed") continue;
    const twin = byId.get(review.id);
    byId.set(review.id, twin ? mergeFields(REVIEW_FIELDS, twin, review) : review);
  }
  return [...byId.values()].sort((a, b) => a.id - b.id);
}

/** A person needs no table: the later sighting wins whole, and erasing deletes the record. */
export function mergePeople(a: Person, b: Person): Person {
  return (a.seenAt - b.seenAt || sourceRank(a) - sourceRank(b) || compareText(a.login, b.login)) >= 0 ? a : b;
}

/** Nor do outside points: a correction replaces the whole row, and erasing deletes it. */
export const mergePoints = (a: OutsidePoints, b: OutsidePoints): OutsidePoints =>
  (a.revision - b.revision || compareText(JSON.stringify(a), JSON.stringify(b))) >= 0 ? a : b;

/** The accounts in any field of the pull request. They are those that erasing would ask about. */
export function accountsIn(pull: PullRecord): Set<number> {
  const accounts = new Set<number>();
  eraseFromPull(pull, { ...ERASES_NOTHING, erasesAccount: (id) => (accounts.add(id), false) });
  return accounts;
}

/** With each account replaced by another. */
export function withAccounts(pull: PullRecord, replace: (account: number) => number): PullRecord {
  const replaced = <Id extends Actor>(id: Id) => (id === null || id <= SOMEONE ? id : replace(id));
  const { author, assignees, coAuthors, mergedBy, reviews, timeline } = pull;
  return {
    ...pull,
    author: replaced(author),
    assignees: assignees.map(replaced),
    coAuthors: coAuthors.map(replaced),
    doubtedCoAuthor: replaced(pull.doubtedCoAuthor),
    mergedBy: replaced(mergedBy),
    reviews: reviews.map((review) => ({ ...review, author: replaced(review.author) })),
    timeline: { ...timeline, events: timeline.events.map((event) => ({ ...event, person: replaced(event.person) })) },
  };
}

/** Positive if `a` is the newer version. */
function comparePulls(a: PullRecord, b: PullRecord): number {
  const details = (pull: PullRecord) =>
    JSON.stringify([
      pull.labels,
      pull.base,
      pull.assignees,
      pull.createdAt,
      pull.isDraft,
      pull.title,
      pull.lacks,
      pull.isGone,
      pull.doubtedCoAuthor,
    ]);
  return (
    a.updatedAt - b.updatedAt ||
    sourceRank(a) - sourceRank(b) ||
    // Two versions from the same second cannot be ordered. Any fixed rule will do, since the next run reads it again.
    (a.mergedAt ?? 0) - (b.mergedAt ?? 0) ||
    (a.closedAt ?? 0) - (b.closedAt ?? 0) ||
    compareText(details(a), details(b))
  );
}

const sourceRank = ({ source }: Person | PullRecord) => RECORD_SOURCES.indexOf(source);
const compareText = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);
