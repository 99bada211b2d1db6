import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { GameEngine } from "pr-podium";
import { describe, expect, it } from "vitest";
import { CookieBot, parseCookieCount } from "../../examples/arcade/cookie/bot.js";
import { FakeGame } from "../../examples/arcade/cookie/fake-game.js";
import { cookieBot } from "../../examples/arcade/cookie/game.js";
import { Dialogue } from "../../examples/arcade/dialogue.js";
import { runArcade } from "../../examples/arcade/launcher.js";
import { logoOf } from "../../examples/arcade/logo.js";
import { mathQuiz, newProblem } from "../../examples/arcade/math-quiz.js";
import { SECTIONS } from "../../examples/arcade/rugby/questions.js";
import { rugbyQuiz } from "../../examples/arcade/rugby/quiz.js";
import { UserManager } from "../../examples/arcade/user-manager.js";
import { seededRandom } from "../../src/cli/sample.js";
import { execute } from "../support/command.js";
import { scratch } from "../support/scene.js";

const scoresFile = () => join(scratch(), "scores.json");

/** Plays one game's arcade. An answer may be a function of all that was shown so far. */
async function play(game, answers, file = scoresFile()) {
  let shown = "";
  const say = (text, colour) => (shown += colour ? `<${colour}>${text}\n` : `${text}\n`);
  const screen = { say, type: async (text, colour) => say(`<typed>${text}`, colour) };
  const left = [...answers];
  const readLine = async (prompt) => {
    shown += `${prompt}\n`;
    const answer = left.shift();
    return typeof answer === "function" ? answer(shown) : answer;
  };
  await runArcade(new Dialogue(screen, readLine), new UserManager(file, [game.name, ...(game.parts ?? [])], screen), [
    game,
  ]);
  expect(left).toEqual([]);
  return shown;
}

const fixed = (...scores) => ({ name: "G", title: "Game", play: async () => ({ score: scores.shift() }) });

describe("the launcher", () => {
  it("asks again for a nickname that is blank, too long or only digits", async () => {
    const shown = await play(fixed(), ["  ", "\u200b", "elevenchars", "123", "a\tb", "👨‍👩‍👧한국어123456", "7", "Quit"]);
    expect(shown.match(/(?<=<red>A nickname |<red>).*/g).join("|")).toMatch(
      /blank.*blank.*10 characters.*digits.*tab.*one of: 1, q/,
    );
    expect(shown).toContain("Bye, 👨‍👩‍👧한국어123456!");
  });

  it("keeps the best score across sessions, and shows the top five after every game", async () => {
    const file = scoresFile();
    const shown =
      (await play(fixed(5, 3), ["ada", "1", "y", "1", "n"], file)) +
      (await play(fixed(5, 8), ["ada", "1", "y", "1", "n"], file));
    expect(shown.match(/(?<=\| {2}ada \| {2})\d+/g)).toEqual(["5", "5", "5", "8"]);
    expect(shown.match(/New personal best: \d+/g)).toEqual(["New personal best: 5", "New personal best: 8"]);
  });

  it("ranks a finished game with 0 points, but nobody who has not played it", () => {
    const users = new UserManager(scoresFile(), ["A", "B"], { say: () => undefined });
    expect([users.record("ada", "A", { score: 0 }), users.record("bo", "B", { score: 2 })]).toEqual([true, true]);
    expect([users.best("A", 5), users.gameNames]).toMatchObject([[{ rank: 1, player: "ada", total: 0 }], ["A", "B"]]);
  });

  it("keeps what another arcade saved meanwhile", () => {
    const file = scoresFile();
    const [first, second] = [["A"], ["B"]].map((types) => new UserManager(file, types, { say: () => undefined }));
    first.record("ada", "A", { score: 1 });
    second.record("bo", "B", { score: 2 });
    expect(second.best("A", 5)).toMatchObject([{ player: "ada", total: 1 }]);
  });
});

