// One board: the players and the teams of a period, ranked. Every surface draws its rankings from these.
import { round } from "es-toolkit";
import { type ScoreType, weightsOf } from "../config/score-types.js";
import type { Phase } from "../credits/seasons.js";
import { byLogin, keyOf, People, type Player } from "../people/people.js";
import { isAllTime } from "../support/calendar.js";
import { withLazy } from "../support/lazy.js";
import { newcomerTest } from "./community.js";
import type { FilteredGame } from "./filtered-game.js";
import type { Period } from "./period.js";
import { type Ranking, Scoreboard, type Scores, type Tally } from "./scoreboard.js";

interface Entry extends Tally {
  /** A player's login or a team's name. */
  readonly name: string;
  /** The figure that is shown beside the rank: the total, or a team's average. */
  readonly standing: number;
}

export interface Participant extends Player, Entry {
  /** Null for the unranked, and for 0 points or less. */
  readonly rank: number | null;
}

export interface PlayerRow extends Participant {
  readonly rank: number;
}

export interface TeamRow extends Entry {
  readonly rank: number;
  readonly team: string;
  /** How many people it has, active or not. */
  readonly members: number;
  readonly average: number;
  /** Whether `rank` goes by `average`, and not by `total`. */
  readonly isByAverage: boolean;
}

export type Row = PlayerRow | TeamRow;

export interface BoardOptions extends Partial<Ranking> {
  readonly id: string;
  readonly title: string;
  readonly period: Period;
  readonly ranks: "players" | "teams" | "both";
  /** Set for a season. */
  readonly phase?: Phase | undefined;
}

/** Under `teams-only`, every list of players is empty. */
export interface Board extends BoardOptions {
  /** Its columns, each with the weight that it has on this board. */
  readonly scoreTypes: readonly ScoreType[];
  /** At most `top` players. */
  readonly rows: readonly PlayerRow[];
  readonly teams: readonly TeamRow[];
  /** The players' rows, or the teams' if there are none. */
  readonly contenders: readonly Row[];
  /** The contenders who share first place, however many they are. */
  readonly winners: readonly Row[];
  /** Everyone with a credit: the ranked in their order, and then the rest by login. */
  readonly everyone: readonly Participant[];
  /** Those with a credit who have no row, by login. */
  readonly others: readonly Player[];
  /** Those whose first pull request or other credit falls in the period, with a row or not, by login. */
  readonly newcomers: readonly Player[];
  /** How many people earned a credit. */
  readonly participants: number;
  /** Everyone's scores added up, on the board or not. */
  readonly sums: Scores;
  /** The same board with other options, such as another `top`. */
  readonly with: (changes: Partial<BoardOptions>) => Board;
}

export function boardOf(game: FilteredGame, options: BoardOptions): Board {
  const { period, ranks, by, top = game.rules.top } = options;
  const scores = () => game.scoresIn(period);
  const weights = () => options.weights && weightsOf(board.scoreTypes);
  const playerRows = (most: number) =>
    ranks === "teams" ? [] : rankPlayers(scores(), game.people, { by, weights: weights(), top: most });
  const teamRows = (most: number) => {
    if (ranks === "players") return [];
    const { team } = game.filter;
    // A team that a filter picks keeps its rank among all teams.
    const rows = rankTeams(game.without("team").scoresIn(period), {
      by,
      weights: weights(),
      top: team === undefined ? most : Infinity,
    });
    return rows.filter(({ name }) => name === (team ?? name));
  };
  const board: Board = withLazy(
    { ...options, with: (changes: Partial<BoardOptions>) => boardOf(game, { ...options, ...changes }) },
    {
      scoreTypes: () => reweighted(scores().terms.scoreTypes, options.weights),
      rows: () => playerRows(top),
      teams: () => teamRows(top),
      contenders: () => (board.rows.length > 0 ? board.rows : board.teams),
      winners: () => {
        const players = firstPlace(playerRows);
        return players.length > 0 ? players : firstPlace(teamRows);
      },
      everyone: () => {
        const ranked = playerRows(Infinity);
        const rest = playersBeside(ranked, scores(), game.people);
        return [...ranked, ...rest.map((player) => ({ ...entryOf(player, scores(), weights()), rank: null }))];
      },
      others: () => playersBeside(board.rows, scores(), game.people),
      newcomers: () => newcomersIn(period, game),
      participants: () => scores().players.size,
      sums: () => scores().sums(),
    },
  );
  return board;
}

/** The score types that `weights` name, with those weights. A type that is not in play is skipped. */
export const reweighted = (scoreTypes: readonly ScoreType[], weights: Scores | undefined): readonly ScoreType[] =>
  weights
    ? scoreTypes
        .filter(({ id }) => Object.hasOwn(weights, id))
        .map((type) => ({ ...type, weight: weights[type.id] ?? 0 }))
    : scoreTypes;

function entryOf(player: Player, scores: Scoreboard, weights: Scores | undefined): Player & Entry {
  const tally = scores.tallyOf(keyOf(player), weights);
  return { ...player, ...tally, name: player.login, standing: tally.total };
}

const rankPlayers = (scores: Scoreboard, people: People, ranking: Ranking): PlayerRow[] =>
  scores.rankPlayers(ranking).flatMap(({ rank, player: key }) => {
    const player = people.shown(key);
    return player ? { rank, ...entryOf(player, scores, ranking.weights) } : [];
  });

function rankTeams(scores: Scoreboard, ranking: Ranking): TeamRow[] {
  const isByAverage = scores.terms.teamRanking === "average";
  return scores.rankTeams(ranking).map(({ team: { name, members }, ...placing }) => {
    const average = placing.total / members.size;
    const standing = isByAverage ? round(average, 2) : placing.total;
    return { ...placing, name, team: name, standing, members: members.size, average, isByAverage };
  });
}

/** Ranks everyone only if the first place is shared. */
function firstPlace<Ranked extends Row>(rowsUpTo: (top: number) => Ranked[]): Ranked[] {
  const firstTwo = rowsUpTo(2);
  return (firstTwo[1]?.rank === 1 ? rowsUpTo(Infinity) : firstTwo).filter(({ rank }) => rank === 1);
}

function playersBeside(rows: readonly PlayerRow[], scores: Scoreboard, people: People): Player[] {
  const ranked = new Set(rows.map(keyOf));
  return [...scores.players]
    .filter((key) => !ranked.has(key))
    .sort()
    .flatMap((key) => people.shown(key) ?? []);
}

function newcomersIn(period: Period, game: FilteredGame): Player[] {
  if (isAllTime(period)) return [];
  const isNew = newcomerTest(period, game);
  return [...game.histories().values()]
    .filter(({ key }) => isNew(key))
    .map(({ player }) => player)
    .sort(byLogin);
}
