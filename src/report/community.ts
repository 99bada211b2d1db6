// Who takes part in a period, who is new, and who has stayed or gone.
import { daysInGame } from "../config/rules.js";
import { isTakingPart } from "../credits/count.js";
import { byLogin, type Player, type PlayerKey } from "../people/people.js";
import { type DayRange, isoMonthOf, rangeBefore } from "../support/calendar.js";
import { activityTest, type FilteredGame } from "./filtered-game.js";

export interface CommunityCounts {
  readonly active: number;
  /** Active for the first time. */
  readonly newcomers: number;
  /** Active in the period before, and not in this one. */
  readonly lapsed: number;
  /** The newcomers of the period before who are active again. */
  readonly stayed: number;
}

export type Membership = "new" | "returning" | "lapsed";

export interface Member extends Player {
  /** Undefined for someone who was active neither in the period nor in the one before. */
  readonly membership: Membership | undefined;
  /** In how many calendar months they have ever been active. */
  readonly monthsActive: number;
}

/** Someone who began before the game did is not new in any period of it. */
export function newcomerTest(range: DayRange, { whole, rules }: FilteredGame): (player: PlayerKey) => boolean {
  const isInRange = activityTest(daysInGame(range, rules));
  return (player) => {
    const start = whole.count.starts.get(player);
    return start !== undefined && isInRange(start);
  };
}

/** `game` must not be filtered by a period. */
function activeIn(range: DayRange, game: FilteredGame): Set<PlayerKey> {
  const isInRange = activityTest(daysInGame(range, game.rules));
  return new Set(game.activities.filter((each) => isInRange(each) && isTakingPart(each)).map(({ player }) => player));
}

export function communityIn(range: DayRange, game: FilteredGame): CommunityCounts {
  const before = rangeBefore(range);
  const [active, earlier] = [activeIn(range, game), [...activeIn(before, game)]];
  return {
    active: active.size,
    newcomers: [...active].filter(newcomerTest(range, game)).length,
    lapsed: earlier.filter((player) => !active.has(player)).length,
    stayed: earlier.filter(newcomerTest(before, game)).filter((player) => active.has(player)).length,
  };
}

/** Everyone who has ever done anything, by login. */
export function membersIn(range: DayRange, game: FilteredGame): Member[] {
  const [active, earlier] = [activeIn(range, game), activeIn(rangeBefore(range), game)];
  const isNew = newcomerTest(range, game);
  const membershipOf = (key: PlayerKey) =>
    active.has(key) ? (isNew(key) ? "new" : "returning") : earlier.has(key) ? "lapsed" : undefined;
  return [...game.histories().values()]
    .map(({ key, player, counted, uncounted }): Member => {
      const months = [...counted, ...uncounted.filter(isTakingPart)].map(({ day }) => isoMonthOf(day));
      return { ...player, membership: membershipOf(key), monthsActive: new Set(months).size };
    })
    .sort(byLogin);
}
