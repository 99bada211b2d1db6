// The one place where an issue becomes a record.
import { uniqBy } from "es-toolkit";
import { uniteComments } from "../../ledger/fields.js";
import { type Facts, type IssueRecord, PLAIN_BODY } from "../../ledger/records.js";
import type { Seconds } from "../../support/time.js";
import { type CommentView, orNull, toSeconds } from "./mapping.js";
import { type Account, type FreshSource, Sightings } from "./sightings.js";

/** More than one, since the config can later name the first as a machine user or as the author's alias. */
const MOST_ANSWERS = 5;

/** Times are in ISO form. A null account is a deleted one. */
export interface IssueView {
  readonly repository: number;
  readonly number: number;
  readonly author: Account | null;
  readonly createdAt: string;
  readonly updatedAt: string;
  readonly closedAt: string | null;
  /** In either case. */
  readonly stateReason: string | null;
  /** Undefined in a payload that does not say. */
  readonly closer: Account | null | undefined;
  readonly labels: readonly string[];
  /** Oldest first, without the hidden ones. */
  readonly comments: readonly Omit<CommentView, "body">[];
}

export function issueFactsFrom(view: IssueView, source: FreshSource, seenAt: Seconds): Facts {
  const seen = new Sightings(source, seenAt);
  const [updatedAt, closedAt] = [toSeconds(view.updatedAt), orNull(view.closedAt)];
  const byOthers = view.comments.filter(({ author }) => author?.type !== "Bot" && author?.login !== view.author?.login);
  const answers = uniqBy(byOthers, ({ author }) => author?.login)
    .slice(0, MOST_ANSWERS)
    .map(({ id, author, createdAt }) => ({
      id,
      author: seen.actorOf(author),
      createdAt: toSeconds(createdAt),
      body: PLAIN_BODY,
    }));
  const issue: IssueRecord = {
    repository: view.repository,
    number: view.number,
    author: seen.actorOf(view.author),
    createdAt: toSeconds(view.createdAt),
    updatedAt,
    closedAt,
    isCompleted: closedAt !== null && view.stateReason?.toLowerCase() === "completed",
    closer: closedAt === null || view.closer === undefined ? null : { value: seen.actorOf(view.closer), at: closedAt },
    labels: view.labels.toSorted(),
    answers: { readTo: source === "webhook" ? 0 : updatedAt, list: uniteComments(answers) },
    source,
  };
  return { pulls: [], issues: [issue], people: [...seen.people.values()] };
}
