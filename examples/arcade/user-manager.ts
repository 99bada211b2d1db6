// Each player's best scores, in a GameEngine that is saved as JSON.
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { GameEngine, type LeaderboardRow } from "pr-podium";
import stringWidth from "string-width";
import type { Screen } from "./dialogue.js";

const RULE = "-".repeat(33);
/** Every player has a score of 0 in every game, so a further score type says who has finished one. */
const PLAYED = ":played";

export interface Result {
  readonly score: number;
  /** By score type. They are kept with the best score that they add up to. */
  readonly parts?: Readonly<Record<string, number>>;
}

export class UserManager {
  #engine: GameEngine;

  /** Throws if `file` is there but cannot be read, so that it is never overwritten. */
  constructor(
    private readonly file: string,
    private readonly scoreTypes: readonly string[],
    private readonly screen: Pick<Screen, "say">,
  ) {
    this.#engine = this.#load();
  }

  get gameNames(): readonly string[] {
    return this.#engine.scoreTypes.filter((type) => !type.endsWith(PLAYED));
  }

  /** Keeps the result if it is the player's best, and returns whether it is. */
  record(nickname: string, gameName: string, { score, parts }: Result): boolean {
    // Another arcade may have saved in the meantime.
    this.#engine = this.#load();
    if (this.#hasPlayed(nickname, gameName) && score <= this.#engine.getScore(nickname, gameName)) return false;
    for (const [type, points] of Object.entries({ ...parts, [gameName]: score, [gameName + PLAYED]: 1 }))
      this.#engine.setScore(nickname, type, points);
    this.#save();
    return true;
  }

  best(gameName: string, top: number): LeaderboardRow[] {
    const filter = (player: string) => this.#hasPlayed(player, gameName);
    const rows = this.gameNames.includes(gameName)
      ? this.#engine.leaderboard(gameName, { top, keepZeros: true, filter })
      : [];
    // A file may come from anywhere, and a name in it must not steer the terminal.
    return rows.map((row) => ({ ...row, player: row.player.replace(/\p{Control}/gu, " ") }));
  }

  showTop5(gameName: string): void {
    const best = this.best(gameName, 5);
    const width = Math.max(...best.map(({ player }) => stringWidth(player)));
    const padded = (name: string) => name + " ".repeat(width - stringWidth(name));
    const rows = best.map(({ rank, player, total }) => `  ${rank}   |  ${padded(player)} |  ${total}`);
    const table = [`📊 [${gameName}] Top 5 Ranking 📊`, RULE, "  순위 |  닉네임  |  점수", RULE, ...rows, RULE];
    this.screen.say(rows.length > 0 ? table.join("\n") : "No ranking data");
  }

  /** A file from elsewhere has no such score type, and there any score but 0 shows it. */
  #hasPlayed(player: string, gameName: string): boolean {
    const scores = this.#engine.getScores(player);
    return Boolean(scores[gameName] || scores[gameName + PLAYED]);
  }

  #load(): GameEngine {
    const scoreTypes = this.scoreTypes.flatMap((type) => [type, type + PLAYED]);
    try {
      const text = existsSync(this.file) ? readFileSync(this.file, "utf8").trim() : "";
      return text === "" ? new GameEngine(scoreTypes) : GameEngine.fromJSON(JSON.parse(text), scoreTypes);
    } catch (cause) {
      const reason = cause instanceof Error ? cause.message : String(cause);
      throw new Error(
        `Cannot read the scores in ${this.file} (${reason}). Repair it, or name another file with --scores.`,
        { cause },
      );
    }
  }

  /** By renaming, so that the file is whole at every moment. */
  #save(): void {
    const draft = `${this.file}.${process.pid}.tmp`;
    mkdirSync(dirname(this.file), { recursive: true });
    writeFileSync(draft, `${JSON.stringify(this.#engine, null, 2)}\n`);
    renameSync(draft, this.file);
  }
}
