// The webhooks that GitHub sends.
import { type Account, type Comment, iso, type Issue, type Pull, Repository, type Review } from "./model.js";

export interface Event {
  readonly name: string;
  readonly payload: object;
}

export const user = ({ id, login, type, isDeleted }: Account) =>
  isDeleted ? { id: 10137, login: "ghost", type: "User" } : { id, login, type };

export const repositoryJson = ({ id, name, isPrivate, defaultBranch }: Repository) => {
  return { id, full_name: name, private: isPrivate, default_branch: defaultBranch };
};

/** What pull requests and issues have in common. */
export const sharedJson = (pull: Pull | Issue) => ({
  number: pull.number,
  user: user(pull.author),
  created_at: iso(pull.createdAt),
  updated_at: iso(pull.updatedAt),
  closed_at: iso(pull.closedAt),
  labels: pull.labels.map((label) => ({ name: label })),
});

/** A pull request as the issue that GitHub keeps for it. */
const issueJson = (pull: Pull) => ({
  ...sharedJson(pull),
  title: pull.title,
  draft: pull.isDraft,
  assignees: pull.assignees.map(user),
});

export function pullEvent(repository: Repository, pull: Pull, action: string, review?: Review): Event {
  const { mergedBy, additions, deletions } = pull;
  const payload = {
    action,
    repository: repositoryJson(repository),
    pull_request: {
      ...issueJson(pull),
      merged_at: iso(pull.mergedAt),
      ...(!review && { merged_by: mergedBy ? user(mergedBy) : null, additions, deletions }),
      base: { ref: pull.base },
      head: { repo: { id: pull.isFork ? 1 : repository.id } },
    },
    review: review && {
      id: review.id,
      user: user(review.author),
      state: review.state.toLowerCase(),
      submitted_at: iso(review.submittedAt),
      body: review.text ?? null,
    },
  };
  return { name: review ? "pull_request_review" : "pull_request", payload };
}

export function commentEvent(repository: Repository, pull: Pull, action: string, comment: Comment): Event {
  const { id, author, createdAt, editedAt = createdAt, editor = author, text } = comment;
  const payload = {
    action,
    repository: repositoryJson(repository),
    issue: { ...issueJson(pull), pull_request: { merged_at: iso(pull.mergedAt) } },
    comment: { id, user: user(author), created_at: iso(createdAt), updated_at: iso(editedAt), body: text },
    sender: user(editor),
  };
  return { name: "issue_comment", payload };
}
