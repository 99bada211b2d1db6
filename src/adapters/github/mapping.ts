// The one place where a pull request becomes a record, so that webhooks and the API cannot disagree.
import { clamp } from "es-toolkit";
import { type Detail, lacking } from "../../ledger/details.js";
import { uniteComments, uniteCommits, uniteReviews } from "../../ledger/fields.js";
import {
  type Body,
  type Comment,
  type Commit,
  type EventKind,
  type Facts,
  PLAIN_BODY,
  type PullRecord,
  type Review,
  type Size,
  type Timeline,
  type Verdict,
} from "../../ledger/records.js";
import { uniteEvents } from "../../ledger/timeline.js";
import type { Seconds } from "../../support/time.js";
import { type Account, type FreshSource, Sightings } from "./sightings.js";
import { typedVerdictIn } from "./typed-verdict.js";

/** A webhook gives the text, and the API only the id to ask for it by. */
export interface BodyView {
  readonly text?: string | null | undefined;
  readonly nodeId?: string;
  readonly editedAt: string | null;
  /** Whoever has write access can edit other people's comments, and must not put a verdict in their mouths. */
  readonly isEditedByOther?: boolean;
}

export interface ReviewView {
  readonly id: number;
  readonly author: Account | null;
  /** In either case. */
  readonly state: string;
  readonly submittedAt: string | null;
  readonly inlineComments: number;
  readonly body: BodyView;
}

export interface CommentView {
  readonly id: number;
  readonly author: Account | null;
  readonly createdAt: string;
  readonly body: BodyView;
}

export interface EventView {
  readonly kind: EventKind;
  readonly at: string;
  /** Whom a request is for, or who changed a label. Null for a team. */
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
  readonly closedAt: string | null;
  readonly mergedAt: string | null;
  /** Undefined in a payload that does not say. */
  readonly mergedBy: Account | null | undefined;
  readonly commitAuthors: readonly (Account | null)[];
  readonly base: string;
  readonly labels: readonly string[];
  readonly assignees: readonly (Account | null)[];
  readonly reviews: readonly ReviewView[];
  readonly comments: readonly CommentView[];
  readonly commits: readonly { readonly at: string; readonly author: Account | null }[];
  /** These two are undefined where GitHub did not say. */
  readonly size: Size | undefined;
  readonly needsApproval: boolean | undefined;
  /** Undefined if the timeline could not be read. */
  readonly events: readonly EventView[] | undefined;
  readonly lacks: readonly Detail[];
}

const VERDICTS: readonly Verdict[] = ["approved", "changes_requested", "commented", "dismissed"];

export const toSeconds = (time: string): Seconds => Math.floor(Date.parse(time) / 1000);
export const orNull = (time: string | null) => (time === null ? null : toSeconds(time));

/** `seenAt` is when the accounts had the logins that the view shows. */
export function factsFrom(view: PullView, source: FreshSource, seenAt: Seconds): Facts {
  const seen = new Sightings(source, seenAt);
  const author = seen.idOf(view.author);
  const bot = view.author?.type === "Bot" ? view.author.login.replace(/\[bot\]$/, "") : null;
  const updatedAt = toSeconds(view.updatedAt);
  const stage = { closedAt: orNull(view.closedAt), mergedAt: orNull(view.mergedAt) };
  const isOpen = stage.closedAt === null;
  const asOf = <Value>(value: Value | undefined) => (value === undefined ? null : { value, at: updatedAt });
  const pull: PullRecord = {
    repository: view.repository,
    number: view.number,
    author,
    bot,
    assignees: seen.idsOf(view.assignees).filter((id) => id !== author),
    title: view.title,
    isDraft: view.isDraft,
    createdAt: toSeconds(view.createdAt),
    updatedAt,
    ...stage,
    mergedBy: view.mergedAt === null || view.mergedBy === undefined ? null : seen.actorOf(view.mergedBy),
    coAuthors: seen.idsOf(view.commitAuthors).filter((id) => id !== author),
    doubtedCoAuthor: null,
    base: view.base,
    labels: view.labels.toSorted(),
    reviews: reviewsFrom(view, author, seen),
    comments: {
      readTo: source === "webhook" || view.lacks.includes("comments") ? 0 : updatedAt,
      list: commentsFrom(view, author, seen),
    },
    commits: isOpen ? commitsFrom(view, seen) : [],
    size: asOf(view.size),
    needsApproval: isOpen ? asOf(view.needsApproval) : null,
    timeline: timelineFrom(view, source, seen),
    lacks: lacking(view.lacks, stage),
    suggestion: null,
    isGone: false,
    source,
  };
  return { pulls: [pull], people: [...seen.people.values()] };
}

export const isOther = (editor: Pick<Account, "login"> | null, author: Pick<Account, "login"> | null): boolean =>
  editor !== null && editor.login !== author?.login;

export function bodyFrom({ text, nodeId, editedAt: time, isEditedByOther }: BodyView): Body {
  const editedAt = orNull(time) ?? 0;
  if (text === undefined) return { verdict: null, editedAt, readAs: null, nodeId };
  return { verdict: isEditedByOther ? null : typedVerdictIn(text ?? ""), editedAt, readAs: editedAt };
}

function reviewsFrom(view: PullView, opener: number | null, seen: Sightings): Review[] {
  const reviews = view.reviews.flatMap(({ id, state, submittedAt, inlineComments, ...review }) => {
    const verdict = VERDICTS.find((each) => each === state.toLowerCase());
    if (!verdict || !submittedAt) return [];
    const author = seen.actorOf(review.author);
    const body = author === opener ? PLAIN_BODY : bodyFrom(review.body);
    return { id, author, verdict, submittedAt: toSeconds(submittedAt), inlineComments, body };
  });
  return uniteReviews(reviews);
}

function commentsFrom(view: PullView, opener: number | null, seen: Sightings): Comment[] {
  const comments = view.comments.flatMap(({ id, createdAt, ...comment }) => {
    const author = seen.actorOf(comment.author);
    if (author === null) return [];
    return {
      id,
      author,
      createdAt: toSeconds(createdAt),
      body: author === opener ? PLAIN_BODY : bodyFrom(comment.body),
    };
  });
  return uniteComments(comments);
}

/** A commit's date is whatever its author's machine said, but no commit came after the last update. */
const commitsFrom = ({ commits, updatedAt }: PullView, seen: Sightings): Commit[] =>
  uniteCommits(
    commits.map(({ at, author }) => ({
      date: Math.max(0, toSeconds(at)),
      at: clamp(toSeconds(at), 0, toSeconds(updatedAt)),
      author: seen.actorOf(author),
    })),
  );

function timelineFrom(view: PullView, source: FreshSource, seen: Sightings): Timeline {
  if (!view.events) return { readTo: "unread", events: [] };
  const events = uniteEvents(
    view.events.map(({ kind, at, person, label }) => {
      const isRequest = kind === "requested" || kind === "unrequested";
      return { kind, at: toSeconds(at), person: isRequest ? seen.actorOf(person) : seen.idOf(person), label };
    }),
  );
  if (source === "webhook") return { readTo: "webhooks", events };
  const lastReopening = events.findLast(({ kind }) => kind === "reopened")?.at ?? 0;
  const kept = events.filter(({ kind, at }) => kind !== "closed" || at <= lastReopening);
  // Some events do not move the update time.
  return { readTo: Math.max(toSeconds(view.updatedAt), kept.at(-1)?.at ?? 0), events: kept };
}
