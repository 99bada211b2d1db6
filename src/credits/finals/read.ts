// A stored final result, as the activities and terms that a board is made from.
import { BUILT_IN_SCORE_TYPES, type ScoreType } from "../../config/score-types.js";
import type { Entrant, FinalCredit, FinalResult, Identity } from "../../ledger/finals.js";
import { unmasker } from "../../people/masks.js";
import { keyOf } from "../../people/people.js";
import type { Activity } from "../activity.js";
import { type Game, subjectNamed, type Terms } from "../game.js";
import { withoutType } from "../limits.js";

export const scoreTypesIn = ({ scoreTypes }: FinalResult): ScoreType[] =>
  scoreTypes.map((type) => ({
    ...(BUILT_IN_SCORE_TYPES.find(({ id }) => id === type.id) ?? { boardTitle: type.title, isOwn: true }),
    ...type,
  }));

export function termsIn(result: FinalResult): Terms {
  const keys = new Map(result.entrants.flatMap((entrant) => entrant.identities.map((each) => [each, keyOf(entrant)])));
  // A member without a credit still counts towards the team's size.
  const keysOf = (identities: readonly Identity[]) => new Set(identities.map((each) => keys.get(each) ?? `#${each}`));
  return {
    limits: result.limits,
    teamRanking: result.teamRanking,
    scoreTypes: scoreTypesIn(result),
    teams: result.teams.map(({ name, members }) => ({ name, members: keysOf(members) })),
    unranked: keysOf(result.unranked),
  };
}

export function activitiesIn(result: FinalResult, game: Game): Activity[] {
  const types = new Map(scoreTypesIn(result).map((type) => [type.id, type]));
  const unmask = unmasker([]);
  const activityOf = (entrant: Entrant, credit: FinalCredit): Activity => ({
    player: keyOf(entrant),
    kind: credit.kind,
    types: credit.types.flatMap((id) => types.get(id) ?? []),
    amount: credit.amount,
    at: credit.at,
    day: credit.day,
    ...subjectOfCredit(credit, game),
    reviewId: null,
    note: unmask(credit.voidReason ?? credit.note ?? "") || null,
    uncountedReason: credit.voidReason === null ? null : "void",
  });
  return result.entrants.flatMap((entrant) => {
    const typesOverLimit = limitCounter();
    return entrant.credits.flatMap((credit) =>
      typesOverLimit(credit).reduce(
        ([counted, ...cut], type) => (counted ? [...withoutType(counted, type), ...cut] : cut),
        [activityOf(entrant, credit)],
      ),
    );
  });
}

/** In a copy of the repository, a later pull request or issue can have the number of the one that earned the credit. */
function subjectOfCredit({ kind, pull, at }: FinalCredit, game: Game): Pick<Activity, "pull" | "issue"> {
  const found = subjectNamed(kind, pull, game);
  return ((found.pull ?? found.issue)?.createdAt ?? Infinity) <= at ? found : { pull: null };
}

/** The function that it returns must be given one player's credits in order. A void one leaves its place to the next. */
function limitCounter(): (credit: FinalCredit) => string[] {
  const counts = new Map<string, number>();
  return ({ slots, voidReason }) =>
    (voidReason === null ? slots : []).flatMap(([type, window, room]) => {
      const count = (counts.get(`${type} ${window}`) ?? 0) + 1;
      counts.set(`${type} ${window}`, count);
      return count > room ? type : [];
    });
}
