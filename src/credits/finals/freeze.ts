// Makes a season's result final: its pull requests' credits as they stood at the deadline, and the terms that rank them.
import { acceptersIn, datesOf, type Season } from "../../config/rules.js";
import type { FinalResult, Identity } from "../../ledger/finals.js";
import type { PlayerKey, Visible } from "../../people/people.js";
import { groupBy } from "../../support/group-by.js";
import type { Seconds } from "../../support/time.js";
import { type Activity, isCounted, placeOf } from "../activity.js";
import { countActivities } from "../counting.js";
import { voidFinder } from "../eligibility.js";
import { type Game, gameOf } from "../game.js";
import { deadlinesOf, seasonFilter } from "../seasons.js";
import { creditsOf, identityFinder, identityOf } from "./credits.js";

/** It holds no awards or outside points yet, and no pull request is void in it. Amending it adds those. */
export function freeze(season: Season, { state, rules }: Visible, now: Seconds): FinalResult {
  const unbounded = { ...rules, void: [], limits: [] };
  const game = gameOf({ state, rules: unbounded }, now).before(deadlinesOf(season, { rules }).changes);
  const isInSeason = seasonFilter(season, game);
  const voidOf = voidFinder({ ...game, rules });
  const isRelevant = (activity: Activity) => {
    const place = placeOf(activity);
    return place !== null && isCounted(activity) && (isInSeason(activity) || !voidOf(...place));
  };
  const credits = creditsOf(countActivities(game).filter(isRelevant), isInSeason, rules);
  const identitiesOf = identityFinder(game);
  const entrants = [...groupBy(credits, ({ player }) => player)].flatMap(([key, own]) => {
    const player = game.people.get(key);
    return player
      ? {
          id: player.id,
          login: player.login,
          identities: identitiesOf(player),
          credits: own.map(({ credit }) => credit),
        }
      : [];
  });
  return {
    name: season.name,
    dates: datesOf(season),
    from: season.from,
    to: season.to,
    scoreTypes: game.scoreTypes.map(({ id, on, title, weight }) => ({ id, on, title, weight })),
    limits: rules.limits,
    since: rules.since,
    weekStart: rules.weekStart,
    teamRanking: rules.teamRanking,
    teams: rules.teams.map(({ name, members }) => ({ name, members: [...peopleIn(members, game).values()] })),
    unranked: [...peopleIn([...rules.unranked, ...acceptersIn(rules.acceptedBy)], game)].flatMap(([key, identity]) =>
      game.unranked.has(key) ? identity : [],
    ),
    leftOut: [],
    entrants,
  };
}

/** One identity for each person in one of the config's lists, by their key. */
function peopleIn(entries: readonly string[], game: Game): Map<PlayerKey, Identity> {
  const { people } = game;
  return new Map(
    entries.flatMap(
      (entry): [PlayerKey, Identity][] =>
        people.membersOf(entry)?.map((id) => [people.member(id), id]) ??
        [...people.listed([entry])].map((key) => [key, identityOf(entry, game)]),
    ),
  );
}
