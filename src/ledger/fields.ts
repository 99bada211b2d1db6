// Each stored field has two rules: how two versions merge, and how the people in it are rewritten.
// A field that is missing from its table does not compile.
// Merging is idempotent and independent of order, which makes re-runs, races and late webhooks harmless.
import { counter } from "../support/counter.js";
import { compareText } from "../support/text.js";
import {
  betterKnown,
  laterWins,
  latestBody,
  latestCloser,
  moreFinal,
  newerWins,
  notNullWins,
  union,
  unite,
} from "./merge-rules.js";
import {
  type Actor,
  type Comment,
  type Comments,
  type Commit,
  isStandIn,
  type IssueRecord,
  type OutsidePoints,
  type Person,
  PLAIN_BODY,
  type PullRecord,
  RECORD_SOURCES,
  type Review,
  SOMEONE,
  type Suggestion,
  type TimelineEvent,
} from "./records.js";
import { mergeTimelines, uniteEvents } from "./timeline.js";

/** What to put in place of each thing that can identify a person. Erasing and replacing accounts are both rewrites. */
interface Rewriter {
  /** Null removes the account. */
  readonly account: (id: number) => number | null;
  /** Gets an account or a stand-in that acted, such as a reviewer. The action itself always stays. */
  readonly actor: (id: number) => Actor;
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
function suggestion(given: Suggestion | null, to: Rewriter): Suggestion | null {
  const person = given && to.account(given.person);
  return given && person !== null ? { ...given, person } : null;
}
const optionalText = (text: string | null, to: Rewriter) => text && to.text(text);
const texts = (all: readonly string[], to: Rewriter) => all.map((text) => to.text(text));
const comments = ({ readTo, list }: Comments, to: Rewriter): Comments => ({
  readTo,
  list: list.map((comment) => COMMENT.rewrite(comment, to)),
});

/** A review has no update time, so these rules cannot depend on which version is newer. */
const REVIEW = rulesFrom<Review>({
  id: { merge: newerWins, rewrite: NAMES_NOBODY },
  author: { merge: betterKnown, rewrite: actor },
  verdict: { merge: moreFinal, rewrite: NAMES_NOBODY },
  submittedAt: { merge: Math.min, rewrite: NAMES_NOBODY },
  inlineComments: { merge: Math.max, rewrite: NAMES_NOBODY },
  body: { merge: latestBody, rewrite: NAMES_NOBODY },
});

const COMMENT = rulesFrom<Comment>({
  id: { merge: newerWins, rewrite: NAMES_NOBODY },
  author: { merge: betterKnown, rewrite: actor },
  createdAt: { merge: Math.min, rewrite: NAMES_NOBODY },
  body: { merge: latestBody, rewrite: NAMES_NOBODY },
});

const COMMIT = rulesFrom<Commit>({
  date: { merge: newerWins, rewrite: NAMES_NOBODY },
  at: { merge: Math.min, rewrite: NAMES_NOBODY },
  // Format 2 did not know whose a commit was, and it may turn out to be a bot's.
  author: { merge: (a, b) => (a === SOMEONE ? b : b === SOMEONE ? a : betterKnown(a, b)), rewrite: actor },
});

/** timeline.ts merges events whole, so only the rewrite rules are used. */
const EVENT = rulesFrom<TimelineEvent>({
  kind: { merge: newerWins, rewrite: NAMES_NOBODY },
  at: { merge: newerWins, rewrite: NAMES_NOBODY },
  person: { merge: betterKnown, rewrite: actor },
  label: { merge: newerWins, rewrite: optionalText },
});

/** Stand-ins are numbered in the order of these fields, so moving a field that holds actors changes stored data. */
const PULL = rulesFrom<PullRecord>({
  repository: { merge: newerWins, rewrite: NAMES_NOBODY },
  number: { merge: newerWins, rewrite: NAMES_NOBODY },
  labels: { merge: newerWins, rewrite: texts },
  base: { merge: newerWins, rewrite: (base, to) => to.text(base) },
  author: { merge: notNullWins, rewrite: account },
  bot: { merge: notNullWins, rewrite: NAMES_NOBODY },
  createdAt: { merge: newerWins, rewrite: NAMES_NOBODY },
  updatedAt: { merge: newerWins, rewrite: NAMES_NOBODY },
  closedAt: { merge: newerWins, rewrite: NAMES_NOBODY },
  mergedAt: { merge: newerWins, rewrite: NAMES_NOBODY },
  isDraft: { merge: newerWins, rewrite: NAMES_NOBODY },
  title: { merge: newerWins, rewrite: optionalText },
  size: { merge: laterWins, rewrite: NAMES_NOBODY },
  needsApproval: { merge: laterWins, rewrite: NAMES_NOBODY },
  suggestion: { merge: notNullWins, rewrite: suggestion },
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
  comments: { merge: mergeComments, rewrite: comments },
  assignees: { merge: newerWins, rewrite: (ids, to) => ids.flatMap((id) => to.actor(id) ?? []) },
  commits: {
    // A force push replaces commits, and a second push must not restart the reviewer's clock.
    merge: (newer, older) => uniteCommits([...newer, ...older]),
    rewrite: (commits, to) => commits.map((commit) => COMMIT.rewrite(commit, to)),
  },
});

const ISSUE = rulesFrom<IssueRecord>({
  repository: { merge: newerWins, rewrite: NAMES_NOBODY },
  number: { merge: newerWins, rewrite: NAMES_NOBODY },
  author: { merge: betterKnown, rewrite: actor },
  createdAt: { merge: newerWins, rewrite: NAMES_NOBODY },
  updatedAt: { merge: newerWins, rewrite: NAMES_NOBODY },
  closedAt: { merge: newerWins, rewrite: NAMES_NOBODY },
  isCompleted: { merge: newerWins, rewrite: NAMES_NOBODY },
  closer: { merge: latestCloser, rewrite: (closer, to) => closer && { ...closer, value: actor(closer.value, to) } },
  labels: { merge: newerWins, rewrite: texts },
  answers: { merge: mergeComments, rewrite: comments },
  source: { merge: newerWins, rewrite: NAMES_NOBODY },
});

/** The rules for a whole record, from the rules for its fields. */
function rulesFrom<Fields extends object>(table: FieldTable<Fields>) {
  const keys = Object.keys(table) as (keyof Fields)[];
  const personalKeys = keys.filter((key) => table[key].rewrite !== NAMES_NOBODY);
  return {
    newerWinsKeys: keys.filter((key) => table[key].merge === newerWins),
    merge: (newer: Fields, older: Fields): Fields => {
      const merged = { ...newer };
      for (const key of keys) merged[key] = table[key].merge(newer[key], older[key]);
      return merged;
    },
    rewrite: (record: Fields, to: Rewriter): Fields => {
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

/** For one record, since each numbers its own stand-ins. */
function erasing({ erasesAccount, mask }: Eraser): Rewriter {
  const numberOf = counter();
  return {
    account: (id) => (erasesAccount(id) ? null : id),
    // Renumber the existing stand-ins too, so that two people never share a number.
    actor: (id) => (isStandIn(id) || erasesAccount(id) ? -numberOf(id) : id),
    text: mask,
  };
}

export function eraseFromIssue(issue: IssueRecord, eraser: Eraser): IssueRecord {
  const erased = ISSUE.rewrite(issue, erasing(eraser));
  return { ...erased, labels: erased.labels.toSorted() };
}

export function eraseFromPull(pull: PullRecord, eraser: Eraser): PullRecord {
  const erased = PULL.rewrite(pull, erasing(eraser));
  // Masks and stand-ins change the sort order.
  const { labels, timeline } = erased;
  return { ...erased, labels: labels.toSorted(), timeline: { ...timeline, events: uniteEvents(timeline.events) } };
}

/** Null makes an account's actions a bot's. */
export type AccountReplacer = (account: number) => number | null;

/** Stand-ins stay. */
const replacing = (replace: AccountReplacer): Rewriter => ({
  account: (id) => replace(id),
  actor: (id) => (isStandIn(id) ? id : replace(id)),
  text: (text) => text,
});

export const pullWithAccounts = (pull: PullRecord, replace: AccountReplacer): PullRecord =>
  PULL.rewrite(pull, replacing(replace));

export const issueWithAccounts = (issue: IssueRecord, replace: AccountReplacer): IssueRecord =>
  ISSUE.rewrite(issue, replacing(replace));

export function accountsIn(record: PullRecord | IssueRecord): Set<number> {
  const found = new Set<number>();
  const note = (id: number) => (found.add(id), id);
  if ("answers" in record) issueWithAccounts(record, note);
  else pullWithAccounts(record, note);
  return found;
}

export function mergeIssues(a: IssueRecord, b: IssueRecord): IssueRecord {
  const order =
    a.updatedAt - b.updatedAt || sourceRank(a) - sourceRank(b) || compareText(JSON.stringify(a), JSON.stringify(b));
  const merged = order >= 0 ? ISSUE.merge(a, b) : ISSUE.merge(b, a);
  return merged.closer?.at === merged.closedAt ? merged : { ...merged, closer: null };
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

/** If `other` shows whose review or comment a stand-in's was, all of that stand-in's actions are that account's. */
function withKnownAccounts(pull: PullRecord, other: PullRecord): PullRecord {
  const known = new Map<Actor, number>();
  const learn = (standIn: Actor, id: Actor | undefined) => {
    if (isStandIn(standIn) && id && id > 0) known.set(standIn, id);
  };
  learn(pull.mergedBy, other.mergedBy);
  const learnFrom = (own: readonly (Review | Comment)[], others: readonly (Review | Comment)[]) => {
    for (const { id, author } of own)
      if (isStandIn(author)) learn(author, others.find((each) => each.id === id)?.author);
  };
  learnFrom(pull.reviews, other.reviews);
  learnFrom(pull.comments.list, other.comments.list);
  if (known.size === 0) return pull;
  return PULL.rewrite(pull, { account: (id) => id, actor: (id) => known.get(id) ?? id, text: (text) => text });
}

/** Positive if `a` is the newer version. */
function comparePulls(a: PullRecord, b: PullRecord): number {
  const contents = (pull: PullRecord) =>
    JSON.stringify([
      ...PULL.newerWinsKeys.map((key) => pull[key]),
      pull.size,
      pull.needsApproval,
      pull.comments.list.map(({ id }) => id),
    ]);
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
  const kept = reviews.filter(({ author, verdict }) => author !== null || verdict === "dismissed");
  return unite(kept, ({ id }) => id, REVIEW.merge).map((review) =>
    review.verdict === "commented" || review.body === PLAIN_BODY ? review : { ...review, body: PLAIN_BODY },
  );
}

export const uniteComments = (comments: readonly Comment[]): Comment[] =>
  unite(comments, ({ id }) => id, COMMENT.merge);

export const uniteCommits = (commits: readonly Commit[]): Commit[] => unite(commits, ({ date }) => date, COMMIT.merge);

/** A comment that the later read of the whole list lacks has been deleted or hidden. */
function mergeComments(newer: Comments, older: Comments): Comments {
  const [further, other] = newer.readTo >= older.readTo ? [newer, older] : [older, newer];
  const listed = new Set(further.list.map(({ id }) => id));
  const kept = other.list.filter(({ id, createdAt }) => listed.has(id) || createdAt > further.readTo);
  return { readTo: further.readTo, list: uniteComments([...further.list, ...kept]) };
}

/** The later sighting replaces the whole record, so a person needs no field table. */
export const mergePeople = (a: Person, b: Person): Person =>
  (a.seenAt - b.seenAt || sourceRank(a) - sourceRank(b) || compareText(a.login, b.login)) >= 0 ? a : b;

/** A correction replaces the whole row, so outside points need no field table. */
export const mergePoints = (a: OutsidePoints, b: OutsidePoints): OutsidePoints =>
  (a.revision - b.revision || compareText(JSON.stringify(a), JSON.stringify(b))) >= 0 ? a : b;

const sourceRank = ({ source }: Person | PullRecord | IssueRecord) => RECORD_SOURCES.indexOf(source);