describe("the math quiz", () => {
  const sequence =
    (...values) =>
    () =>
      values.shift();

  it("checks the range before it asks for rounds, and colours each verdict", async () => {
    // From 1 to 8, these draw 1 / 8, 8 - 1 and 1 + 1.
    const random = sequence(0, 0.99, 0.99, 0.99, 0, 0.3, 0, 0, 0);
    const shown = await play(mathQuiz(random), [
      "ada",
      "1",
      "x",
      "9",
      "2",
      "1",
      "8",
      "0",
      "3",
      "",
      "0.13",
      "7.001",
      "2",
      "n",
      "n",
    ]);
    expect(shown.indexOf("cannot be greater")).toBeLessThan(shown.indexOf("Number of rounds"));
    expect(shown.match(/<red>/g)).toHaveLength(4);
    expect(shown.match(/<\w+>(Inc|C)orrect!|(?<!>)Score: .*/g)).toEqual([
      "<green>Correct!",
      "Score: 1 of 1",
      "<yellow>Incorrect!",
      "Score: 1 of 2",
      "<green>Correct!",
      "Score: 2 of 3",
    ]);
  });

  it("types its blue logo, the score and its thanks, and can be played again", async () => {
    const game = (answer) => ["0", "0", "1", answer];
    const shown = await play(
      mathQuiz(() => 0),
      ["ada", "1", ...game("5"), "y", ...game("0"), "n", "n"],
    );
    expect(shown.match(/^.*<typed>.*/gm)).toEqual([
      `<blue><typed>${logoOf("Math Quiz").split("\n")[0]}`,
      "<typed>Your score: 0 of 1",
      "<typed>Your score: 1 of 1",
      "<blue><typed>Thank you for playing!",
    ]);
    expect([shown.match(/How to play/g).length, shown.match(/(?<=\| {2}ada \| {2})\d+/g)]).toEqual([1, ["0", "1"]]);
  });

  it("stays in the range, and never divides by zero", () => {
    const property = fc.property(
      fc.integer({ min: -3, max: 0 }),
      fc.nat(3),
      fc.integer({ min: 1, max: 2e9 }),
      (start, end, seed) => {
        const { text, hundredths } = newProblem(seededRandom(seed), start, end);
        const [y, operator, x] = text.split(" ");
        const exact = { "+": +y + +x, "-": y - x, "*": y * x, "/": y / x }[operator];
        return [y, x].every((each) => each >= start && each <= end) && Math.abs(exact - hundredths / 100) <= 0.005;
      },
    );
    fc.assert(property, { seed: 2026, numRuns: 1000 });
  });
});

describe("the rugby quiz", () => {
  const letterFor = (wantsRight) => (shown) => {
    const [, text, ...options] = [...shown.matchAll(/^\d\. (.*)\n +a\) (.*)\n +b\) (.*)\n +c\) (.*)/gm)].at(-1);
    const [, right] = SECTIONS.flatMap(({ questions }) => questions).find(([question]) => question === text);
    return "ABC"[options.findIndex((option) => (option === right) === wantsRight)];
  };
  const section = (code, right) => [code, ...Array.from({ length: 5 }, (_, index) => letterFor(index < right))];

  it("has nine different questions for each nation, with three different answers", () => {
    expect(SECTIONS.map(({ code, questions }) => [code, new Set(questions.map(([text]) => text)).size])).toEqual(
      ["eng", "ire", "sc", "wal", "fr", "it"].map((code) => [code, 9]),
    );
    expect(SECTIONS.flatMap(({ questions }) => questions).filter((question) => new Set(question).size !== 4)).toEqual(
      [],
    );
  });

  it("plays the sections in the player's order, each once, and ends with a column for each", async () => {
    const sections = [
      ...section("it", 5),
      ...["p", "it", "rules"],
      ...section("fr", 4),
      ...["wal", "sc", "ire", "eng"].flatMap((code, index) => ["Play", ...section(code, 3 - index)]),
    ];
    const shown = await play(rugbyQuiz(seededRandom(7)), ["ada", "1", "n", ...sections, "y", "n"]);
    expect(shown.match(/^\w+: \d of 5/gm).slice(0, 2)).toEqual(["Italy: 5 of 5", "France: 4 of 5"]);
    expect(new Set(shown.match(/(?<=^\d\. ).*/gm)).size).toBe(30);
    expect(
      [/<green>Correct/g, /<red>Incorrect/g, /There are six sections/g].map((each) => shown.match(each).length),
    ).toEqual([15, 15, 1]);
    expect(shown).toMatch(/# +eng +ire +sc +wal +fr +it +Total +Player\n +1 +0 +1 +2 +3 +4 +5 +15 +ada/);
    const order = [logoOf("Rugby Quiz"), "Welcome to the Six", "no country left", logoOf("Leaders"), "Goodbye"].map(
      (text) => shown.indexOf(text),
    );
    expect([order[0] > 0, order]).toEqual([true, order.toSorted((a, b) => a - b)]);
  });

  it("can be quit at any point, and keeps the sections of the best game alone", async () => {
    const games = [
      ["q", "y"],
      ["y", "q", "n"],
      ["y", "p", "eng", letterFor(true), "q", "y"],
      ["n", ...section("it", 2), "q", "y"],
    ];
    const shown = await play(rugbyQuiz(seededRandom(7)), ["ada", ...games.flatMap((game) => ["1", ...game, "y"]), "q"]);
    expect(shown.match(/^[ \d]+ada$/gm).map((line) => line.trim().split(/ +/).join(" "))).toEqual([
      "1 1 0 0 0 0 0 1 ada",
      "1 0 0 0 0 0 2 2 ada",
    ]);
  });
});

