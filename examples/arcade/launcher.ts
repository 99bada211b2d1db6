import { BadInput, type Dialogue } from "./dialogue.js";
import type { Result, UserManager } from "./user-manager.js";

const LONGEST_NICKNAME = 10;

export interface Game {
  /** The score type of its best scores. */
  readonly name: string;
  readonly title: string;
  /** Further score types, for the parts that a score is made of. */
  readonly parts?: readonly string[];
  /** Whether it offers another go, before the arcade offers another game. */
  readonly offersReplay?: true;
  welcome?(dialogue: Dialogue): Promise<void> | void;
  /** Undefined if nothing was played. */
  play(dialogue: Dialogue): Promise<Result | undefined>;
  /** A board of the game's own, shown before the top five. */
  showBoard?(dialogue: Dialogue, users: UserManager): Promise<void>;
  farewell?(dialogue: Dialogue): Promise<void> | void;
}

function parseNickname(typed: string): string {
  const nickname = typed.normalize();
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(nickname)) throw new BadInput("A nickname cannot be blank.");
  if (/\p{Control}/u.test(nickname)) throw new BadInput("A nickname cannot hold a tab or another control character.");
  if ([...new Intl.Segmenter().segment(nickname)].length > LONGEST_NICKNAME) {
    throw new BadInput(`A nickname has at most ${LONGEST_NICKNAME} characters.`);
  }
  if (/^\p{Nd}+$/u.test(nickname)) throw new BadInput("A nickname cannot be only digits.");
  return nickname;
}

export async function runArcade(dialogue: Dialogue, users: UserManager, games: readonly Game[]): Promise<void> {
  dialogue.say("🕹️  Welcome to the arcade!", "cyan");
  const nickname = await dialogue.ask("Your nickname:", parseNickname);
  do {
    const game = await chooseGame(dialogue, games);
    if (!game) break;
    await visit(game, nickname, dialogue, users);
  } while (await dialogue.confirm("Play another game?"));
  dialogue.say(`Bye, ${nickname}!`);
}

async function visit(game: Game, nickname: string, dialogue: Dialogue, users: UserManager): Promise<void> {
  dialogue.say(`\n${game.title}`, "cyan");
  await game.welcome?.(dialogue);
  do {
    const result = await game.play(dialogue);
    const isBest = result && users.record(nickname, game.name, result);
    if (isBest && result.score > 0) dialogue.say(`New personal best: ${result.score}!`, "green");
    await game.showBoard?.(dialogue, users);
    dialogue.say("");
    users.showTop5(game.name);
  } while (game.offersReplay && (await dialogue.confirm("Play again?")));
  await game.farewell?.(dialogue);
}

async function chooseGame(dialogue: Dialogue, games: readonly Game[]): Promise<Game | undefined> {
  dialogue.say(["", ...games.map(({ title }, index) => `  ${index + 1}  ${title}`), "  q  Quit"].join("\n"));
  const choice = await dialogue.askChoice("Pick a game:", [...games.map((_, index) => String(index + 1)), "q"]);
  return games[Number(choice) - 1];
}
