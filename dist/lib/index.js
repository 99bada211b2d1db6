// src/engine/ranking.ts
var SIGNIFICANT_DIGITS = 12;
function weightedTotal(scores, weights) {
  let total = 0;
  let size = 0;
  for (let column = 0; column < weights.length; column += 1) {
    const part = (scores[column] ?? 0) * (weights[column] ?? 0);
    total += part;
    size += Math.abs(part);
  }
  if (size === 0) return void 0;
  if (Number.isInteger(total)) return total;
  const decimals = SIGNIFICANT_DIGITS - Math.ceil(Math.log10(size));
  return Number(total.toFixed(Math.min(100, Math.max(0, decimals)))) + 0;
}
function rank(players, totals, top) {
  const lowest = top < totals.length ? Float64Array.from(totals).sort().at(-top) ?? -Infinity : -Infinity;
  const placings = [];
  players.forEach((player, index) => {
    const total = totals[index] ?? 0;
    if (total >= lowest) placings.push({ rank: 0, player, total });
  });
  const best = placings.sort((a, b) => b.total - a.total || (a.player < b.player ? -1 : 1)).slice(0, top);
  best.forEach((placing, index) => {
    const above = best[index - 1];
    placing.rank = above?.total === placing.total ? above.rank : index + 1;
  });
  return best;
}

// src/engine/saved-game.ts
var SAVED_GAME_VERSION = 1;
var isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
function assertSavedGame(json) {
  if (isObject(json) && typeof json.version === "number" && json.version > SAVED_GAME_VERSION) {
    throw new RangeError(`This game was saved in version ${json.version}, by a newer GameEngine. Upgrade to open it.`);
  }
  if (!isObject(json) || json.version !== SAVED_GAME_VERSION || !Array.isArray(json.players)) {
    throw new TypeError("This is not a saved GameEngine. Pass what JSON.stringify(engine) wrote, parsed.");
  }
  const seen = /* @__PURE__ */ new Set();
  json.players.forEach((entry, index) => {
    if (!isObject(entry) || typeof entry.player !== "string" || !isObject(entry.scores)) {
      throw new TypeError(`players[${index}] of the saved GameEngine needs a "player" name and a "scores" object.`);
    }
    if (seen.has(entry.player))
      throw new TypeError(`The saved GameEngine lists ${JSON.stringify(entry.player)} twice.`);
    seen.add(entry.player);
  });
}

// src/engine/game-engine.ts
var GameEngine = class _GameEngine {
  scoreTypes;
  #columns = /* @__PURE__ */ new Map();
  #zeros;
  #blankRow;
  #scores = /* @__PURE__ */ new Map();
  constructor(scoreTypes) {
    const names = scoreTypes;
    if (!Array.isArray(names) || names.length === 0 || names.some((name) => typeof name !== "string")) {
      throw new TypeError('A GameEngine needs a list of score type names, such as ["reads", "shares"].');
    }
    this.scoreTypes = Object.freeze([...scoreTypes]);
    this.#zeros = Object.fromEntries(scoreTypes.map((name) => [name, 0]));
    this.#blankRow = Array.from(scoreTypes, () => 0);
    for (const name of scoreTypes) {
      if (this.#columns.has(name)) throw new RangeError(`The score type ${JSON.stringify(name)} is listed twice.`);
      this.#columns.set(name, this.#columns.size);
    }
  }
  static fromJSON(json, scoreTypes = []) {
    assertSavedGame(json);
    const saved = new _GameEngine(json.scoreTypes).scoreTypes;
    const engine = new _GameEngine([.../* @__PURE__ */ new Set([...saved, ...scoreTypes])]);
    for (const { player, scores } of json.players) {
      for (const [scoreType, points] of Object.entries(scores)) engine.addPoints(player, scoreType, points);
    }
    return engine;
  }
  /** Adds to a score, in constant time. Negative points subtract. */
  addPoints(player, scoreType, points) {
    const column = this.#columnOf(scoreType);
    if (!Number.isFinite(points)) throw notFinite(points, "Points");
    const scores = this.#scores.get(player) ?? this.#enrol(player);
    const score = (scores[column] ?? 0) + points;
    if (!Number.isFinite(score)) throw new RangeError(`Adding ${points} would make the score too large to hold.`);
    scores[column] = score;
  }
  /** Replaces a score, in constant time, as for a personal best. */
  setScore(player, scoreType, score) {
    const column = this.#columnOf(scoreType);
    if (!Number.isFinite(score)) throw notFinite(score, "A score");
    (this.#scores.get(player) ?? this.#enrol(player))[column] = score;
  }
  /** A score, in constant time. It is 0 for anyone unknown. */
  getScore(player, scoreType) {
    const column = this.#columnOf(scoreType);
    return this.#scores.get(player)?.[column] ?? 0;
  }
  /** Every score of one player. */
  getScores(player) {
    const scores = this.#scores.get(player);
    const record = { ...this.#zeros };
    this.scoreTypes.forEach((scoreType, column) => record[scoreType] = scores?.[column] ?? 0);
    return record;
  }
  /** The total that a leaderboard with these weights shows for one player. */
  getTotal(player, weights) {
    return weightedTotal(this.#scores.get(player) ?? this.#blankRow, this.#weightsByColumn(weights)) ?? 0;
  }
  /** Everyone who was ever given points, in order of arrival. */
  players() {
    return [...this.#scores.keys()];
  }
  /**
   * Ranks by one score type or by a weighted mix, highest first. Equal totals share a rank and are listed by name.
   * A player whose scores in the ranked types are all 0 is left out, unless `keepZeros` is set.
   */
  leaderboard(by, options = {}) {
    const { top = Infinity, keepZeros = false, filter } = options;
    if (!(top >= 0 && Math.floor(top) === top)) {
      throw new RangeError(`"top" must be a whole number, 0 or more, not ${top}.`);
    }
    const weights = this.#weightsByColumn(typeof by === "string" ? { [by]: 1 } : by);
    const players = [];
    const totals = [];
    this.#scores.forEach((scores, player) => {
      const total = weightedTotal(scores, weights);
      if (total === void 0 && !keepZeros || filter && !filter(player)) return;
      players.push(player);
      totals.push(total ?? 0);
    });
    return rank(players, totals, top).map((placing) => ({ ...placing, scores: this.getScores(placing.player) }));
  }
  toJSON() {
    const players = this.players().map((player) => ({ player, scores: this.getScores(player) }));
    return { version: SAVED_GAME_VERSION, scoreTypes: [...this.scoreTypes], players };
  }
  #enrol(player) {
    if (typeof player !== "string") throw new TypeError(`A player must be a string, not ${typeof player}.`);
    const scores = this.#blankRow.slice();
    this.#scores.set(player, scores);
    return scores;
  }
  #columnOf(scoreType) {
    const column = this.#columns.get(scoreType);
    if (column !== void 0) return column;
    throw new RangeError(`Unknown score type ${JSON.stringify(scoreType)}. Use one of: ${this.scoreTypes.join(", ")}.`);
  }
  #weightsByColumn(weights) {
    const byColumn = this.#blankRow.slice();
    for (const [scoreType, weight = 0] of Object.entries(weights)) {
      if (!Number.isFinite(weight)) throw notFinite(weight, `The weight of "${scoreType}"`);
      byColumn[this.#columnOf(scoreType)] = weight;
    }
    return byColumn;
  }
};
function notFinite(value, subject) {
  const shown = typeof value === "string" ? JSON.stringify(value) : String(value);
  return new TypeError(`${subject} must be a finite number, not ${shown}.`);
}
export {
  GameEngine
};
