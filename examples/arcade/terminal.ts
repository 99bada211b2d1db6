// The real screen and keyboard.
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { styleText } from "node:util";
import type { ReadLine, Screen } from "./dialogue.js";

const { env, stdin, stdout } = process;
const isColoured = !env.NO_COLOR && (env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : stdout.isTTY);

const LETTER_MILLISECONDS = 30;
/** So that a logo is typed faster than a line. */
const LONGEST_TYPING = 1000;

const painted = (...[text, colour]: Parameters<Screen["say"]>) =>
  colour && isColoured ? styleText(colour, text, { validateStream: false }) : text;

export const screen: Screen = {
  say(text, colour) {
    console.log(painted(text, colour));
  },
  async type(text, colour) {
    // A pipe or a file has nobody watching, and so gets it all at once.
    const pieces = stdout.isTTY ? Array.from(text) : [text];
    for (const piece of pieces) {
      stdout.write(painted(piece, colour));
      if (stdout.isTTY) await sleep(Math.min(LETTER_MILLISECONDS, LONGEST_TYPING / pieces.length));
    }
    stdout.write("\n");
  },
};

export function keyboard(): ReadLine {
  const reader = createInterface({ input: stdin, output: stdout });
  // Unlike question(), an iterator loses no line that arrives early, as piped ones do.
  const lines = reader[Symbol.asyncIterator]();
  let isOpen = true;
  reader.on("close", () => (isOpen = false));
  // Scores are saved in one synchronous step, so it is safe to leave at any moment.
  const quit = () => {
    screen.say("\nBye!");
    process.exit(0);
  };
  reader.on("SIGINT", quit);
  process.on("SIGINT", quit);
  return async (prompt) => {
    reader.setPrompt(prompt);
    if (isOpen) reader.prompt();
    else stdout.write(prompt);
    const line = await lines.next();
    if (!stdin.isTTY) stdout.write("\n");
    return line.done ? undefined : line.value;
  };
}
