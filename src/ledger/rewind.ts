// Pull requests as they stood at an earlier moment, worked out from their timelines.
import type { Seconds } from "../support/time.js";
import { addFacts, allPulls, type Ledger } from "./ledger.js";
import { type Comment, PLAIN_BODY, type PullRecord, type Review, type TimelineEvent } from "./records.js";

/** With only what happened before `end`. A dismissal and an issue’s labels stay, since their times are not known. */
export function rewound(ledger: Ledger, end: Seconds): Ledger {
  const pulls = allPulls(ledger).filter(({ createdAt }) => createdAt < end);
  return addFacts({ ...ledger, pulls: new Map() }, { pulls: pulls.map((pull) => pullBefore(pull, end)), people: [] });
}

function pullBefore(pull: PullRecord, end: Seconds): PullRecord {
  const wasMerged = pull.mergedAt !== null && pull.mergedAt < end;
  return {
    ...pull,
    closedAt: closeBefore(pull, end),
    mergedAt: wasMerged ? pull.mergedAt : null,
    mergedBy: wasMerged ? pull.mergedBy : null,
    labels: labelsBefore(pull, end),
    reviews: pull.reviews.filter(({ submittedAt }) => submittedAt < end).map((review) => asTyped(review, end)),
    comments: {
      ...pull.comments,
      list: pull.comments.list.filter(({ createdAt }) => createdAt < end).map((comment) => asTyped(comment, end)),
    },
  };
}

/** What an edited text said before is not known, and a verdict could have been edited in. */
const asTyped = <Post extends Review | Comment>(post: Post, end: Seconds): Post =>
  post.body.editedAt < end ? post : { ...post, body: PLAIN_BODY };

function closeBefore({ closedAt, timeline }: PullRecord, end: Seconds): Seconds | null {
  if (closedAt !== null && closedAt < end) return closedAt;
  const last = timeline.events.findLast(({ kind, at }) => at < end && (kind === "closed" || kind === "reopened"));
  return last?.kind === "closed" ? last.at : null;
}

function labelsBefore({ labels, timeline }: PullRecord, end: Seconds): string[] {
  const names = new Set([...labels, ...timeline.events.flatMap(({ label }) => label ?? [])]);
  const changesOf = (name: string) => timeline.events.filter(({ label }) => label === name);
  return [...names].filter((name) => wasOn(changesOf(name), labels.includes(name), end)).sort();
}

/** `changes` are one label's, oldest first. */
function wasOn(changes: readonly TimelineEvent[], isOn: boolean, end: Seconds): boolean {
  const last = changes.findLast(({ at }) => at < end);
  const next = changes.find(({ at }) => at >= end);
  // Deleting a label from the repository takes it off with no event.
  if (last?.kind === "labeled") return true;
  return next ? next.kind === "unlabeled" : isOn;
}
