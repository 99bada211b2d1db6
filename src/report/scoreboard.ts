// Where activities become points: each goes to `addPoints` of a fresh GameEngine.
import { sumBy } from "es-toolkit";
import { weightsOf } from "../config/score-types.js";
import { isCounted } from "../credits/activity.js";
import type { Selection } from "../credits/count.js";
import type { Terms } from "../credits/game.js";
import { GameEngine } from "../engine/game-engine.js";
import type { Placing } from "../engine/ranking.js";
import type { PlayerKey, PlayerTeam } from "../people/people.js";

/** By the id of a score type. */
export type Scores = Readonly<Record<string, number>>;

export interface Tally {
  readonly total: number;
  readonly scores: Scores;
}

export interface Ranking {
  /** A score type to rank by, in place of the total. */
  readonly by?: string | undefined;
  /** These replace the score types' own weights. */
  readonly weights?: Scores | undefined;
  readonly top: number;
}

export interface TeamPlacing extends Tally {
  readonly rank: number;
  readonly team: PlayerTeam;
}

/** The scores from a selection of activities, such as one month's. */
export class Scoreboard {
  readonly terms: Terms;
  /** Everyone with a credit. */
  readonly players: ReadonlySet<PlayerKey>;
  readonly #engine: GameEngine;
  readonly #weights: Scores;

  constructor({ terms, activities }: Selection) {
    this.terms = terms;
    this.#weights = weightsOf(terms.scoreTypes);
    this.#engine = new GameEngine(terms.scoreTypes.map(({ id }) => id));
    activities.forEach((activity) => {
      if (!isCounted(activity)) return;
      for (const { id } of activity.types) this.#engine.addPoints(activity.player, id, activity.amount);
    });
    this.players = new Set(this.#engine.players());
  }

  totalOf(player: PlayerKey, weights = this.#weights): number {
    return this.#engine.getTotal(player, weights);
  }

  tallyOf(player: PlayerKey, weights?: Scores): Tally {
    return { total: this.totalOf(player, weights), scores: this.#engine.getScores(player) };
  }

  /** Everyone's scores added up. */
  sums(): Scores {
    const sumOf = (type: string) => sumBy([...this.players], (player) => this.#engine.getScore(player, type));
    return Object.fromEntries(this.#engine.scoreTypes.map((type) => [type, sumOf(type)]));
  }

  /** Leaves out the unranked, and anyone with 0 or less. */
  rankPlayers({ by, weights = this.#weights, top }: Ranking): Placing[] {
    const filter = (player: PlayerKey) => !this.terms.unranked.has(player);
    return this.#engine.leaderboard(by ?? weights, { top, filter }).filter(({ total }) => total > 0);
  }

  rankTeams({ by, weights = this.#weights, top }: Ranking): TeamPlacing[] {
    const { teams, teamRanking } = this.terms;
    const sums = new GameEngine(this.#engine.scoreTypes);
    const standings = new GameEngine(["standing"]);
    // The engine lists ties by name, so it gets names in lower case. No two teams differ by case alone.
    const byKey = new Map(
      teams.filter(({ members }) => members.size > 0).map((team) => [team.name.toLowerCase(), team]),
    );
    for (const [key, { members }] of byKey) {
      for (const member of members) {
        for (const type of sums.scoreTypes) sums.addPoints(key, type, this.#engine.getScore(member, type));
      }
      const standing = by === undefined ? sums.getTotal(key, weights) : sums.getScore(key, by);
      standings.addPoints(key, "standing", teamRanking === "average" ? standing / members.size : standing);
    }
    return standings.leaderboard("standing", { top }).flatMap(({ rank, player: key, total }) => {
      const team = byKey.get(key);
      return team && total > 0 ? { rank, team, total: sums.getTotal(key, weights), scores: sums.getScores(key) } : [];
    });
  }
}
