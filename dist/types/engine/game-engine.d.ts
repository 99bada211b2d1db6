import { type Placing } from "./ranking.js";
import { type SavedGame } from "./saved-game.js";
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
export declare class GameEngine<const ScoreType extends string = string> {
    #private;
    readonly scoreTypes: readonly ScoreType[];
    constructor(scoreTypes: readonly ScoreType[]);
    /**
     * Rebuilds an engine from the parsed result of `JSON.stringify(engine)`. Throws on anything else.
     * Those of `scoreTypes` that the saved game lacks are added to its own, and the compiler knows them by name.
     */
    static fromJSON(json: unknown, scoreTypes?: readonly []): GameEngine;
    static fromJSON<const Named extends string, Saved extends string = never>(json: SavedGame<Saved>, scoreTypes: readonly Named[]): GameEngine<Named | Saved>;
    static fromJSON<const Named extends string>(json: unknown, scoreTypes?: readonly Named[]): GameEngine<Named>;
    /** Adds to a score, in constant time. Negative points subtract. */
    addPoints(player: string, scoreType: ScoreType, points: number): void;
    /** Replaces a score, in constant time, as for a personal best. */
    setScore(player: string, scoreType: ScoreType, score: number): void;
    /** A score, in constant time. It is 0 for anyone unknown. */
    getScore(player: string, scoreType: ScoreType): number;
    /** Every score of one player. */
    getScores(player: string): Record<ScoreType, number>;
    /** The total that a leaderboard with these weights shows for one player. */
    getTotal(player: string, weights: Weights<ScoreType>): number;
    /** Everyone who was ever given points, in order of arrival. */
    players(): string[];
    /**
     * Ranks by one score type or by a weighted mix, highest first. Equal totals share a rank and are listed by name.
     * A player whose scores in the ranked types are all 0 is left out, unless `keepZeros` is set.
     */
    leaderboard(by: ScoreType | Weights<ScoreType>, options?: LeaderboardOptions): LeaderboardRow<ScoreType>[];
    toJSON(): SavedGame<ScoreType>;
}
