// What people do in a repository. Each step takes a minute, and returns the event that GitHub would send.
import { type Account, iso, type Pull, type Repository, type Review, type World } from "./model.js";

export interface Event {
  readonly name: string;
  readonly payload: object;
}

export const PUSH: Event = { name: "push", payload: { ref: "refs/heads/main" } };
export const BY_HAND: Event = { name: "workflow_dispatch", payload: { inputs: {} } };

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
    base: "main",
    labels: [],
    assignees: [],
    reviews: [],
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

  merge(number: number): Event {
    return this.#edit(number, "closed", (now) => ({ closedAt: now, mergedAt: now }));
  }

  close(number: number): Event {
    return this.#edit(number, "closed", (now) => ({ closedAt: now }));
  }

  reopen(number: number): Event {
    return this.#edit(number, "reopened", () => ({ closedAt: null }));
  }

  label(number: number, ...labels: string[]): Event {
    const { name, payload } = this.#edit(number, labels.length > 0 ? "labeled" : "unlabeled", () => ({ labels }));
    return { name, payload: { ...payload, label: { name: labels.at(-1) ?? "gone" } } };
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

  #edit(number: number, action: string, changes: (now: number) => Partial<Pull>): Event {
    const updatedAt = this.#tick();
    return this.#event(Object.assign(this.pull(number), changes(updatedAt), { updatedAt }), action);
  }

  #event(pull: Pull, action: string, review?: Review): Event {
    const { id, name, isPrivate } = this.repository;
    const payload = {
      action,
      repository: { id, full_name: name, private: isPrivate },
      pull_request: {
        number: pull.number,
        user: user(pull.author),
        created_at: iso(pull.createdAt),
        updated_at: iso(pull.updatedAt),
        closed_at: iso(pull.closedAt),
        merged_at: iso(pull.mergedAt),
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
