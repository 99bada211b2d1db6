import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { GameEngine } from "../../src/index.js";

const magazine = () => new GameEngine(["reads", "shares", "comments", "complaints"]);
const ranking = (rows) => rows.map(({ rank, player, total }) => `${rank} ${player} ${total}`);

function withReads(reads) {
  const engine = magazine();
  for (const [player, points] of Object.entries(reads)) engine.addPoints(player, "reads", points);
  return engine;
}

describe("scores", () => {
  it("adds and subtracts, leaving other types and players at 0", () => {
    const engine = magazine();
    const seen = [1, 10, -1].map((points) => {
      engine.addPoints("tshepo@example.org", "reads", points);
      return engine.getScore("tshepo@example.org", "reads");
    });
    expect(seen).toEqual([1, 11, 10]);
    expect(engine.getScore("tshepo@example.org", "shares")).toBe(0);
    expect(engine.getScore("nobody", "reads")).toBe(0);
    expect(engine.players()).toEqual(["tshepo@example.org"]);
  });

  it.each(["", "__proto__", "constructor", "순위"])("takes %j as a player and as a score type", (name) => {
    const engine = new GameEngine([name]);
    expect(engine.getScore(name, name)).toBe(0);
    engine.addPoints(name, name, 2);
    const copy = GameEngine.fromJSON(JSON.parse(JSON.stringify(engine)));
    expect(copy.getScore(name, name)).toBe(2);
    expect(Object.entries(copy.getScores(name))).toEqual([[name, 2]]);
  });

  it("refuses an unknown score type, and lists the known ones", () => {
    const engine = magazine();
    const message = /"raeds".*reads, shares/;
    expect(() => engine.addPoints("a", "raeds", 1)).toThrow(message);
    expect(() => engine.getScore("a", "raeds")).toThrow(message);
    expect(() => engine.leaderboard("raeds")).toThrow(message);
    expect(() => engine.leaderboard({ raeds: 1 })).toThrow(message);
  });

  it.each([NaN, Infinity, "1", undefined])("refuses %s as points and records nothing", (points) => {
    const engine = magazine();
    expect(() => engine.addPoints("a", "reads", points)).toThrow(/finite number/);
    expect(engine.players()).toEqual([]);
  });

  it("refuses a sum that would overflow, and keeps the score", () => {
    const engine = withReads({ a: Number.MAX_VALUE });
    expect(() => engine.addPoints("a", "reads", Number.MAX_VALUE)).toThrow(/too large/);
    expect(engine.getScore("a", "reads")).toBe(Number.MAX_VALUE);
  });

  it("refuses a player that is not a string", () => {
    expect(() => magazine().addPoints(7, "reads", 1)).toThrow(/must be a string/);
  });

  it.each([[[]], [["a", "a"]], ["reads"], [[1]]])("refuses %j as score types", (types) => {
    expect(() => new GameEngine(types)).toThrow(/score type/i);
  });
});

