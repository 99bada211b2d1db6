// Each stored field has two rules: how two versions merge, and how the people in it are rewritten.
// A field that is missing from its table does not compile.
// Merging is idempotent and independent of order, which makes re-runs, races and late webhooks harmless.
import { counter } from "../support/counter.js";
import { compareText } from "../support/text.js";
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

/** What to put in place of each thing that can identify a person. Erasing and replacing accounts are both rewrites. */
interface Rewriter {
  /** Null removes the account. */
  readonly account: (id: number) => number | null;
  /** Gets an account or a stand-in that acted, such as a reviewer. The action itself always stays. */
  readonly actor: (id: number) => number;
  /** Gets a branch, a label or a title, any of which may contain a login. */
  readonly text: (text: string) => string;
}

interface FieldRules<Value> {
  readonly merge: (newer: Value, older: Value) => Value;
  readonly rewrite: ((value: Value, to: Rewriter) => Value) | typeof NAMES_NOBODY;
}

type FieldTable<Fields> = { readonly [Key in keyof Fields]-?: FieldRules<Fields[Key]> };

/** The rewrite rule of a field that holds no account and no text that a person chose. */
const NAMES_NOBODY = null;
const account = (id: number | null, to: Rewriter) => (id === null ? null : to.account(id));
const accounts = (ids: readonly number[], to: Rewriter) => ids.map(to.account).filter((id) => id !== null);
const actor = (id: Actor, to: Rewriter) => (id === null || id === SOMEONE ? id : to.actor(id));
const optionalText = (text: string | null, to: Rewriter) => text && to.text(text);

const newerWins = <Value>(newer: Value): Value => newer;
const notNullWins = <Value>(newer: Value | null, older: Value | null) => newer ?? older;
const greater = (a: number | null, b: number | null) => (a === null || b === null ? (a ?? b) : Math.max(a, b));
const union = (a: readonly number[], b: readonly number[]) => [...new Set([...a, ...b])].sort((x, y) => x - y);

/** An account can be erased or deleted later, so keep the version that says the most about who acted. */
function betterKnown(a: Actor, b: Actor): Actor {
  const rank = (id: Actor) => (id === null ? 0 : id === SOMEONE ? 1 : isStandIn(id) ? 2 : 3);
  return rank(a) === rank(b) ? greater(a, b) : rank(a) > rank(b) ? a : b;
}

/** A dismissal is final. The other verdicts only need a fixed order. */
const VERDICTS_BY_FINALITY: readonly Verdict[] = ["commented", "changes_requested", "approved", "dismissed"];
const moreFinal = (a: Verdict, b: Verdict) =>
  VERDICTS_BY_FINALITY.indexOf(a) >= VERDICTS_BY_FINALITY.indexOf(b) ? a : b;

/** A review has no update time, so these rules cannot depend on which version is newer. */
const REVIEW = rulesFrom<Review>({
  id: { merge: newerWins, rewrite: NAMES_NOBODY },
  author: { merge: betterKnown, rewrite: actor },
  verdict: { merge: moreFinal, rewrite: NAMES_NOBODY },
  submittedAt: { merge: Math.min, rewrite: NAMES_NOBODY },
});

/** timeline.ts merges events whole, so only the rewrite rules are used. */
const EVENT = rulesFrom<TimelineEvent>({
  kind: { merge: newerWins, rewrite: NAMES_NOBODY },
  at: { merge: newerWins, rewrite: NAMES_NOBODY },
  person: { merge: betterKnown, rewrite: actor },
  label: { merge: newerWins, rewrite: optionalText },
});

/** Stand-ins are numbered in the order of these fields, so moving `mergedBy`, `reviews` or `timeline` changes stored data. */
const PULL = rulesFrom<PullRecord>({
  repository: { merge: newerWins, rewrite: NAMES_NOBODY },
  number: { merge: newerWins, rewrite: NAMES_NOBODY },
  labels: { merge: newerWins, rewrite: (labels, to) => labels.map((label) => to.text(label)) },
  base: { merge: newerWins, rewrite: (base, to) => to.text(base) },
  author: { merge: notNullWins, rewrite: account },
  bot: { merge: notNullWins, rewrite: NAMES_NOBODY },
  assignees: { merge: newerWins, rewrite: accounts },
  createdAt: { merge: newerWins, rewrite: NAMES_NOBODY },
  updatedAt: { merge: newerWins, rewrite: NAMES_NOBODY },
  lastCommitAt: { merge: greater, rewrite: NAMES_NOBODY },
  closedAt: { merge: newerWins, rewrite: NAMES_NOBODY },
  mergedAt: { merge: newerWins, rewrite: NAMES_NOBODY },
  isDraft: { merge: newerWins, rewrite: NAMES_NOBODY },
  title: { merge: newerWins, rewrite: optionalText },
  lacks: { merge: newerWins, rewrite: NAMES_NOBODY },
  isGone: { merge: newerWins, rewrite: NAMES_NOBODY },
  source: { merge: newerWins, rewrite: NAMES_NOBODY },
  coAuthors: { merge: union, rewrite: accounts },
  doubtedCoAuthor: { merge: newerWins, rewrite: account },
  mergedBy: { merge: betterKnown, rewrite: actor },
  reviews: {
    merge: (newer, older) => uniteReviews([...newer, ...older]),
    rewrite: (reviews, to) => reviews.map((review) => REVIEW.rewrite(review, to)),
  },
  timeline: {
    merge: mergeTimelines,
    rewrite: ({ readTo, events }, to) => ({ readTo, events: events.map((event) => EVENT.rewrite(event, to)) }),
  },
});

