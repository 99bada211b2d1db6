// What people do in a repository. Each step takes a minute, and returns the event that GitHub would send.
import { IssueActivity } from "./issues.js";
import {
  type Account,
  type Comment,
  nextPostId,
  type Pull,
  type Repository,
  type Review,
  type TimelineItem,
  type World,
} from "./model.js";
import { commentEvent, type Event, pullEvent, user } from "./payloads.js";

export const PUSH: Event = { name: "push", payload: { ref: "refs/heads/main" } };
export const BY_HAND: Event = { name: "workflow_dispatch", payload: { inputs: {} } };

type Item = Omit<TimelineItem, "at">;

export function newPull(number: number, author: Account, at: number): Pull {
  return {
    number,
    author,
    createdAt: at,
    updatedAt: at,
    closedAt: null,
    mergedAt: null,
    coAuthors: [],
    commits: [{ at, by: author }],
    additions: 30,
    deletions: 10,
    title: `Sample change ${number}`,
    isDraft: false,
    base: "main",
    labels: [],
    assignees: [],
    reviews: [],
    comments: [],
    timeline: [],
  };
}

export class Activity {
  constructor(
    readonly world: World,
    readonly repository: Repository,
    private readonly stepMilliseconds = 60_000,
  ) {}

  get issues(): IssueActivity {
    return new IssueActivity(this.world, this.repository);
  }

  tag(name: string): void {
    this.repository.tags.set(name, this.#tick());
  }

  open(number: number, login: string, details: Partial<Pull> = {}): Event {
    const pull = { ...newPull(number, this.world.account(login), this.#tick()), ...details };
    this.repository.pulls.set(number, pull);
    return this.#event(pull, "opened");
  }

  /** Its author merges it, unless `details` say otherwise. */
  merge(number: number, details: Partial<Pull> = {}): Event {
    const mergedBy = this.pull(number).author;
    return this.#edit(number, "closed", [{ type: "ClosedEvent" }], (now) => ({
      closedAt: now,
      mergedAt: now,
      mergedBy,
      ...details,
    }));
  }

  close(number: number): Event {
    return this.#edit(number, "closed", [{ type: "ClosedEvent" }], (now) => ({ closedAt: now }));
  }

  reopen(number: number): Event {
    return this.#edit(number, "reopened", [{ type: "ReopenedEvent" }], () => ({ closedAt: null }));
  }

  markReady(number: number): Event {
    return this.#edit(number, "ready_for_review", [{ type: "ReadyForReviewEvent" }], () => ({ isDraft: false }));
  }

  makeDraft(number: number): Event {
    return this.#edit(number, "converted_to_draft", [{ type: "ConvertToDraftEvent" }], () => ({ isDraft: true }));
  }

  commit(number: number, login?: string): Event {
    const { author, commits, additions } = this.pull(number);
    const by = login === undefined ? author : this.world.account(login);
    return this.#edit(number, "synchronize", [], (at) => ({
      commits: [...commits, { at, by }],
      additions: additions + 5,
    }));
  }

  retitle(number: number, title: string): Event {
    return this.#edit(number, "edited", [], () => ({ title }));
  }

  /** Requests a review. The login "team" stands for a team. */
  ask(number: number, login: string): Event {
    return this.#request(number, login, "review_requested", "ReviewRequestedEvent");
  }

  unask(number: number, login: string): Event {
    return this.#request(number, login, "review_request_removed", "ReviewRequestRemovedEvent");
  }

  /** Its author changes its labels to these. */
  label(number: number, ...labels: string[]): Event {
    return this.labelAs(this.pull(number).author.login, number, ...labels);
  }

  labelAs(login: string, number: number, ...labels: string[]): Event {
    const actor = this.world.account(login);
    const before = this.pull(number).labels;
    const changes = (type: Item["type"], some: string[], others: string[]) =>
      some.filter((label) => !others.includes(label)).map((label) => ({ type, actor, label }));
    const items = [...changes("UnlabeledEvent", before, labels), ...changes("LabeledEvent", labels, before)];
    const last = items.at(-1);
    const action = !last ? "edited" : last.type === "LabeledEvent" ? "labeled" : "unlabeled";
    const { name, payload } = this.#edit(number, action, items, () => ({ labels }));
    return { name, payload: { ...payload, label: last && { name: last.label }, sender: user(actor) } };
  }

  review(number: number, login: string, state: Review["state"] = "COMMENTED", details: Partial<Review> = {}): Event {
    const pull = this.pull(number);
    pull.updatedAt = this.#tick();
    const review = {
      id: nextPostId(),
      author: this.world.account(login),
      state,
      submittedAt: state === "PENDING" ? null : pull.updatedAt,
      ...details,
    };
    pull.reviews.push(review);
    return this.#event(pull, "submitted", review);
  }

  /** Dismisses the latest review. */
  dismiss(number: number): Event {
    const pull = this.pull(number);
    const review = pull.reviews.at(-1);
    if (review) review.state = "DISMISSED";
    pull.updatedAt = this.#tick();
    return this.#event(pull, "dismissed", review);
  }

  comment(number: number, login: string, text: string): Event {
    const pull = this.pull(number);
    pull.updatedAt = this.#tick();
    pull.comments.push({ id: nextPostId(), author: this.world.account(login), createdAt: pull.updatedAt, text });
    return this.#commentEvent(pull, "created", pull.comments.at(-1));
  }

  /** Edits a comment, by default the latest. */
  editComment(
    number: number,
    text: string,
    {
      comment = this.pull(number).comments.at(-1),
      editor = comment?.author,
    }: { comment?: Comment | undefined; editor?: Account } = {},
  ): Event {
    const pull = this.pull(number);
    pull.updatedAt = this.#tick();
    return this.#commentEvent(
      pull,
      "edited",
      comment && Object.assign(comment, { text, editor, editedAt: pull.updatedAt }),
    );
  }

  /** Deletes the latest comment. As on GitHub, the pull request's update time stays. */
  deleteComment(number: number): Event {
    const pull = this.pull(number);
    this.#tick();
    return this.#commentEvent(pull, "deleted", pull.comments.pop());
  }

  pull(number: number): Pull {
    const pull = this.repository.pulls.get(number);
    if (!pull) throw new Error(`There is no pull request ${number}.`);
    return pull;
  }

  #tick(): number {
    return (this.world.now = Math.floor(this.world.now / 1000) * 1000 + this.stepMilliseconds);
  }

  #request(number: number, login: string, action: string, type: Item["type"]): Event {
    const reviewer = login === "team" ? login : this.world.account(login);
    const { name, payload } = this.#edit(number, action, [{ type, reviewer }], () => ({}));
    const asked = reviewer === "team" ? { requested_team: { slug: "core" } } : { requested_reviewer: user(reviewer) };
    return { name, payload: { ...payload, ...asked } };
  }

  #edit(number: number, action: string, items: readonly Item[], changes: (now: number) => Partial<Pull>): Event {
    const at = this.#tick();
    const pull = Object.assign(this.pull(number), changes(at), { updatedAt: at });
    pull.timeline.push(...items.map((item) => ({ ...item, at })));
    return this.#event(pull, action);
  }

  #event(pull: Pull, action: string, review?: Review): Event {
    return pullEvent(this.repository, pull, action, review);
  }

  #commentEvent(pull: Pull, action: string, comment: Comment | undefined): Event {
    if (!comment) throw new Error(`Pull request ${pull.number} has no comment.`);
    return commentEvent(this.repository, pull, action, comment);
  }
}
