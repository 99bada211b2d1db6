// Whom to suggest as a reviewer. One name gets a review sooner than a whole team does.
import { groupBy } from "../group-by.js";
import { memoize } from "../memoize.js";
import { DAY, type Seconds } from "../model/records.js";
import type { Activity } from "../scoring/activity.js";
import type { PlayerKey } from "../scoring/players.js";

const RECENT = 90 * DAY;
const REVIEWS_OF_A_REGULAR = 3;

interface Need {
  readonly repository: number;
  readonly author: PlayerKey | undefined;
  /** Those who have already reviewed this pull request, the latest first. */
  readonly reviewers: readonly PlayerKey[];
}

/** Each suggestion adds to that person's load, which spreads them over people. */
export class Suggester {
  readonly #loads = new Map<PlayerKey, number>();
  readonly #poolsOf: (repository: number) => PlayerKey[][];

  /** `asked` has an entry for each pending request. */
  constructor(credits: readonly Activity[], asked: readonly PlayerKey[], now: Seconds) {
    for (const player of asked) this.#addLoad(player);
    const byRepository = groupBy(credits, ({ pull }) => pull?.repository);
    this.#poolsOf = memoize((repository: number) => poolsFrom(byRepository.get(repository) ?? [], now));
  }

  suggest({ repository, author, reviewers }: Need): PlayerKey | undefined {
    for (const pool of [reviewers, ...this.#poolsOf(repository)]) {
      const player = this.#leastLoaded(pool, author);
      if (player === undefined) continue;
      this.#addLoad(player);
      return player;
    }
    return undefined;
  }

  /** The first of those who tie. */
  #leastLoaded(pool: readonly PlayerKey[], author: PlayerKey | undefined): PlayerKey | undefined {
    let best: PlayerKey | undefined;
    let least = Infinity;
    for (const player of pool) {
      const load = this.#loads.get(player) ?? 0;
      if (player === author || load >= least) continue;
      best = player;
      least = load;
    }
    return best;
  }

  #addLoad(player: PlayerKey): void {
    this.#loads.set(player, (this.#loads.get(player) ?? 0) + 1);
  }
}

/** A repository's regular reviewers, and then all of them. In each, whoever reviewed last comes first. */
function poolsFrom(credits: readonly Activity[], now: Seconds): PlayerKey[][] {
  const people = [...groupBy(credits, ({ player }) => player)]
    .map(([player, own]) => ({
      player,
      lastAt: own.reduce((last, { at }) => Math.max(last, at), 0),
      isRegular: own.filter(({ at }) => at >= now - RECENT).length >= REVIEWS_OF_A_REGULAR,
    }))
    .sort((a, b) => b.lastAt - a.lastAt || (a.player < b.player ? -1 : 1));
  return [people.filter(({ isRegular }) => isRegular), people].map((pool) => pool.map(({ player }) => player));
}
