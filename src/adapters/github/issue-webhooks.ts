// The mapper for `issues` payloads, and for `issue_comment` payloads on issues.
import * as v from "valibot";
import type { PullEvent } from "../../sync/source.js";
import { issueFactsFrom, type IssueView } from "./issue-mapping.js";
import { toSeconds } from "./mapping.js";
import { FIELDS, parsed, repositoryIn, SHARED } from "./payload-parts.js";

const { id, time, account, repository } = FIELDS;

const PayloadSchema = v.object({
  action: v.optional(v.string()),
  repository,
  issue: v.object({ ...SHARED, updated_at: time, state_reason: v.nullish(v.string(), null) }),
  comment: v.optional(v.object({ id, user: account, created_at: time })),
  sender: v.fallback(account, null),
});

export function mapIssueWebhook(json: unknown, source: string): PullEvent {
  const payload = parsed(PayloadSchema, json, source);
  const { action, issue, comment, sender } = payload;
  const place = { repository: payload.repository.id, number: issue.number };
  const view: IssueView = {
    ...place,
    author: issue.user,
    createdAt: issue.created_at,
    updatedAt: issue.updated_at,
    closedAt: issue.closed_at,
    stateReason: issue.state_reason,
    closer: action === "closed" ? sender : undefined,
    labels: issue.labels.map(({ name }) => name),
    comments:
      comment && action === "created" ? [{ id: comment.id, author: comment.user, createdAt: comment.created_at }] : [],
  };
  return {
    repository: repositoryIn(payload),
    facts: issueFactsFrom(view, "webhook", toSeconds(issue.updated_at)),
    trigger: { ...place, isIssue: true, action: action === "closed" ? "closed" : "other", review: comment?.id },
  };
}
