// How long a run keeps trying while GitHub is failing. All its clients share one budget.
import { batches } from "../../../support/batches.js";
import { Outage } from "../../../support/errors.js";
import type { Clock } from "../../../support/runtime.js";

export interface RetryLimits {
  /** How much time may be lost to failures since the last progress. */
  readonly milliseconds: number;
  /** For one request. */
  readonly attempts: number;
}

/** For when someone is waiting. With one last read and one last write, an outage ends the run within 45 s. */
export const BRIEF_RETRIES: RetryLimits = { milliseconds: 28_000, attempts: 5 };
/** An outage ends the run within 3 minutes. */
export const LONG_RETRIES: RetryLimits = { milliseconds: 150_000, attempts: 7 };

/** GitHub itself ends a query after 10 s. */
const LONGEST_REQUEST = 15_000;
const SHORTEST_REQUEST = 7000;

/** One request failed in a way that the next may not. */
export class TransientError extends Outage {}

export class RetryBudget {
  #lost = 0;

  constructor(
    readonly clock: Clock,
    private readonly limits: RetryLimits,
  ) {}

  get left(): number {
    return this.limits.milliseconds - this.#lost;
  }

  /** Whether there is time for only one more slow failure, so that the next request should ask for the least. */
  get isShort(): boolean {
    return this.left < LONGEST_REQUEST;
  }

  get requestTimeout(): number {
    return Math.min(LONGEST_REQUEST, Math.max(SHORTEST_REQUEST, this.left));
  }

  /** Call this after reading real data. Light requests often work during an outage, so they prove nothing. */
  refill(): void {
    this.#lost = 0;
  }

  /** Waits as GitHub asks, unless that is too long. */
  async wait(milliseconds: number): Promise<void> {
    if (milliseconds <= this.left + SHORTEST_REQUEST) return this.#pause(milliseconds);
    throw new Outage(`GitHub's rate limit asks for a pause of ${Math.ceil(milliseconds / 1000)} s.`);
  }

  /** Makes one attempt. A transient error is returned instead of thrown, and its time is taken from the budget. */
  async once<Result>(attempt: () => Promise<Result> | Result): Promise<Result | TransientError> {
    const startedAt = this.clock.now();
    const lostBefore = this.#lost;
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof TransientError)) throw error;
      this.#lost = lostBefore + (this.clock.now() - startedAt);
      return error;
    }
  }

  /** Tries again after each transient error, with a longer pause each time. `attempt` is told how many have failed. */
  async retry<Result>(attempt: (failures: number) => Promise<Result>): Promise<Result> {
    for (let failures = 0; ; failures += 1) {
      const result = await this.once(() => attempt(failures));
      if (!(result instanceof TransientError)) return result;
      const pause = 500 * 2 ** failures;
      if (failures + 1 >= this.limits.attempts || this.left <= pause) throw result;
      await this.#pause(pause);
    }
  }

  async #pause(milliseconds: number): Promise<void> {
    await this.clock.sleep(milliseconds);
    this.#lost += milliseconds;
  }
}

/** A heavy request takes 10 s to fail, so there is time for only a few steps down. */
const SHRINK_FACTOR = 4;

export const lighter = (size: number, failures: number): number => Math.ceil(size / SHRINK_FACTOR ** failures);

export interface Batching<Item> {
  /** The most that a batch may weigh. */
  readonly limit: number;
  /** What the first batch may weigh, if that is less. */
  readonly firstLimit?: number;
  readonly weigh: (item: Item) => number;
}

/** What a batch may weigh: less after a failure, and more again after a success. */
class BatchLimit {
  #lowest: number;
  #successes = 0;
  #successesToGrow = 1;

  constructor(
    public value: number,
    private readonly most: number,
  ) {
    this.#lowest = value;
  }

  get hasGrown(): boolean {
    return this.value > this.#lowest;
  }

  succeeded(): void {
    this.#successes += 1;
    if (this.#successes >= this.#successesToGrow) this.#set(Math.min(this.most, this.value * SHRINK_FACTOR));
  }

  failedAt(weight: number): void {
    this.#set(Math.max(1, lighter(weight, 1)));
  }

  /** Undoes a growth that failed, and waits longer before growing again. */
  stepBack({ isShort }: RetryBudget): void {
    this.#successesToGrow *= SHRINK_FACTOR;
    this.#set(isShort ? this.#lowest : Math.max(this.#lowest, lighter(this.value, 1)));
  }

  #set(value: number): void {
    this.value = value;
    this.#lowest = Math.min(this.#lowest, value);
    this.#successes = 0;
  }
}

/** Sends `items` in order, in batches that shrink after a failure and then grow again. An item over the limit comes alone. */
export async function inShrinkingBatches<Item>(
  retries: RetryBudget,
  items: readonly Item[],
  { limit: most, firstLimit = most, weigh }: Batching<Item>,
  send: (batch: Item[], limit: number) => Promise<void>,
): Promise<void> {
  let unsent = items;
  const limit = new BatchLimit(firstLimit, most);
  const nextBatch = () => batches(unsent, limit.value, weigh)[0] ?? [];
  const sendNext = async () => {
    const batch = nextBatch();
    await send(batch, limit.value);
    unsent = unsent.slice(batch.length);
    limit.succeeded();
  };
  while (unsent.length > 0) {
    if (limit.hasGrown) {
      if (await succeeds(sendNext())) continue;
      limit.stepBack(retries);
    }
    await retries.retry((failures) => {
      if (failures > 0) limit.failedAt(nextBatch().reduce((sum, item) => sum + weigh(item), 0));
      return sendNext();
    });
  }
}

/** Tries a batch that has grown. A failure only means that the batch was too large, so it costs no retry time. */
async function succeeds(request: Promise<void>): Promise<boolean> {
  try {
    await request;
    return true;
  } catch (error) {
    if (error instanceof TransientError) return false;
    throw error;
  }
}
