// What people do in a repository. Each step takes a minute, and returns the event that GitHub would send.
import { type Account, iso, type Pull, type Repository, type Review, type TimelineItem, type World } from "./model.js";

export interface Event {
  readonly name: string;
  readonly payload: object;
}

export const PUSH: Event = { name: "push", payload: { ref: "refs/heads/main" } };
export const BY_HAND: Event = { name: "workflow_dispatch", payload: { inputs: {} } };

type Item = Omit<TimelineItem, "at">;

const user = ({ id, login, type, isDeleted }: Account) =>
  isDeleted ? { id: 10137, login: "ghost", type: "User" } : { id, login, type };

let lastReviewId = 5_000_000_000;
const nextReviewId = (): number => (lastReviewId += 1);

export function newPull(number: number, author: Account, at: number): Pull {
  return {
    number,
    author,
    createdAt: at,
    updatedAt: at,
    closedAt: null,
    mergedAt: null,
    coAuthors: [],
    lastCommitAt: at,
    title: `Sample change ${number}`,
    isDraft: false,
    base: "main",
    labels: [],
    assignees: [],
    reviews: [],
    timeline: [],
  };
}

export class Activity {
  constructor(
    readonly world: World,
    readonly repository: Repository,
  ) {}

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

  commit(number: number): Event {
    return this.#edit(number, "synchronize", [], (now) => ({ lastCommitAt: now }));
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

  review(number: number, login: string, state: Review["state"] = "COMMENTED"): Event {
    const pull = this.pull(number);
    pull.updatedAt = this.#tick();
    const review = {
      id: nextReviewId(),
      author: this.world.account(login),
      state,
      submittedAt: state === "PENDING" ? null : pull.updatedAt,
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

  pull(number: number): Pull {
    const pull = this.repository.pulls.get(number);
    if (!pull) throw new Error(`There is no pull request ${number}.`);
    return pull;
  }

  #tick(): number {
    return (this.world.now = Math.floor(this.world.now / 1000) * 1000 + 60_000);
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
    const { id, name, isPrivate, defaultBranch } = this.repository;
    const payload = {
      action,
      repository: { id, full_name: name, private: isPrivate, default_branch: defaultBranch },
      pull_request: {
        number: pull.number,
        user: user(pull.author),
        title: pull.title,
        draft: pull.isDraft,
        created_at: iso(pull.createdAt),
        updated_at: iso(pull.updatedAt),
        closed_at: iso(pull.closedAt),
        merged_at: iso(pull.mergedAt),
        ...(!review && { merged_by: pull.mergedBy ? user(pull.mergedBy) : null }),
        base: { ref: pull.base },
        head: { repo: { id: pull.isFork ? 1 : id } },
        labels: pull.labels.map((label) => ({ name: label })),
        assignees: pull.assignees.map(user),
      },
      review: review && {
        id: review.id,
        user: user(review.author),
        state: review.state.toLowerCase(),
        submitted_at: iso(review.submittedAt),
      },
    };
    return { name: review ? "pull_request_review" : "pull_request", payload };
  }
}
