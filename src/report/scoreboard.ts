// Where activities become points: each goes to `addPoints` of a fresh GameEngine.
import { GameEngine, type Weights } from "../engine/game-engine.js";
import type { Activity } from "../credits/activity.js";
import { byLogin, historyOf, type PlayerHistory, type ScoringContext } from "./context.js";
import type { PlayerKey } from "../people/people.js";
import type { Mix } from "../config/rules.js";
import { type ScoreType, weightsOf } from "../config/score-types.js";
import type { Row, Scores, Tally, TeamRow } from "./standings.js";

/** A mix may name a type that is not in play, such as label points without labels. */
const weightsIn = ({ weights }: Mix, scoreTypes: readonly ScoreType[]) =>
  Object.fromEntries(Object.entries(weights).filter(([type]) => scoreTypes.some(({ id }) => id === type)));

interface Ranking {
  /** A score type, in place of the points. */
  readonly by?: string | undefined;
  readonly top?: number;
}

/** The scores from some activities: those of all time, of a period, or of one event. `mix` replaces the weights. */
export class Scoreboard {
  readonly #engine: GameEngine;
  readonly #weights: Weights<string>;
  #participants: ReadonlySet<PlayerKey> | undefined;

  constructor(
    private readonly context: ScoringContext,
    readonly activities: readonly Activity[],
    mix?: Mix,
  ) {
    const { scoreTypes } = context;
    this.#weights = mix ? weightsIn(mix, scoreTypes) : weightsOf(scoreTypes);
    this.#engine = new GameEngine(scoreTypes.map(({ id }) => id));
    for (const { player, types, amount } of activities) {
      for (const { id } of types) this.#engine.addPoints(player, id, amount);
    }
  }

  /** Everyone with a credit, by login. */
  participants(): PlayerHistory[] {
    const histories = this.#engine.players().map((key) => historyOf(this.context, key));
    return histories.sort(byLogin);
  }

  hasCredit(player: PlayerKey): boolean {
    return (this.#participants ??= new Set(this.#engine.players())).has(player);
  }

  totalOf(player: PlayerKey): number {
    return this.#engine.getTotal(player, this.#weights);
  }

  tallyOf(player: PlayerKey): Tally {
    return { total: this.totalOf(player), scores: this.#engine.getScores(player) };
  }

  /** Nobody is shown for having 0 or less. */
  rows({ by, top = this.context.rules.top }: Ranking = {}): Row[] {
    const { rules, unranked } = this.context;
    if (rules.teamsOnly) return [];
    return this.#engine
      .leaderboard(by ?? this.#weights, { top, filter: (player) => !unranked.has(player) })
      .filter(({ total }) => total > 0)
      .map(({ rank, player, scores }) => {
        return { rank, ...historyOf(this.context, player).player, total: this.totalOf(player), scores };
      });
  }

  /** Everyone who shares first place, however many. */
  winners(): Row[] {
    const [best] = this.rows({ top: 1 });
    const top = this.#engine.players().filter((key) => this.totalOf(key) === best?.total).length;
    return this.rows({ top }).filter(({ rank }) => rank === 1);
  }

  teamRows({ by, top = this.context.rules.top }: Ranking = {}): TeamRow[] {
    const { rules, teams } = this.context;
    const isByAverage = rules.teamRanking === "average";
    const engine = new GameEngine(this.#engine.scoreTypes);
    const ranking = new GameEngine(["standing"]);
    // The engine lists ties by name, so it gets names in lower case. No two teams differ by case alone.
    const byKey = new Map(
      teams.filter(({ members }) => members.size > 0).map((team) => [team.name.toLowerCase(), team]),
    );
    for (const [key, { members }] of byKey) {
      for (const member of members) {
        for (const type of engine.scoreTypes) engine.addPoints(key, type, this.#engine.getScore(member, type));
      }
      const standing = by === undefined ? engine.getTotal(key, this.#weights) : engine.getScore(key, by);
      ranking.addPoints(key, "standing", standing / (isByAverage ? members.size : 1));
    }
    return ranking.leaderboard("standing", { top }).flatMap(({ rank, player: key, total: standing }) => {
      const team = byKey.get(key);
      const total = engine.getTotal(key, this.#weights);
      if (!team || standing <= 0) return [];
      const members = team.members.size;
      return {
        rank,
        team: team.name,
        total,
        scores: engine.getScores(key),
        members,
        average: total / members,
        isByAverage,
      };
    });
  }

  sums(): Scores {
    const players = this.#engine.players();
    const sumOf = (type: string) => players.reduce((sum, player) => sum + this.#engine.getScore(player, type), 0);
    return Object.fromEntries(this.#engine.scoreTypes.map((type) => [type, sumOf(type)]));
  }
}
