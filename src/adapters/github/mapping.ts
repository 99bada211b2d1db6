// The one place where a pull request becomes a record, so that webhooks and the API cannot disagree.
import { uniteReviews } from "../../ledger/fields.js";
import type { Seconds } from "../../support/time.js";
import {
  type Actor,
  type Detail,
  type EventKind,
  type Facts,
  type Person,
  type PullRecord,
  type RecordSource,
  type Review,
  SOMEONE,
  type Timeline,
  type Verdict,
} from "../../ledger/records.js";
import { uniteEvents } from "../../ledger/timeline.js";

export interface Account {
  readonly id: number | undefined;
  readonly login: string;
  /** "User", "Bot", "Mannequin" and so on. */
  readonly type: string;
}

export interface ReviewView {
  readonly id: number;
  readonly author: Account | null;
  /** In either case. */
  readonly state: string;
  readonly submittedAt: string | null;
}

export interface EventView {
  readonly kind: EventKind;
  readonly at: string;
  /** Whom a request is for, or who changed a label. */
  readonly person: Account | null;
  readonly label: string | null;
}

/** A pull request as GitHub shows it, with times in ISO form. A null account is a deleted one. */
export interface PullView {
  readonly repository: number;
  readonly number: number;
  readonly author: Account | null;
  readonly title: string | null;
  readonly isDraft: boolean;
  readonly createdAt: string;
  readonly updatedAt: string;
  readonly lastCommitAt: string | null;
  readonly closedAt: string | null;
  readonly mergedAt: string | null;
  /** Undefined in a payload that does not say. */
  readonly mergedBy: Account | null | undefined;
  readonly commitAuthors: readonly (Account | null)[];
  readonly base: string;
  readonly labels: readonly string[];
  readonly assignees: readonly (Account | null)[];
  readonly reviews: readonly ReviewView[];
  /** Undefined if the timeline could not be read. */
  readonly events: readonly EventView[] | undefined;
  readonly lacks: readonly Detail[];
}

type FreshSource = Exclude<RecordSource, "stored">;

const VERDICTS: readonly Verdict[] = ["approved", "changes_requested", "commented", "dismissed"];

export const toSeconds = (time: string): Seconds => Math.floor(Date.parse(time) / 1000);
const orNull = (time: string | null) => (time === null ? null : toSeconds(time));

/** Turns accounts into ids, and collects the people among them. */
class Sightings {
  readonly people = new Map<number, Person>();

  constructor(
    private readonly source: FreshSource,
    private readonly seenAt: Seconds,
  ) {}

  /** Null for anyone but a known person. */
  idOf(account: Account | null): number | null {
    // REST shows every deleted account as the user "ghost".
    if (account?.type !== "User" || account.id === undefined || account.login === "ghost") return null;
    this.people.set(account.id, { id: account.id, login: account.login, seenAt: this.seenAt, source: this.source });
    return account.id;
  }

  idsOf(accounts: readonly (Account | null)[]): number[] {
    return [...new Set(accounts.flatMap((account) => this.idOf(account) ?? []))].sort((a, b) => a - b);
  }

  actorOf(account: Account | null): Actor {
    return account?.type === "Bot" ? null : (this.idOf(account) ?? SOMEONE);
  }
}

/** `seenAt` is when the accounts had the logins that the view shows. */
export function factsFrom(view: PullView, source: FreshSource, seenAt: Seconds): Facts {
  const seen = new Sightings(source, seenAt);
  const author = seen.idOf(view.author);
  const bot = view.author?.type === "Bot" ? view.author.login.replace(/\[bot\]$/, "") : null;
  const updatedAt = toSeconds(view.updatedAt);
  const matters = { timeline: true, assignees: bot !== null, mergeCommit: view.mergedAt !== null };
  const pull: PullRecord = {
    repository: view.repository,
    number: view.number,
    author,
    bot,
    assignees: bot === null ? [] : seen.idsOf(view.assignees),
    title: view.title,
    isDraft: view.isDraft,
    createdAt: toSeconds(view.createdAt),
    updatedAt,
    // A commit's date is whatever its author's machine said, but no commit came after the last update.
    lastCommitAt: view.lastCommitAt === null ? null : Math.max(0, Math.min(toSeconds(view.lastCommitAt), updatedAt)),
    closedAt: orNull(view.closedAt),
    mergedAt: orNull(view.mergedAt),
    mergedBy: view.mergedAt === null || view.mergedBy === undefined ? null : seen.actorOf(view.mergedBy),
    coAuthors: seen.idsOf(view.commitAuthors).filter((id) => id !== author),
    doubtedCoAuthor: null,
    base: view.base,
    labels: view.labels.toSorted(),
    reviews: reviewsFrom(view, seen),
    timeline: timelineFrom(view, source, seen),
    lacks: [...new Set(view.lacks)].filter((detail) => matters[detail]).sort(),
    isGone: false,
    source,
  };
  return { pulls: [pull], people: [...seen.people.values()] };
}

function reviewsFrom(view: PullView, seen: Sightings): Review[] {
  const reviews = view.reviews.flatMap(({ id, author, state, submittedAt }) => {
    const verdict = VERDICTS.find((each) => each === state.toLowerCase());
    return verdict && submittedAt
      ? [{ id, author: seen.actorOf(author), verdict, submittedAt: toSeconds(submittedAt) }]
      : [];
  });
  return uniteReviews(reviews);
}

function timelineFrom(view: PullView, source: FreshSource, seen: Sightings): Timeline {
  if (!view.events) return { readTo: "unread", events: [] };
  const events = uniteEvents(
    view.events.map(({ kind, at, person, label }) => ({ kind, at: toSeconds(at), person: seen.idOf(person), label })),
  );
  if (source === "webhook") return { readTo: "webhooks", events };
  const lastReopening = events.findLast(({ kind }) => kind === "reopened")?.at ?? 0;
  const kept = events.filter(({ kind, at }) => kind !== "closed" || at <= lastReopening);
  // Some events do not move the update time.
  return { readTo: Math.max(toSeconds(view.updatedAt), kept.at(-1)?.at ?? 0), events: kept };
}
