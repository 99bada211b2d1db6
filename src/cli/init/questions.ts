// What `podium init` asks in a terminal.
import { createInterface } from "node:readline";
import { PodiumError } from "../../support/errors.js";
import { type Use, USES } from "./setups.js";

export const canAsk = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

/** Repeats the question until `read` accepts the answer. */
async function ask<Answer>(question: string, read: (typed: string) => Answer | undefined): Promise<Answer> {
  const lines = createInterface({ input: process.stdin, output: process.stderr, prompt: `${question} ` });
  try {
    lines.prompt();
    for await (const line of lines) {
      const answer = read(line.trim());
      if (answer !== undefined) return answer;
      lines.prompt();
    }
    throw new PodiumError("The question was not answered, so nothing was written.");
  } finally {
    lines.close();
  }
}

export function askForUse(): Promise<Use> {
  const names = Object.keys(USES) as Use[];
  const choices = names.map((name, index) => `  ${index + 1}. ${name}: ${USES[name]}`);
  process.stderr.write(`What is Podium for here?\n${choices.join("\n")}\n`);
  return ask("Type a number or a name:", (typed) =>
    names.find((name, index) => [name, String(index + 1)].includes(typed.toLowerCase())),
  );
}

export const askForAction = (isValid: (typed: string) => boolean): Promise<string> =>
  ask("Type OWNER/podium@v1, with the account that you installed Podium from as OWNER:", (typed) =>
    isValid(typed) ? typed : undefined,
  );
