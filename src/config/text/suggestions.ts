// Guesses what a mistyped name was meant to be. A wrong guess misleads, so a doubtful one is not made.
import { editDistance } from "../../support/edit-distance.js";

const LONGEST_NAME = 80;
const SHORTEST_PART = 4;

const lettersOf = (name: string) =>
  name
    .slice(0, LONGEST_NAME)
    .toLowerCase()
    .replace(/[\s_-]/g, "");

/** The one of `choices` that `typed` is a slip or two away from, or else the only one that it is a part of. */
export function likelyMeant(typed: string, choices: readonly string[]): string | undefined {
  const word = lettersOf(typed);
  const allowedSlips = word.length >= 12 ? 3 : word.length >= 7 ? 2 : 1;
  const [closest] = choices
    .map((choice) => ({ choice, slips: editDistance(word, lettersOf(choice)) }))
    .filter(({ slips }) => slips <= allowedSlips)
    .sort((a, b) => a.slips - b.slips);
  const holders = word.length >= SHORTEST_PART ? choices.filter((choice) => lettersOf(choice).includes(word)) : [];
  return closest?.choice ?? (holders.length === 1 ? holders[0] : undefined);
}

export function adviceOnChoice(typed: string, choices: readonly string[]): string {
  const meant = likelyMeant(typed, choices);
  return meant ? `Did you mean "${meant}"?` : `Choose from ${choices.join(", ")}.`;
}
