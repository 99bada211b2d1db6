// What the config says of a pull request as a whole.
import type { PullRecord } from "../model/records.js";
import { memoize } from "../memoize.js";
import { answersTo, type Game, type Repository } from "./game.js";
import { fitsPattern, labelKey } from "./names.js";
import type { Rules } from "./rules.js";
import type { UncountedReason } from "./standings.js";

export interface Exclusion {
  readonly reason: UncountedReason;
  readonly note: string | null;
}

type ScoringLabel = Rules["labels"][number];

/** Returns the function that says why nothing on one of `repository`'s pull requests counts, if that is so. */
export function excluder(game: Game, repository: Repository): (pull: PullRecord) => Exclusion | undefined {
  const { ignore, only } = game.rules;
  const voided = voidNumbers(game, repository);
  const isIgnored = labelMatcher(ignore.labels);
  const isRequired = labelMatcher(only.labels);
  const isCountedBranch = memoize((base: string) => only.branches.some((pattern) => fitsPattern(base, pattern)));
  return ({ number, labels, base }) => {
    if (voided.has(number)) return { reason: "void", note: null };
    const ignored = labels.find(isIgnored);
    if (ignored !== undefined) return { reason: "ignored-label", note: ignored };
    if (only.branches.length > 0 && !isCountedBranch(base)) return { reason: "other-branch", note: base };
    if (only.labels.length > 0 && !labels.some(isRequired)) return { reason: "missing-label", note: null };
    return undefined;
  };
}

export const hasRequiredLabel = ({ only }: Rules, labels: readonly string[]): boolean =>
  labels.some(labelMatcher(only.labels));

/** Returns the function that finds the scoring label worth the most. */
export function labelPicker(rules: Rules): (labels: readonly string[]) => ScoringLabel | undefined {
  const scoring = memoize((label: string) => rules.labels.find(({ name }) => labelKey(name) === labelKey(label)));
  return (labels) => {
    let best: ScoringLabel | undefined;
    for (const label of labels) {
      const found = scoring(label);
      if (found && found.points > (best?.points ?? -Infinity)) best = found;
    }
    return best;
  };
}

function labelMatcher(names: readonly string[]): (label: string) => boolean {
  const keys = new Set(names.map(labelKey));
  return memoize((label: string) => keys.has(labelKey(label)));
}

function voidNumbers({ rules, hostId, repositories }: Game, repository: Repository): Set<number> {
  const takesBareNumbers = repository.id === hostId || repositories.length === 1;
  const holder = memoize(
    (name: string) =>
      repositories.find((each) => each.name.toLowerCase() === name.toLowerCase()) ??
      repositories.find((each) => answersTo(each, name)),
  );
  const own = rules.void.filter((each) =>
    each.repository === null ? takesBareNumbers : holder(each.repository) === repository,
  );
  return new Set(own.map(({ number }) => number));
}
