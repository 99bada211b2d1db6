import { LONGEST_LIST } from "./pull-node.js";
import type { RetryBudget } from "../api/retry-budget.js";

/** The largest page that costs 3 points. GitHub answers for 50 pull requests in about 5 s, and refuses 100. */
const LARGEST = 49;
const SHORT_LIST = 20;
const SUCCESSES_TO_GROW = 5;

/** How many pull requests to ask for at once: fewer after a failure, and more again when all goes well. */
export class PageSize {
  value = LARGEST;
  #successes = 0;

  /** How many reviews, comments, labels or events to ask for at once. When one pull request is too heavy, only this can shrink. */
  get listSize(): number {
    return this.value === 1 ? SHORT_LIST : LONGEST_LIST;
  }

  get hasShortLists(): boolean {
    return this.listSize === SHORT_LIST;
  }

  failedAt(size: number, { isShort }: RetryBudget): void {
    this.value = isShort ? 1 : Math.max(1, Math.floor(size / 2));
    this.#successes = 0;
  }

  succeeded(): void {
    this.#successes += 1;
    if (this.#successes % SUCCESSES_TO_GROW === 0) this.value = Math.min(LARGEST, this.value * 2);
  }
}
