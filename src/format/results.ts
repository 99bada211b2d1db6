// From stored files to the standings and the flow. Like all that it imports, this also runs in a browser.
import { type Results, resultsOf } from "../flow/results.js";
import type { Seconds } from "../model/records.js";
import { gameOf } from "../scoring/game.js";
import { readState } from "./format.js";
import { readRules } from "./rules.js";
import type { Files } from "./stored-file.js";

/** By the rules that the files were saved with. Undefined if they hold no Podium data. */
export function resultsIn(files: Files, now: Seconds): Results | undefined {
  const stored = readState(files);
  return stored && resultsOf(gameOf({ state: stored.state, rules: readRules(files) }, now));
}
