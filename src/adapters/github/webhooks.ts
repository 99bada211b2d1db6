// The mappers for `pull_request` and `pull_request_review` payloads, and for `issue_comment` payloads on pull requests.
import type { IssueCommentEvent, PullRequestEvent, PullRequestReviewEvent } from "@octokit/webhooks-types";
import * as v from "valibot";
import type { EventKind, Trigger } from "../../ledger/records.js";
import type { PullEvent } from "../../sync/source.js";
import { mapIssueWebhook } from "./issue-webhooks.js";
import {
  type BodyView,
  type EventView,
  factsFrom,
  isOther,
  type PullView,
  type ReviewView,
  toSeconds,
} from "./mapping.js";
import { FIELDS, parsed, repositoryIn, SHARED } from "./payload-parts.js";
import type { Account } from "./sightings.js";

const { id, time, someone, account, label, text, repository } = FIELDS;

/** Only what Podium reads. */
const PayloadSchema = v.object({
  action: v.optional(v.string()),
  repository,
  pull_request: v.object({
    ...SHARED,
    updated_at: time,
    merged_at: v.nullish(time, null),
    merged_by: v.optional(v.nullable(someone)),
    base: v.object({ ref: v.string() }),
    additions: v.nullish(id, null),
    deletions: v.nullish(id, null),
  }),
  review: v.nullish(
    v.object({ id, user: account, state: v.string(), submitted_at: v.nullish(time, null), body: text }),
  ),
  label: v.nullish(label),
  requested_reviewer: account,
  sender: v.fallback(account, null),
});

const CommentPayloadSchema = v.object({
  action: v.optional(v.string()),
  repository,
  issue: v.object({ ...SHARED, pull_request: v.optional(v.object({ merged_at: v.nullish(time, null) })) }),
  comment: v.object({ id, user: account, created_at: time, updated_at: time, body: text }),
  sender: v.fallback(account, null),
});

type Payload = v.InferOutput<typeof PayloadSchema>;
type CommentPayload = v.InferOutput<typeof CommentPayloadSchema>;
/** Fails to compile if the schema would refuse what GitHub documents. */
type Documented<Schema extends v.GenericSchema, Event extends v.InferInput<Schema>> = Event;
type Action =
  | Documented<typeof PayloadSchema, PullRequestEvent | PullRequestReviewEvent>["action"]
  | Documented<typeof CommentPayloadSchema, IssueCommentEvent>["action"];

const TRIGGER_ACTIONS: Partial<Record<Action, Trigger["action"]>> = {
  opened: "opened",
  reopened: "opened",
  closed: "closed",
  labeled: "labeled",
  submitted: "reviewed",
};

const EVENT_KIND_BY_ACTION = new Map<string, EventKind>([
  ["ready_for_review", "ready"],
  ["converted_to_draft", "draft"],
  ["closed", "closed"],
  ["reopened", "reopened"],
  ["review_requested", "requested"],
  ["review_request_removed", "unrequested"],
  ["labeled", "labeled"],
  ["unlabeled", "unlabeled"],
] satisfies [Action, EventKind][]);

/** Undefined for a payload that is about neither a pull request nor an issue. `source` names the payload in an error. */
export function mapWebhook(json: unknown, source: string): PullEvent | undefined {
  const onPull = v.object({ pull_request: v.object({}) });
  if (v.is(onPull, json)) return eventFrom(parsed(PayloadSchema, json, source));
  const isComment = v.is(v.object({ issue: onPull, comment: v.object({}) }), json);
  if (isComment) return commentEventFrom(parsed(CommentPayloadSchema, json, source));
  return v.is(v.object({ issue: v.object({}) }), json) ? mapIssueWebhook(json, source) : undefined;
}

const sharedView = (repository: number, pull: Payload["pull_request"] | CommentPayload["issue"]) => ({
  repository,
  number: pull.number,
  author: pull.user,
  title: pull.title,
  isDraft: pull.draft,
  createdAt: pull.created_at,
  closedAt: pull.closed_at,
  labels: pull.labels.map(({ name }) => name),
  assignees: pull.assignees,
  ...{ mergedBy: undefined, size: undefined, needsApproval: undefined },
  ...{ commitAuthors: [], reviews: [], comments: [], commits: [], events: [], lacks: [] },
});