describe("leaderboards", () => {
  it("gives equal totals one rank, listed by name", () => {
    const rows = withReads({ d: 1, c: 5, b: 5, a: 9 }).leaderboard("reads");
    expect(ranking(rows)).toEqual(["1 a 9", "2 b 5", "2 c 5", "4 d 1"]);
    expect(rows[0].scores).toEqual({ reads: 9, shares: 0, comments: 0, complaints: 0 });
  });

  it("weighs several types, and leaves out whoever has none of them", () => {
    const engine = withReads({ reader: 50 });
    engine.addPoints("fan", "shares", 3);
    engine.addPoints("critic", "shares", 1);
    engine.addPoints("critic", "complaints", 2);
    expect(ranking(engine.leaderboard({ shares: 1, complaints: -2, reads: 0 }))).toEqual(["1 fan 3", "2 critic -3"]);
  });

  it("does not let rounding errors break a tie", () => {
    const engine = withReads({ b: 3 });
    engine.addPoints("a", "shares", 1);
    expect(ranking(engine.leaderboard({ reads: 0.1, shares: 0.3 }))).toEqual(["1 a 0.3", "1 b 0.3"]);
    expect(engine.getTotal("b", { reads: 0.1 })).toBe(0.3);
  });

  it.each([-1, 1.5, NaN])("refuses top: %s", (top) => {
    expect(() => magazine().leaderboard("reads", { top })).toThrow(/top/);
  });

  it("refuses a weight that is not finite", () => {
    expect(() => magazine().leaderboard({ reads: NaN })).toThrow(/weight of "reads"/);
  });

  it("gives the same board in any order of play, and top only cuts it", () => {
    const move = fc.tuple(
      fc.string({ maxLength: 1 }),
      fc.constantFrom("reads", "shares"),
      fc.integer({ min: -3, max: 3 }),
    );
    const play = (moves, options?) => {
      const engine = magazine();
      for (const [player, type, points] of moves) engine.addPoints(player, type, points);
      return engine.leaderboard({ reads: 1, shares: 2 }, options);
    };
    fc.assert(
      fc.property(fc.array(move, { size: "medium" }), fc.nat(8), (moves, top) => {
        expect(play(moves.toReversed(), { top })).toEqual(play(moves).slice(0, top));
      }),
      { seed: 1 },
    );
  });
});

describe("JSON", () => {
  it("comes back whole and in the same order", () => {
    const engine = withReads({ z: 1, a: 2.5 });
    const copy = GameEngine.fromJSON(JSON.parse(JSON.stringify(engine)));
    expect(copy.toJSON()).toEqual(engine.toJSON());
    expect(copy.players()).toEqual(["z", "a"]);
  });

  const saved = (players) => ({ version: 1, scoreTypes: ["reads"], players });
  const entry = { player: "a", scores: { reads: 1 } };
  it.each([
    [null, /saved GameEngine/],
    [{}, /saved GameEngine/],
    [{ ...saved([]), version: 2 }, /version 2.*newer/],
    [saved([{ player: "a" }]), /players\[0\]/],
    [saved([{ player: "a", scores: { reads: "1" } }]), /finite number/],
    [saved([{ player: "a", scores: { likes: 1 } }]), /"likes"/],
    [saved([entry, entry]), /"a" twice/],
  ])("refuses %j", (json, message) => {
    expect(() => GameEngine.fromJSON(json)).toThrow(message);
  });
});

it("replaces a score with setScore, but only with a finite one", () => {
  const engine = new GameEngine(["best"]);
  engine.addPoints("a", "best", 0.1);
  engine.setScore("a", "best", 0.3);
  expect(() => engine.setScore("a", "best", NaN)).toThrow("finite");
  expect(engine.getScore("a", "best")).toBe(0.3);
});

it("opens a saved game with more score types than it was saved with", () => {
  const old = new GameEngine(["chess", "go"]);
  old.addPoints("a", "chess", 2);
  expect(GameEngine.fromJSON(old.toJSON(), ["go", "darts"]).getScores("a")).toEqual({ chess: 2, go: 0, darts: 0 });
});

describe("a leaderboard's options", () => {
  const engine = new GameEngine(["wins", "losses"]);
  engine.addPoints("drew", "wins", 0);
  engine.addPoints("lost", "wins", -1);
  engine.addPoints("won", "wins", 2);
  const places = (options) => engine.leaderboard("wins", options).map(({ rank, player }) => `${rank} ${player}`);

  it("keep those whose scores are all 0", () => {
    expect(places({})).toEqual(["1 won", "2 lost"]);
    expect(places({ keepZeros: true })).toEqual(["1 won", "2 drew", "3 lost"]);
  });

  it("rank some players among themselves", () => {
    expect(places({ filter: (player) => player !== "won", top: 1 })).toEqual(["1 lost"]);
  });
});
