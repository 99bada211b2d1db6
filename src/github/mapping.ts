// The one place where a pull request becomes a record, so that webhooks and the API cannot disagree.
import { uniteReviews } from "../model/fields.js";
import { COPILOT } from "../model/logins.js";
import type { Facts, Person, RecordSource, Seconds, Verdict } from "../model/records.js";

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

/** A pull request as GitHub shows it, with times in ISO form. */
export interface PullView {
  readonly repository: number;
  readonly number: number;
  readonly author: Account | null;
  readonly createdAt: string;
  readonly updatedAt: string;
  readonly closedAt: string | null;
  readonly mergedAt: string | null;
  readonly base: string;
  readonly labels: readonly string[];
  readonly assignees: readonly (Account | null)[];
  readonly reviews: readonly ReviewView[];
}

const VERDICTS: readonly Verdict[] = ["approved", "changes_requested", "commented", "dismissed"];

export const toSeconds = (time: string): Seconds => Math.floor(Date.parse(time) / 1000);

const isCopilot = (account: Account | null) => account?.type === "Bot" && COPILOT.test(account.login);

/** `seenAt` is when the accounts had the logins that the view shows. */
export function factsFrom(view: PullView, source: RecordSource, seenAt: Seconds): Facts {
  const people = new Map<number, Person>();
  const idOf = (account: Account | null) => {
    // REST shows every deleted account as the user "ghost".
    if (account?.type !== "User" || account.id === undefined || account.login === "ghost") return null;
    people.set(account.id, { id: account.id, login: account.login, seenAt, source });
    return account.id;
  };
  const reviews = view.reviews.flatMap(({ id, author, state, submittedAt }) => {
    const verdict = VERDICTS.find((each) => each === state.toLowerCase());
    return verdict && submittedAt ? [{ id, author: idOf(author), verdict, submittedAt: toSeconds(submittedAt) }] : [];
  });
  const agentAssignees = isCopilot(view.author) ? view.assignees.flatMap((account) => idOf(account) ?? []) : [];
  const pull = {
    repository: view.repository,
    number: view.number,
    author: idOf(view.author),
    createdAt: toSeconds(view.createdAt),
    updatedAt: toSeconds(view.updatedAt),
    closedAt: view.closedAt === null ? null : toSeconds(view.closedAt),
    mergedAt: view.mergedAt === null ? null : toSeconds(view.mergedAt),
    base: view.base,
    labels: view.labels.toSorted(),
    agentAssignees: agentAssignees.sort((a, b) => a - b),
    reviews: uniteReviews(reviews),
    source,
  };
  return { pulls: [pull], people: [...people.values()] };
}
