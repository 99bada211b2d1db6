// Points that are given, and not earned on a pull request.
import { DAY } from "../model/records.js";
import type { Activity } from "./activity.js";
import { parseDay } from "./calendar.js";
import type { Game } from "./game.js";
import type { PlayerKey, Players } from "./players.js";
import { type Award, firstDayOf } from "./rules.js";
import type { ScoreType } from "./score-types.js";

export function givenActivities({ rules }: Game, players: Players): Activity[] {
  const firstDay = firstDayOf(rules);
  const activityOf = (player: PlayerKey, type: ScoreType, { points, date, reason }: Award): Activity => {
    const day = parseDay(date);
    return {
      player,
      kind: type.on,
      types: [type],
      amount: points,
      at: day * DAY,
      day,
      pull: null,
      reviewId: null,
      note: reason,
      uncountedReason: day < firstDay ? "before-since" : null,
    };
  };
  return rules.scoreTypes.flatMap((type) =>
    type.on === "awarded" ? rules.awards.map((award) => activityOf(players.named(award.player), type, award)) : [],
  );
}
