import type { Patience } from "./retry-budget.js";

/** With three connections each, this many pull requests cost 2 points. */
const LARGEST = 80;
const SUCCESSES_TO_GROW = 5;

/** How many pull requests to ask for at once: fewer after a timeout, and more again when all goes well. */
export class PageSize {
  value = LARGEST;
  #successes = 0;

  failedAt(size: number, { isShort }: Patience): void {
    this.value = isShort ? 1 : Math.max(1, Math.floor(size / 2));
    this.#successes = 0;
  }

  succeeded(): void {
    this.#successes += 1;
    if (this.#successes % SUCCESSES_TO_GROW === 0) this.value = Math.min(LARGEST, this.value * 2);
  }
}
