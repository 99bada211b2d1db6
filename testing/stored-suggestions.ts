// A stored suggestion depends on when a run first saw its pull request, so two branches agree only without them.
import { allPulls, type Ledger, replacePulls } from "../src/ledger/ledger.js";
import { readState, writeState } from "../src/storage/format.js";
import { SHARD_PATH } from "../src/storage/paths.js";
import type { Repository } from "./fake-github/model.js";

export const withoutSuggestions = (ledger: Ledger): Ledger =>
  replacePulls(
    ledger,
    allPulls(ledger).map((pull) => ({ ...pull, suggestion: null })),
  );

/** The next run makes them all anew. */
export function forgetSuggestions({ git }: Repository, branch: string): void {
  const files = git.checkout(branch);
  const state = readState(new Map(Object.entries(files)))?.state;
  if (!state) return;
  const texts = { rules: files["ledger/rules.json"] ?? "", leaderboard: files["leaderboard.json"] ?? "" };
  const oldShards = Object.keys(files).filter((path) => SHARD_PATH.test(path));
  git.push(branch, {
    ...Object.fromEntries(oldShards.map((path) => [path, null])),
    ...Object.fromEntries(writeState({ ...state, ledger: withoutSuggestions(state.ledger) }, texts)),
  });
}
