import { BadInput, type Dialogue } from "./dialogue.js";
import type { Game } from "./launcher.js";
import { logoOf } from "./logo.js";
import { between, type Random } from "./random.js";

/** Keeps every product exact, even in hundredths. */
const LIMIT = 1_000_000;
const MOST_ROUNDS = 100;

const INSTRUCTIONS = `How to play: choose a range of numbers, and how many rounds.
Each round adds, subtracts, multiplies or divides two of them, and a right answer earns a point.
Round a fraction to two decimal places, with halves away from zero: 1 / 8 is 0.13.`;

/** Each gives its result in hundredths. */
const OPERATORS = {
  "+": (y: number, x: number) => (y + x) * 100,
  "-": (y: number, x: number) => (y - x) * 100,
  "*": (y: number, x: number) => y * x * 100,
  "/": (y: number, x: number) => roundAwayFromZero((y * 100) / x),
};

const roundAwayFromZero = (value: number) => Math.sign(value) * Math.round(Math.abs(value));

export function newProblem(random: Random, start: number, end: number): { text: string; hundredths: number } {
  const [y, x] = [between(random, start, end), between(random, start, end)];
  const allowed = (["+", "-", "*", "/"] as const).filter((operator) => operator !== "/" || x !== 0);
  const operator = allowed[between(random, 0, allowed.length - 1)] ?? "+";
  return { text: `${y} ${operator} ${x}`, hundredths: OPERATORS[operator](y, x) };
}

/** Moves the point in the text, since 1.005 × 100 is not 100.5 in floating point. */
function parseHundredths(typed: string): number {
  if (!/^[+-]?(\d+\.?\d*|\.\d+)$/.test(typed)) throw new BadInput("Enter a number, such as 12, -3 or 0.75.");
  return Number(`${typed}e2`);
}

async function askRange(dialogue: Dialogue): Promise<[number, number]> {
  for (;;) {
    const start = await dialogue.askWhole("Start of the range:", -LIMIT, LIMIT);
    const end = await dialogue.askWhole("End of the range:", -LIMIT, LIMIT);
    if (start <= end) return [start, end];
    dialogue.say("The start cannot be greater than the end. Enter both again.", "red");
  }
}

export const mathQuiz = (random: Random): Game => ({
  name: "Math",
  title: "Math quiz",
  offersReplay: true,
  async welcome(dialogue) {
    await dialogue.type(logoOf("Math Quiz"), "blue");
    dialogue.say(INSTRUCTIONS);
  },
  farewell: (dialogue) => dialogue.type("Thank you for playing!", "blue"),
  async play(dialogue) {
    const [start, end] = await askRange(dialogue);
    const rounds = await dialogue.askWhole("Number of rounds:", 1, MOST_ROUNDS);
    let score = 0;
    for (let round = 1; round <= rounds; round += 1) {
      const { text, hundredths } = newProblem(random, start, end);
      dialogue.say("");
      const answer = await dialogue.ask(`Round ${round} of ${rounds}: ${text} =`, parseHundredths);
      const isCorrect = (text.includes("/") ? roundAwayFromZero(answer) : answer) === hundredths;
      if (isCorrect) dialogue.say("Correct!", "green");
      else dialogue.say(`Incorrect! The answer is ${hundredths / 100}.`, "yellow");
      score += Number(isCorrect);
      dialogue.say(`Score: ${score} of ${round}`);
    }
    await dialogue.type(`Your score: ${score} of ${rounds}`);
    return { score };
  },
});
