import { type Placing, rank, weightedTotal } from "./ranking.js";
import { assertSavedGame, SAVED_GAME_VERSION, type SavedGame } from "./saved-game.js";

/** What one point of each score type is worth. A type that is left out is worth nothing. */
export type Weights<ScoreType extends string> = Readonly<Partial<Record<ScoreType, number>>>;

export interface LeaderboardRow<ScoreType extends string = string> extends Placing {
  scores: Record<ScoreType, number>;
}

export interface LeaderboardOptions {
  /** The most rows to return. All of them by default. */
  top?: number;
  /** Keeps the players whose scores in the ranked types are all 0, for a game in which 0 is a result. */
  keepZeros?: boolean;
  /** Ranks only the players for whom this is true. */
  filter?: (player: string) => boolean;
}

/** Keeps a score for each player and score type, and ranks the players. Any string can be a player. */
export class GameEngine<const ScoreType extends string = string> {
  readonly scoreTypes: readonly ScoreType[];
  readonly #columns = new Map<string, number>();
  readonly #zeros: Record<ScoreType, number>;
  readonly #blankRow: readonly number[];
  readonly #scores = new Map<string, number[]>();

  constructor(scoreTypes: readonly ScoreType[]) {
    const names: unknown = scoreTypes;
    if (!Array.isArray(names) || names.length === 0 || names.some((name) => typeof name !== "string")) {
      throw new TypeError('A GameEngine needs a list of score type names, such as ["reads", "shares"].');
    }
    this.scoreTypes = Object.freeze([...scoreTypes]);
    this.#zeros = Object.fromEntries(scoreTypes.map((name) => [name, 0])) as Record<ScoreType, number>;
    this.#blankRow = Array.from(scoreTypes, () => 0);
    for (const name of scoreTypes) {
      if (this.#columns.has(name)) throw new RangeError(`The score type ${JSON.stringify(name)} is listed twice.`);
      this.#columns.set(name, this.#columns.size);
    }
  }

  /**
   * Rebuilds an engine from the parsed result of `JSON.stringify(engine)`. Throws on anything else.
   * Those of `scoreTypes` that the saved game lacks are added to its own, and the compiler knows them by name.
   */
  static fromJSON(json: unknown, scoreTypes?: readonly []): GameEngine;
  static fromJSON<const Named extends string, Saved extends string = never>(
    json: SavedGame<Saved>,
    scoreTypes: readonly Named[],
  ): GameEngine<Named | Saved>;
  static fromJSON<const Named extends string>(json: unknown, scoreTypes?: readonly Named[]): GameEngine<Named>;
  static fromJSON(json: unknown, scoreTypes: readonly string[] = []): GameEngine {
    assertSavedGame(json);
    const saved = new GameEngine(json.scoreTypes).scoreTypes;
    const engine = new GameEngine([...new Set([...saved, ...scoreTypes])]);
    for (const { player, scores } of json.players) {
      for (const [scoreType, points] of Object.entries(scores)) engine.addPoints(player, scoreType, points);
    }
    return engine;
  }

  /** Adds to a score, in constant time. Negative points subtract. */
  addPoints(player: string, scoreType: ScoreType, points: number): void {
    const column = this.#columnOf(scoreType);
    if (!Number.isFinite(points)) throw notFinite(points, "Points");
    const scores = this.#scores.get(player) ?? this.#enrol(player);
    const score = (scores[column] ?? 0) + points;
    if (!Number.isFinite(score)) throw new RangeError(`Adding ${points} would make the score too large to hold.`);
    scores[column] = score;
  }

  /** Replaces a score, in constant time, as for a personal best. */
  setScore(player: string, scoreType: ScoreType, score: number): void {
    const column = this.#columnOf(scoreType);
    if (!Number.isFinite(score)) throw notFinite(score, "A score");
    (this.#scores.get(player) ?? this.#enrol(player))[column] = score;
  }

  /** A score, in constant time. It is 0 for anyone unknown. */
  getScore(player: string, scoreType: ScoreType): number {
    const column = this.#columnOf(scoreType);
    return this.#scores.get(player)?.[column] ?? 0;
  }

  /** Every score of one player. */
  getScores(player: string): Record<ScoreType, number> {
    const scores = this.#scores.get(player);
    // A copy has every type as a field of its own, even one called __proto__.
    const record = { ...this.#zeros };
    this.scoreTypes.forEach((scoreType, column) => (record[scoreType] = scores?.[column] ?? 0));
    return record;
  }

  /** The total that a leaderboard with these weights shows for one player. */
  getTotal(player: string, weights: Weights<ScoreType>): number {
    return weightedTotal(this.#scores.get(player) ?? this.#blankRow, this.#weightsByColumn(weights)) ?? 0;
  }

  /** Everyone who was ever given points, in order of arrival. */
  players(): string[] {
    return [...this.#scores.keys()];
  }

  /**
   * Ranks by one score type or by a weighted mix, highest first. Equal totals share a rank and are listed by name.
   * A player whose scores in the ranked types are all 0 is left out, unless `keepZeros` is set.
   */
  leaderboard(by: ScoreType | Weights<ScoreType>, options: LeaderboardOptions = {}): LeaderboardRow<ScoreType>[] {
    const { top = Infinity, keepZeros = false, filter } = options;
    if (!(top >= 0 && Math.floor(top) === top)) {
      throw new RangeError(`"top" must be a whole number, 0 or more, not ${top}.`);
    }
    const weights = this.#weightsByColumn(typeof by === "string" ? { [by]: 1 } : by);
    const players: string[] = [];
    const totals: number[] = [];
    this.#scores.forEach((scores, player) => {
      const total = weightedTotal(scores, weights);
      if ((total === undefined && !keepZeros) || (filter && !filter(player))) return;
      players.push(player);
      totals.push(total ?? 0);
    });
    return rank(players, totals, top).map((placing) => ({ ...placing, scores: this.getScores(placing.player) }));
  }

  toJSON(): SavedGame<ScoreType> {
    const players = this.players().map((player) => ({ player, scores: this.getScores(player) }));
    return { version: SAVED_GAME_VERSION, scoreTypes: [...this.scoreTypes], players };
  }

  #enrol(player: unknown): number[] {
    if (typeof player !== "string") throw new TypeError(`A player must be a string, not ${typeof player}.`);
    const scores = this.#blankRow.slice();
    this.#scores.set(player, scores);
    return scores;
  }

  #columnOf(scoreType: string): number {
    const column = this.#columns.get(scoreType);
    if (column !== undefined) return column;
    throw new RangeError(`Unknown score type ${JSON.stringify(scoreType)}. Use one of: ${this.scoreTypes.join(", ")}.`);
  }

  #weightsByColumn(weights: Weights<string>): number[] {
    const byColumn = this.#blankRow.slice();
    for (const [scoreType, weight = 0] of Object.entries(weights)) {
      if (!Number.isFinite(weight)) throw notFinite(weight, `The weight of "${scoreType}"`);
      byColumn[this.#columnOf(scoreType)] = weight;
    }
    return byColumn;
  }
}

function notFinite(value: unknown, subject: string): TypeError {
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  return new TypeError(`${subject} must be a finite number, not ${shown}.`);
}
