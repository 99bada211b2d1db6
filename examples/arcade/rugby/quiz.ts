import type { Dialogue } from "../dialogue.js";
import type { Game } from "../launcher.js";
import { logoOf } from "../logo.js";
import { type Random, shuffled } from "../random.js";
import type { UserManager } from "../user-manager.js";
import { type Question, type Section, SECTIONS } from "./questions.js";

const NAME = "Rugby";
const QUESTIONS_PER_SECTION = 5;
const LETTERS = ["a", "b", "c"];
const QUIT = "q";

const RULES = `There are six sections, one for each nation, and you choose their order.
Each has ${QUESTIONS_PER_SECTION} questions. Answer with a, b or c, and a right answer earns a point.
Enter ${QUIT} at any time to stop and keep your points. The board shows each player's best game.`;

const scoreTypeOf = ({ code }: Section) => `${NAME}:${code}`;

export const rugbyQuiz = (random: Random): Game => ({
  name: NAME,
  title: "Six Nations rugby quiz",
  parts: SECTIONS.map(scoreTypeOf),
  welcome(dialogue) {
    dialogue.say(logoOf("Rugby Quiz"), "green");
    dialogue.say("Welcome to the Six Nations quiz! How well do you know the teams?");
  },
  async play(dialogue) {
    const wish = await dialogue.askChoice("Would you like to read the rules? (y/n)", ["y", "n", QUIT]);
    if (wish === QUIT) return undefined;
    if (wish === "y") dialogue.say(RULES);
    if (wish === "y" && !(await wantsToPlay(dialogue))) return undefined;
    const points = await playSections(dialogue, random);
    if (points.size === 0) return undefined;
    const score = [...points.values()].reduce((sum, each) => sum + each, 0);
    dialogue.say(`\nYour total is ${score} of ${SECTIONS.length * QUESTIONS_PER_SECTION}.`);
    return {
      score,
      parts: Object.fromEntries(SECTIONS.map((section) => [scoreTypeOf(section), points.get(section) ?? 0])),
    };
  },
  async showBoard(dialogue, users) {
    const wish = await dialogue.askChoice("Would you like to see the leaderboard? (y/n)", ["y", "n", QUIT]);
    if (wish === "y") showTopThree(dialogue, users);
  },
  farewell(dialogue) {
    dialogue.say("Goodbye, and thanks for playing the rugby quiz!", "green");
  },
});

const wantsToPlay = async (dialogue: Dialogue) =>
  (await dialogue.askChoice(`Play or quit? (p/${QUIT})`, ["p", QUIT])) === "p";

async function playSections(dialogue: Dialogue, random: Random): Promise<Map<Section, number>> {
  const points = new Map<Section, number>();
  while (points.size < SECTIONS.length) {
    const section = await chooseSection(
      dialogue,
      SECTIONS.filter((each) => !points.has(each)),
    );
    if (!section) break;
    const results = await playSection(dialogue, random, section);
    points.set(section, results.filter(Boolean).length);
    dialogue.say(`\n${section.nation}: ${points.get(section) ?? 0} of ${QUESTIONS_PER_SECTION}`, "cyan");
    if (results.length < QUESTIONS_PER_SECTION) break;
    if (points.size === SECTIONS.length) dialogue.say("There is no country left: you have played all six.");
    else if (!(await wantsToPlay(dialogue))) break;
  }
  return points;
}

async function chooseSection(dialogue: Dialogue, left: readonly Section[]): Promise<Section | undefined> {
  const codes = left.map(({ code }) => code);
  for (;;) {
    const choice = await dialogue.askChoice(`Pick a section (${codes.join(", ")}), rules or ${QUIT}:`, [
      ...codes,
      "rules",
      QUIT,
    ]);
    if (choice !== "rules") return left.find(({ code }) => code === choice);
    dialogue.say(RULES);
  }
}

/** Whether each answer was right. It is shorter than a section if the player quits. */
async function playSection(dialogue: Dialogue, random: Random, { questions }: Section): Promise<boolean[]> {
  const results: boolean[] = [];
  for (const question of shuffled(random, questions).slice(0, QUESTIONS_PER_SECTION)) {
    const isRight = await askQuestion(dialogue, random, question, results.length + 1);
    if (isRight === undefined) break;
    results.push(isRight);
  }
  return results;
}

async function askQuestion(dialogue: Dialogue, random: Random, [text, ...answers]: Question, number: number) {
  const [right] = answers;
  const options = shuffled(random, answers);
  dialogue.say(
    [`\n${number}. ${text}`, ...LETTERS.map((letter, index) => `   ${letter}) ${options[index] ?? ""}`)].join("\n"),
  );
  const choice = await dialogue.askChoice("Your answer:", [...LETTERS, QUIT]);
  if (choice === QUIT) return undefined;
  const isRight = options[LETTERS.indexOf(choice)] === right;
  if (isRight) dialogue.say("Correct!", "green");
  else dialogue.say(`Incorrect! The answer is: ${right}.`, "red");
  return isRight;
}

/** The name comes last, so that wide characters cannot push the columns out of line. */
function showTopThree(dialogue: Dialogue, users: UserManager): void {
  const line = (cells: readonly (string | number)[], name: string) =>
    `${cells.map((cell) => String(cell).padStart(6)).join("")}  ${name}`;
  const rows = users.best(NAME, 3).map(({ rank, player, total, scores }) => {
    return line([rank, ...SECTIONS.map((section) => scores[scoreTypeOf(section)] ?? 0), total], player);
  });
  const header = line(["#", ...SECTIONS.map(({ code }) => code), "Total"], "Player");
  dialogue.say(logoOf("Leaders"), "cyan");
  dialogue.say(rows.length > 0 ? [header, ...rows].join("\n") : "Nobody has played yet.");
}
