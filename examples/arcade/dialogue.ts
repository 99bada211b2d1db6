// Asking until the answer will do.

type Colour = "green" | "yellow" | "red" | "cyan" | "blue";

export interface Screen {
  say(text: string, colour?: Colour): void;
  /** Letter by letter, like a typewriter. */
  type(text: string, colour?: Colour): Promise<void>;
}

/** Undefined at the end of input. */
export type ReadLine = (prompt: string) => Promise<string | undefined>;

export class EndOfInput extends Error {}

/** Thrown by a parser. Its message is shown, and the question is asked again. */
export class BadInput extends Error {}

export class Dialogue implements Screen {
  constructor(
    private readonly screen: Screen,
    private readonly readLine: ReadLine,
  ) {}

  say(...args: Parameters<Screen["say"]>): void {
    this.screen.say(...args);
  }

  type(...args: Parameters<Screen["type"]>): Promise<void> {
    return this.screen.type(...args);
  }

  async ask<Answer>(question: string, parse: (typed: string) => Answer): Promise<Answer> {
    for (;;) {
      const line = await this.readLine(`${question} `);
      if (line === undefined) throw new EndOfInput();
      try {
        return parse(line.trim());
      } catch (error) {
        if (!(error instanceof BadInput)) throw error;
        this.say(error.message, "red");
      }
    }
  }

  askWhole(question: string, lowest: number, highest: number): Promise<number> {
    return this.ask(question, (typed) => {
      const number = Number(typed);
      if (/^[+-]?\d+$/.test(typed) && number >= lowest && number <= highest) return number;
      throw new BadInput(`Enter a whole number from ${lowest} to ${highest}.`);
    });
  }

  /** Takes a choice in either case, and "play", "quit", "yes" and "no" for their first letters. */
  askChoice<Choice extends string>(question: string, choices: readonly Choice[]): Promise<Choice> {
    return this.ask(question, (typed) => {
      const short = typed.toLowerCase().replace(/^(play|quit|yes|no)$/, (word) => word.charAt(0));
      const choice = choices.find((each) => each === short);
      if (choice === undefined) throw new BadInput(`Enter one of: ${choices.join(", ")}.`);
      return choice;
    });
  }

  async confirm(question: string): Promise<boolean> {
    return (await this.askChoice(`${question} (y/n)`, ["y", "n"])) === "y";
  }
}
