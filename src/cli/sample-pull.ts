// One made-up pull request, as the webhooks that GitHub would send for it.
import { HOUR } from "../support/time.js";

const REPOSITORY = { id: 1, full_name: "sample/app", private: false };

export interface SampleUser {
  readonly id: number;
  readonly login: string;
  readonly type: string;
}

const iso = (time: number) => new Date(time).toISOString().replace(/\.\d+Z$/, "Z");

export class SamplePull {
  /** Oldest first. Times are in milliseconds. */
  readonly webhooks: { at: number; payload: object }[] = [];
  #fields: object;
  #lastComment: object = {};

  constructor(
    private readonly number: number,
    private at: number,
    fields: object,
  ) {
    this.#fields = { number, base: { ref: "main" }, created_at: iso(at), ...fields };
    this.#send("opened");
  }

  wait(hours: number): this {
    this.at += hours * HOUR * 1000;
    return this;
  }

  ask(reviewer: SampleUser): this {
    return this.#send("review_requested", { requested_reviewer: reviewer });
  }

  review(user: SampleUser, state: string): this {
    return this.#send("submitted", {
      review: { id: this.#nextId(), user, state, submitted_at: iso(this.at), body: null },
    });
  }

  comment(user: SampleUser, body: string): this {
    this.#lastComment = { id: this.#nextId(), user, created_at: iso(this.at) };
    return this.#sendComment("created", body);
  }

  editComment(body: string): this {
    return this.#sendComment("edited", body);
  }

  hold(isOn: boolean): this {
    const label = { name: "on hold" };
    this.#fields = { ...this.#fields, labels: isOn ? [label] : [] };
    return this.#send(isOn ? "labeled" : "unlabeled", { label });
  }

  close(isMerged: boolean): this {
    this.#fields = { ...this.#fields, closed_at: iso(this.at), merged_at: isMerged ? iso(this.at) : null };
    return this.#send("closed");
  }

  #nextId(): number {
    return this.number * 100 + this.webhooks.length;
  }

  #send(action: string, more: object = {}): this {
    return this.#add({ action, pull_request: { ...this.#fields, updated_at: iso(this.at) }, ...more });
  }

  #sendComment(action: string, body: string): this {
    const comment = { ...this.#lastComment, updated_at: iso(this.at), body };
    return this.#add({ action, issue: { ...this.#fields, pull_request: {} }, comment });
  }

  #add(payload: object): this {
    this.webhooks.push({ at: this.at, payload: { repository: REPOSITORY, ...payload } });
    return this;
  }
}