describe("the cookie bot", () => {
  it.each([
    ["1 cookie", 1],
    ["0 cookies\nper second: 5", 0],
    ["1,234 cookies\nper second : 1,000.5", 1234],
    ["1\u202f234 cookies", 1234],
    ["1.5 million cookies", 1_500_000],
    ["1.005 billion\ncookiesper second: 2 million", 1_005_000_000],
  ])("reads %j", (text, count) => {
    expect(parseCookieCount(text)).toBe(count);
  });

  it.each(["", "per second: 5", "1,23 cookies", "3 zillion cookies"])("refuses %j", (text) => {
    expect(() => parseCookieCount(text)).toThrow("no number of cookies");
  });

  it("needs a language and a sensible number of clicks", async () => {
    const bot = new CookieBot(new FakeGame());
    await bot.openGame("about:blank");
    await expect(bot.clickCookie(1)).rejects.toThrow("cannot be clicked");
    await expect(bot.clickCookie(-1)).rejects.toThrow("whole number");
  });

  it("puts its count on the board and closes the page, and a failure costs only that game", async () => {
    const page = new FakeGame(1200);
    const pages = [page];
    const open = async () => pages.pop() ?? Promise.reject(new Error("No browser"));
    const shown = await play(cookieBot(open, "about:blank"), ["ada", "1", "34", "y", "1", "1", "n"]);
    expect([shown.match(/ada \| {2}1234/g).length, page.url]).toEqual([2, undefined]);
    expect(shown).toContain("<red>The bot could not play (No browser)");
  });
});

describe("the program", () => {
  const arcade = (args, options?) =>
    execute(process.execPath, ["--import", "tsx", "examples/arcade/main.ts", ...args], options);

  function saved(scores) {
    const [file, engine] = [scoresFile(), new GameEngine(["RPS"])];
    for (const [player, points] of Object.entries(scores)) engine.addPoints(player, "RPS", points);
    writeFileSync(file, JSON.stringify(engine));
    return file;
  }

  it("prints the top five in the fixed format, and leaves the file as it is", async () => {
    const file = saved({ PlayerB: 8, PlayerA: 10, c: 0.5, 한국어: 2, "👨‍👩‍👧": 1, f: 3 });
    const before = readFileSync(file, "utf8");
    expect((await arcade(["top5", "RPS", "--scores", file])).stdout).toBe(`📊 [RPS] Top 5 Ranking 📊
---------------------------------
  순위 |  닉네임  |  점수
---------------------------------
  1   |  PlayerA |  10
  2   |  PlayerB |  8
  3   |  f       |  3
  4   |  한국어  |  2
  5   |  👨‍👩‍👧      |  1
---------------------------------
`);
    expect([(await arcade(["top5", "Math", "--scores", file])).stdout, readFileSync(file, "utf8")]).toEqual([
      "No ranking data\n",
      before,
    ]);
  });

  it("never overwrites a file that it cannot read", async () => {
    const file = scoresFile();
    writeFileSync(file, "{");
    const { code, stderr } = await arcade(["--scores", file], { input: "ada\n" });
    expect([code, stderr.trim().split("\n"), readFileSync(file, "utf8")]).toEqual([
      1,
      [expect.stringContaining(file)],
      "{",
    ]);
  });

  it.each(["the end of input", "Ctrl-C"])("quits cleanly on %s, with the scores whole", async (ending) => {
    const file = saved({ old: 4 });
    const typed = "ada\n1\n0\n0\n1\n0\ny\n";
    const interrupt = (child) => {
      let shown = "";
      child.stdin.write(typed);
      child.stdout.on(
        "data",
        (text) => (shown += text).split("Start of the range").length === 3 && !child.killed && child.kill("SIGINT"),
      );
    };
    const result = await arcade(
      ["--scores", file],
      ending === "Ctrl-C" ? { input: null, onStart: interrupt } : { input: typed },
    );
    expect(result).toMatchObject({ code: 0, stderr: "", stdout: expect.stringMatching(/Bye!\n$/) });
    const engine = GameEngine.fromJSON(JSON.parse(readFileSync(file, "utf8")));
    expect([engine.getScore("old", "RPS"), engine.getScore("ada", "Math")]).toEqual([4, 1]);
  });
});
