// Makes a season's result final: its pull requests' credits as they stood at the deadline, and the terms that rank them.
import { groupBy } from "../../support/group-by.js";
import { isGiven } from "../../ledger/kinds.js";
import type { FinalResult, Identity } from "../../ledger/finals.js";
import { pullsOf } from "../../ledger/ledger.js";
import { DAY, type Seconds } from "../../support/time.js";
import type { PullRecord } from "../../ledger/records.js";
import { isComplete, type RepositoryState, type State } from "../../ledger/state.js";
import { type Activity, isCounted } from "../activity.js";
import { unrankedIn } from "../../report/context.js";
import { countActivities } from "../counting.js";
import { voidFinder } from "../eligibility.js";
import { type Game, gameOf, type Visible } from "../game.js";
import { gitHubTeamIn } from "../../config/names.js";
import { Players } from "../../people/people.js";
import { acceptersIn, datesOf, type Rules, type Season } from "../../config/rules.js";
import { deadlinesOf, seasonFilter } from "../seasons.js";
import { creditsOf, identityFinder, identityOf } from "./credits.js";

/** A repository that has been unreadable for this long is taken to be gone, and no result waits for it. */
const LONGEST_WAIT = 30 * DAY;

/** Whether the deadline has passed, and all that happened before it is in the ledger. */
export function isReadyToFreeze(season: Season, { progress, ledger }: State, rules: Rules, now: Seconds): boolean {
  const { start, changes } = deadlinesOf(season, { rules });
  const paysCoAuthors = rules.scoreTypes.some(({ on }) => on === "co-authored");
  const isUnread = ({ timeline, lacks, mergedAt }: PullRecord) =>
    timeline.readTo === "unread" || (paysCoAuthors && mergedAt !== null && lacks.includes("mergeCommit"));
  const hasDetails = (id: number) =>
    pullsOf(ledger, id).every((pull) => pull.isGone || pull.updatedAt < start || !isUnread(pull));
  const isRead = ({ id, lost, caughtUpAt }: RepositoryState) =>
    (caughtUpAt >= changes && (lost || hasDetails(id))) || (lost && caughtUpAt < now - LONGEST_WAIT);
  return now >= changes && isComplete(progress) && progress.repositories.filter(({ counted }) => counted).every(isRead);
}

/** It holds no awards or outside points yet, and no pull request is void in it. Amending it adds those. */
export function freeze(season: Season, { state, rules }: Visible, now: Seconds): FinalResult {
  const unbounded = { ...rules, void: [], limits: [] };
  const game = gameOf({ state, rules: unbounded }, now).before(deadlinesOf(season, { rules }).changes);
  const players = new Players(game);
  const isInSeason = seasonFilter(season, game);
  const voidOf = voidFinder({ ...game, rules });
  const isRelevant = (activity: Activity) =>
    isCounted(activity) &&
    !isGiven(activity.kind) &&
    (isInSeason(activity) || !activity.pull || !voidOf(activity.pull.repository, activity.pull.number));
  const credits = creditsOf(countActivities(game, players).filter(isRelevant), isInSeason, rules);
  const identitiesOf = identityFinder(game);
  const entrants = [...groupBy(credits, ({ player }) => player)].flatMap(([key, own]) => {
    const player = players.all.get(key);
    return player
      ? {
          id: player.id,
          login: player.login,
          identities: identitiesOf(player),
          credits: own.map(({ credit }) => credit),
        }
      : [];
  });
  const unranked = unrankedIn(rules, players);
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
    teams: rules.teams.map(({ name, members }) => ({ name, members: [...peopleIn(members, game, players).values()] })),
    unranked: [...peopleIn([...rules.unranked, ...acceptersIn(rules.acceptedBy)], game, players)].flatMap(
      ([key, identity]) => (unranked.has(key) ? identity : []),
    ),
    leftOut: [],
    entrants,
  };
}

/** One identity for each person in one of the config's lists, by their key. */
function peopleIn(entries: readonly string[], game: Game, players: Players): Map<string, Identity> {
  return new Map(
    entries.flatMap((entry): [string, Identity][] => {
      const team = gitHubTeamIn(entry);
      if (team) return game.teamMembers.get(team)?.map((id) => [players.ofAccount(id), id]) ?? [];
      return [...players.listed([entry])].map((key) => [key, identityOf(entry, game)]);
    }),
  );
}
