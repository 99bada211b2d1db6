// From stored files to standings. Like all that it imports, this also runs in a browser.
import type { Seconds } from "../model/records.js";
import { evaluate } from "../scoring/evaluate.js";
import { gameOf } from "../scoring/game.js";
import type { Standings } from "../scoring/standings.js";
import { readState } from "./format.js";
import { readRules } from "./rules.js";
import type { Files } from "./stored-file.js";

/** By the rules that the files were saved with. Undefined if they hold no Podium data. */
export function standingsIn(files: Files, now: Seconds): Standings | undefined {
  const stored = readState(files);
  return stored && evaluate(gameOf({ state: stored.state, rules: readRules(files) }, now));
}
