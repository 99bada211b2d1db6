// Whom to suggest as a reviewer. One name gets a review sooner than a whole team does.
import { memoize } from "es-toolkit";
import type { Activity } from "../credits/activity.js";
import type { PlayerKey } from "../people/people.js";
import { groupBy } from "../support/group-by.js";
import { DAY, type Seconds } from "../support/time.js";

const RECENT = 90 * DAY;
const REVIEWS_OF_A_REGULAR = 3;

interface Need {
  readonly repository: number;
  readonly owners: readonly PlayerKey[];
  /** Those who have already reviewed this pull request, the latest first. */
  readonly reviewers: readonly PlayerKey[];
}

/** Everyone who has reviewed in a repository. Whoever did so last comes first. */
export type ReviewersOf = (repository: number) => readonly { player: PlayerKey; regularUntil: Seconds }[];

/** Each suggestion adds to that person's load, which spreads them over people. */
export class Suggester {
  readonly #loads = new Map<PlayerKey, number>();
  readonly #poolsOf: (repository: number) => PlayerKey[][];

  /** `asked` has an entry for each pending request. */
  constructor(reviewersOf: ReviewersOf, asked: readonly PlayerKey[], now: Seconds) {
    for (const player of asked) this.#addLoad(player);
    this.#poolsOf = memoize((repository: number) => {
      const all = reviewersOf(repository);
      const regulars = all.filter(({ regularUntil }) => regularUntil >= now);
      return [regulars, all].map((pool) => pool.map(({ player }) => player));
    });
  }

  suggest({ repository, owners, reviewers }: Need): PlayerKey | undefined {
    for (const pool of [reviewers, ...this.#poolsOf(repository)]) {
      const player = this.#leastLoaded(pool, owners);
      if (player === undefined) continue;
      this.#addLoad(player);
      return player;
    }
    return undefined;
  }

  /** The first of those who tie. */
  #leastLoaded(pool: readonly PlayerKey[], owners: readonly PlayerKey[]): PlayerKey | undefined {
    let best: PlayerKey | undefined;
    let least = Infinity;
    for (const player of pool) {
      const load = this.#loads.get(player) ?? 0;
      if (owners.includes(player) || load >= least) continue;
      best = player;
      least = load;
      if (least === 0) break;
    }
    return best;
  }

  #addLoad(player: PlayerKey): void {
    this.#loads.set(player, (this.#loads.get(player) ?? 0) + 1);
  }
}

export function reviewersIn(credits: readonly Activity[]): ReviewersOf {
  const byRepository = groupBy(credits, ({ pull }) => pull?.repository);
  return memoize((repository: number) =>
    [...groupBy(byRepository.get(repository) ?? [], ({ player }) => player)]
      .map(([player, own]) => {
        const times = Float64Array.from(own.map(({ at }) => at)).sort();
        const regularUntil = (times.at(-REVIEWS_OF_A_REGULAR) ?? -Infinity) + RECENT;
        return { player, lastAt: times.at(-1) ?? 0, regularUntil };
      })
      .sort((a, b) => b.lastAt - a.lastAt || (a.player < b.player ? -1 : 1)),
  );
}
