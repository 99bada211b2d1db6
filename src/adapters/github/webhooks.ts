// The mappers for `pull_request` and `pull_request_review` payloads.
import type { PullRequestEvent, PullRequestReviewEvent } from "@octokit/webhooks-types";
import * as v from "valibot";
import { PodiumError } from "../../support/errors.js";
import type { EventKind, Trigger } from "../../ledger/records.js";
import type { PullEvent } from "../../sync/source.js";
import { type EventView, factsFrom, type ReviewView, toSeconds } from "./mapping.js";

const id = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(
  v.string(),
  v.regex(/^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:?\d\d)$/),
  v.check((text) => Date.parse(text) >= 0),
);
const someone = v.object({ id, login: v.string(), type: v.optional(v.string(), "User") });
const account = v.nullish(someone, null);
const label = v.object({ name: v.string() });

/** Only what Podium reads. */
const PayloadSchema = v.object({
  action: v.optional(v.string()),
  repository: v.object({ id, full_name: v.string(), private: v.optional(v.boolean(), false) }),
  pull_request: v.object({
    number: id,
    user: account,
    title: v.nullish(v.string(), null),
    draft: v.nullish(v.boolean(), false),
    created_at: time,
    updated_at: time,
    closed_at: v.nullish(time, null),
    merged_at: v.nullish(time, null),
    merged_by: v.optional(v.nullable(someone)),
    base: v.object({ ref: v.string() }),
    labels: v.nullish(v.array(label), []),
    assignees: v.nullish(v.array(account), []),
  }),
  review: v.nullish(v.object({ id, user: account, state: v.string(), submitted_at: v.nullish(time, null) })),
  label: v.nullish(label),
  requested_reviewer: account,
  sender: v.fallback(account, null),
});

type Payload = v.InferOutput<typeof PayloadSchema>;
/** Fails to compile if the schema would refuse what GitHub documents. */
type Documented<Event extends v.InferInput<typeof PayloadSchema>> = Event;
type Action = Documented<PullRequestEvent | PullRequestReviewEvent>["action"];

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

/** Undefined for a payload that holds no pull request. `source` names the payload in an error. */
export function mapWebhook(json: unknown, source: string): PullEvent | undefined {
  if (!v.is(v.object({ pull_request: v.object({}) }), json)) return undefined;
  const result = v.safeParse(PayloadSchema, json, { abortEarly: true });
  if (result.success) return eventFrom(result.output);
  const place = v.getDotPath(result.issues[0]) ?? "pull_request";
  throw new PodiumError(
    `${source} lacks a valid ${place}. A whole pull_request or pull_request_review payload is needed.`,
  );
}

function eventFrom(payload: Payload): PullEvent {
  const { repository, pull_request: pull, action = "" } = payload;
  const view = {
    repository: repository.id,
    number: pull.number,
    author: pull.user,
    title: pull.title,
    isDraft: pull.draft,
    createdAt: pull.created_at,
    updatedAt: pull.updated_at,
    closedAt: pull.closed_at,
    mergedAt: pull.merged_at,
    mergedBy: pull.merged_by,
    lastCommitAt: null,
    commitAuthors: [],
    base: pull.base.ref,
    labels: pull.labels.map(({ name }) => name),
    assignees: pull.assignees,
    reviews: reviewsIn(payload),
    events: eventsIn(payload),
    lacks: [],
  };
  const triggerAction =
    (Object.hasOwn(TRIGGER_ACTIONS, action) ? TRIGGER_ACTIONS[action as Action] : undefined) ?? "other";
  return {
    repository: { id: repository.id, name: repository.full_name, isPrivate: repository.private },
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

function reviewsIn({ review, action, pull_request: pull }: Payload): ReviewView[] {
  if (!review) return [];
  const state = action === "dismissed" ? action : review.state;
  // A dismissal must be recorded even without its time. The review's earliest known time wins in a merge.
  const submittedAt = review.submitted_at ?? (/^dismissed$/i.test(state) ? pull.updated_at : null);
  return [{ id: review.id, author: review.user, state, submittedAt }];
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
