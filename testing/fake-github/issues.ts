// Issues: what people do with them, and how GraphQL and webhooks show them.
import { type Comment, iso, type Issue, nextPostId, Repository, World } from "./model.js";
import { byPosition, type Paging } from "./paging.js";
import { type Event, repositoryJson, sharedJson, user } from "./payloads.js";
import { actor, commentNode } from "./pull-node.js";

export class IssueActivity {
  constructor(
    private readonly world: World,
    private readonly repository: Repository,
  ) {}

  open(number: number, login: string, labels: string[] = []): Event {
    const at = this.#tick();
    this.repository.issues.set(number, {
      number,
      author: this.world.account(login),
      createdAt: at,
      updatedAt: at,
      closedAt: null,
      labels,
      comments: [],
    });
    return this.#edit(number, "opened", login, {});
  }

  comment(number: number, login: string, details: Partial<Comment> = {}): Event {
    const comment = { id: nextPostId(), author: this.world.account(login), createdAt: this.#tick(), ...details };
    const { payload } = this.#edit(number, "created", login, { comments: [...this.#issue(number).comments, comment] });
    const json = { id: comment.id, user: user(comment.author), created_at: iso(comment.createdAt) };
    return { name: "issue_comment", payload: { ...payload, comment: json } };
  }

  close(number: number, login: string, stateReason: Issue["stateReason"] = "COMPLETED"): Event {
    return this.#edit(number, "closed", login, {
      closedAt: this.#tick(),
      closedBy: this.world.account(login),
      stateReason,
    });
  }

  reopen(number: number, login: string): Event {
    this.#tick();
    return this.#edit(number, "reopened", login, { closedAt: null, stateReason: "REOPENED" });
  }

  #issue(number: number): Issue {
    const issue = this.repository.issues.get(number);
    if (!issue) throw new Error(`There is no issue ${number}.`);
    return issue;
  }

  #tick(): number {
    return (this.world.now = Math.floor(this.world.now / 1000) * 1000 + 60_000);
  }

  #edit(number: number, action: string, sender: string, changes: Partial<Issue>): Event {
    const issue = Object.assign(this.#issue(number), changes, { updatedAt: this.world.now });
    const json = { ...sharedJson(issue), state_reason: issue.stateReason?.toLowerCase() ?? null };
    return {
      name: "issues",
      payload: {
        action,
        repository: repositoryJson(this.repository),
        issue: json,
        sender: user(this.world.account(sender)),
      },
    };
  }
}

export const issueNode = (issue: Issue): object => ({
  number: issue.number,
  createdAt: iso(issue.createdAt),
  updatedAt: iso(issue.updatedAt),
  closedAt: iso(issue.closedAt),
  stateReason: issue.stateReason ?? null,
  author: () => actor(issue.author),
  labels: (paging: Paging) => byPosition(issue.labels, paging, (name) => ({ name })),
  comments: (paging: Paging) => byPosition(issue.comments, paging, (comment) => commentNode("", comment)),
  timelineItems: { nodes: issue.closedBy ? [{ __typename: "ClosedEvent", actor: actor(issue.closedBy) }] : [] },
});