function eventFrom(payload: Payload): PullEvent {
  const { repository, pull_request: pull, action = "" } = payload;
  const { additions, deletions } = pull;
  const view: PullView = {
    ...sharedView(repository.id, pull),
    updatedAt: pull.updated_at,
    mergedAt: pull.merged_at,
    mergedBy: pull.merged_by,
    base: pull.base.ref,
    size: additions === null || deletions === null ? undefined : [additions, deletions],
    reviews: reviewsIn(payload),
    events: eventsIn(payload),
  };
  const triggerAction =
    (Object.hasOwn(TRIGGER_ACTIONS, action) ? TRIGGER_ACTIONS[action as Action] : undefined) ?? "other";
  return {
    repository: repositoryIn(payload),
    // A re-run delivers an old payload, so its logins are only as fresh as its pull request.
    facts: factsFrom(view, "webhook", toSeconds(pull.updated_at)),
    trigger: {
      repository: repository.id,
      number: pull.number,
      action: triggerAction,
      review: payload.review?.id,
      label: payload.label?.name,
    },
  };
}

/** The payload lacks the base branch, so its record is dated 1970, and any other version of the pull request is newer. */
function commentEventFrom(payload: CommentPayload): PullEvent {
  const { repository, issue, comment, action, sender } = payload;
  const body = bodyIn(comment, action === "edited" ? comment.updated_at : null, sender);
  const view: PullView = {
    ...sharedView(repository.id, issue),
    updatedAt: new Date(0).toISOString(),
    mergedAt: issue.pull_request?.merged_at ?? null,
    base: "",
    comments:
      action === "deleted" ? [] : [{ id: comment.id, author: comment.user, createdAt: comment.created_at, body }],
  };
  return {
    repository: repositoryIn(payload),
    facts: factsFrom(view, "webhook", toSeconds(comment.updated_at)),
    trigger: { repository: repository.id, number: issue.number, action: "reviewed", review: comment.id },
  };
}

function bodyIn(
  post: { user: Account | null; body?: string | null },
  editedAt: string | null,
  sender: Account | null,
): BodyView {
  return { text: post.body, editedAt, isEditedByOther: editedAt !== null && isOther(sender, post.user) };
}

function reviewsIn({ review, action, sender, pull_request: pull }: Payload): ReviewView[] {
  if (!review) return [];
  const state = action === "dismissed" ? action : review.state;
  // A dismissal must be recorded even without its time. The review's earliest known time wins in a merge.
  const submittedAt = review.submitted_at ?? (/^dismissed$/i.test(state) ? pull.updated_at : null);
  const body = bodyIn(review, action === "edited" ? pull.updated_at : null, sender);
  return [{ id: review.id, author: review.user, state, submittedAt, inlineComments: 0, body }];
}

function eventsIn({
  action = "",
  pull_request: pull,
  label,
  sender,
  requested_reviewer: reviewer,
}: Payload): EventView[] {
  const kind = EVENT_KIND_BY_ACTION.get(action);
  return kind ? [{ kind, at: pull.updated_at, person: label ? sender : reviewer, label: label?.name ?? null }] : [];
}

/** Whether this payload is that of a merge into the default branch. */
export function isMergeIntoDefault(json: unknown): boolean {
  const pull = v.object({ merged_at: v.string(), base: v.object({ ref: v.string() }) });
  const merge = v.object({
    action: v.literal("closed"),
    repository: v.object({ default_branch: v.string() }),
    pull_request: pull,
  });
  return v.is(merge, json) && json.pull_request.base.ref === json.repository.default_branch;
}

/** Whether the run for this payload gets a read-only token: it is for a fork, perhaps a deleted one. */
export function isFromFork(json: unknown): boolean {
  const repository = v.object({ id: v.number() });
  const head = v.object({ repo: v.nullable(repository) });
  if (!v.is(v.object({ repository, pull_request: v.object({ head }) }), json)) return false;
  return json.pull_request.head.repo?.id !== json.repository.id;
}