/** The rules for a whole record, from the rules for its fields. */
function rulesFrom<Fields extends object>(table: FieldTable<Fields>) {
  const keys = Object.keys(table) as (keyof Fields)[];
  const personalKeys = keys.filter((key) => table[key].rewrite !== NAMES_NOBODY);
  return {
    newerWinsKeys: keys.filter((key) => table[key].merge === newerWins),
    merge(newer: Fields, older: Fields): Fields {
      const merged = { ...newer };
      for (const key of keys) merged[key] = table[key].merge(newer[key], older[key]);
      return merged;
    },
    rewrite(record: Fields, to: Rewriter): Fields {
      const copy = { ...record };
      for (const key of personalKeys) copy[key] = table[key].rewrite?.(record[key], to) as Fields[typeof key];
      return copy;
    },
  };
}

export interface Eraser {
  readonly erasesAccount: (id: number) => boolean;
  /** Nothing can rebuild outside points, so they are erased for fewer people than accounts are. */
  readonly erasesPoints: (row: OutsidePoints) => boolean;
  /** Takes erased logins out of a branch, a label or a title. */
  readonly mask: (name: string) => string;
}

export const ERASES_NOTHING: Eraser = { erasesAccount: () => false, erasesPoints: () => false, mask: (name) => name };

export function eraseFromPull(pull: PullRecord, { erasesAccount, mask }: Eraser): PullRecord {
  const numberOf = counter();
  const erased = PULL.rewrite(pull, {
    account: (id) => (erasesAccount(id) ? null : id),
    // Renumber the existing stand-ins too, so that two people never share a number.
    actor: (id) => (isStandIn(id) || erasesAccount(id) ? -numberOf(id) : id),
    text: mask,
  });
  // Masks and stand-ins change the sort order.
  const { labels, timeline } = erased;
  return { ...erased, labels: labels.toSorted(), timeline: { ...timeline, events: uniteEvents(timeline.events) } };
}

/** Replaces every account in the pull request. Stand-ins stay. */
export const withAccounts = (pull: PullRecord, replace: (account: number) => number): PullRecord =>
  PULL.rewrite(pull, {
    account: (id) => replace(id),
    actor: (id) => (isStandIn(id) ? id : replace(id)),
    text: (text) => text,
  });

export function accountsIn(pull: PullRecord): Set<number> {
  const found = new Set<number>();
  withAccounts(pull, (id) => {
    found.add(id);
    return id;
  });
  return found;
}

/** One record from two versions of the same pull request. */
export function mergePulls(a: PullRecord, b: PullRecord): PullRecord {
  const [newer, older] = comparePulls(a, b) >= 0 ? [a, b] : [b, a];
  return {
    ...PULL.merge(withKnownAccounts(newer, older), withKnownAccounts(older, newer)),
    // Keep the older value of a detail that could not be read this time.
    ...(newer.lacks.includes("assignees") && { assignees: older.assignees }),
    ...(newer.lacks.includes("mergeCommit") && { doubtedCoAuthor: older.doubtedCoAuthor }),
  };
}

/** If `other` shows whose review a stand-in's was, all of that stand-in's actions are that account's. */
function withKnownAccounts(pull: PullRecord, other: PullRecord): PullRecord {
  const known = new Map<Actor, number>();
  const learn = (standIn: Actor, id: Actor | undefined) => {
    if (isStandIn(standIn) && id && id > 0) known.set(standIn, id);
  };
  learn(pull.mergedBy, other.mergedBy);
  for (const { id, author } of pull.reviews.filter(({ author }) => isStandIn(author))) {
    learn(author, other.reviews.find((review) => review.id === id)?.author);
  }
  if (known.size === 0) return pull;
  return PULL.rewrite(pull, { account: (id) => id, actor: (id) => known.get(id) ?? id, text: (text) => text });
}

/** Positive if `a` is the newer version. */
function comparePulls(a: PullRecord, b: PullRecord): number {
  const contents = (pull: PullRecord) => JSON.stringify(PULL.newerWinsKeys.map((key) => pull[key]));
  return (
    a.updatedAt - b.updatedAt ||
    sourceRank(a) - sourceRank(b) ||
    // Two versions from the same second cannot be ordered. Any fixed rule will do, since the next run reads it again.
    (a.mergedAt ?? 0) - (b.mergedAt ?? 0) ||
    (a.closedAt ?? 0) - (b.closedAt ?? 0) ||
    compareText(contents(a), contents(b))
  );
}

/** Sorted by id, with each id once. A bot's review is kept only if it records a dismissal. */
export function uniteReviews(reviews: readonly Review[]): Review[] {
  const byId = new Map<number, Review>();
  for (const review of reviews) {
    if (review.author === null && review.verdict !== "dismissed") continue;
    const known = byId.get(review.id);
    byId.set(review.id, known ? REVIEW.merge(known, review) : review);
  }
  return [...byId.values()].sort((a, b) => a.id - b.id);
}

/** The later sighting replaces the whole record, so a person needs no field table. */
export const mergePeople = (a: Person, b: Person): Person =>
  (a.seenAt - b.seenAt || sourceRank(a) - sourceRank(b) || compareText(a.login, b.login)) >= 0 ? a : b;

/** A correction replaces the whole row, so outside points need no field table. */
export const mergePoints = (a: OutsidePoints, b: OutsidePoints): OutsidePoints =>
  (a.revision - b.revision || compareText(JSON.stringify(a), JSON.stringify(b))) >= 0 ? a : b;

const sourceRank = ({ source }: Person | PullRecord) => RECORD_SOURCES.indexOf(source);
