// How long a run bears with a GitHub that is failing. All its clients share one allowance.
import { batches } from "../batches.js";
import { Outage } from "../errors.js";
import type { Clock } from "../ports.js";

/** With one last read and one last write, a run in an outage ends within 45 s. */
const ALLOWANCE = 28_000;
/** GitHub itself ends a query after 10 s. */
const LONGEST_REQUEST = 15_000;
const SHORTEST_REQUEST = 7000;
const ATTEMPTS = 5;

/** One request failed in a way that the next may not. */
export class Glitch extends Outage {}

export class Patience {
  #lost = 0;
  /** Requests that fail side by side lose the same time only once. */
  #countedUntil = 0;

  constructor(readonly clock: Clock) {}

  get left(): number {
    return ALLOWANCE - this.#lost;
  }

  /** Whether there is time for only one more slow failure, so that the next request should ask for the least. */
  get isShort(): boolean {
    return this.left < LONGEST_REQUEST;
  }

  get requestTimeout(): number {
    return Math.min(LONGEST_REQUEST, Math.max(SHORTEST_REQUEST, this.left));
  }

  /** For real progress. A mere answer is not enough, since light requests often work while GitHub is struggling. */
  refill(): void {
    this.#lost = 0;
  }

  /** Waits as GitHub asks, unless that is too long. */
  async wait(milliseconds: number): Promise<void> {
    if (milliseconds <= this.left + SHORTEST_REQUEST) return this.#pause(milliseconds);
    throw new Outage(`GitHub's rate limit asks for a pause of ${Math.ceil(milliseconds / 1000)} s.`);
  }

  /** Gives the glitch back as a value. */
  async once<Result>(attempt: () => Promise<Result>): Promise<Result | Glitch> {
    const startedAt = this.clock.now();
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof Glitch)) throw error;
      this.#loseTimeSince(startedAt);
      return error;
    }
  }

  /** Tries again after each glitch, with a longer pause each time. `attempt` is told if it is a retry. */
  async persist<Result>(attempt: (isRetry: boolean) => Promise<Result>): Promise<Result> {
    for (let count = 1; ; count += 1) {
      const result = await this.once(() => attempt(count > 1));
      if (!(result instanceof Glitch)) return result;
      const pause = 250 * 2 ** count;
      if (count >= ATTEMPTS || this.left <= pause) throw result;
      await this.#pause(pause);
    }
  }

  async #pause(milliseconds: number): Promise<void> {
    const startedAt = this.clock.now();
    await this.clock.sleep(milliseconds);
    this.#loseTimeSince(startedAt);
  }

  #loseTimeSince(start: number): void {
    const now = this.clock.now();
    this.#lost += Math.max(0, now - Math.max(start, this.#countedUntil));
    this.#countedUntil = now;
  }
}

/** Sends `items` in order, in batches that weigh at most `limit`, and half as much after each glitch. */
export async function inShrinkingBatches<Item>(
  patience: Patience,
  items: readonly Item[],
  limit: number,
  weigh: (item: Item) => number,
  send: (batch: Item[]) => Promise<void>,
): Promise<void> {
  let [rest, weight] = [items, limit];
  while (rest.length > 0) {
    await patience.persist(async (isRetry) => {
      if (isRetry) weight /= 2;
      const [batch = []] = batches(rest, weight, weigh);
      await send(batch);
      rest = rest.slice(batch.length);
    });
  }
}
