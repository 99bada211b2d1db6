// What the config says of a pull request or an issue as a whole.
import { memoize } from "es-toolkit";
import { labelKey } from "../config/names.js";
import type { Rules, VoidPull } from "../config/rules.js";
import type { ScoreType } from "../config/score-types.js";
import type { IssueRecord, PullRecord } from "../ledger/records.js";
import { groupBy } from "../support/group-by.js";
import { fitsList } from "../support/patterns.js";
import type { UncountedReason } from "./activity.js";
import type { Filters } from "./filters.js";
import { answersTo, type Game, type Repository } from "./game.js";

export interface Exclusion {
  readonly reason: UncountedReason;
  readonly note: string | null;
}

type ScoringLabel = Rules["labels"][number];

/** Returns the function that says why nothing on one of `repository`'s pull requests counts, if that is so. */
export function excluder(game: Game, repository: Repository): (pull: PullRecord) => Exclusion | undefined {
  const { filters } = game;
  const voidOf = voidFinder(game);
  return ({ number, labels, base }) => {
    const voided = voidOf(repository.id, number);
    if (voided) return { reason: "void", note: voided.reason ?? null };
    const ignored = ignoredLabel(filters, labels) ?? labels.find(filters.onlyLabels.isUnwanted);
    if (ignored !== undefined) return { reason: "ignored-label", note: ignored };
    if (!fitsList([base], filters.onlyBranches)) return { reason: "other-branch", note: base };
    if (filters.onlyLabels.wanted.length > 0 && !hasRequiredLabel(filters, labels))
      return { reason: "missing-label", note: null };
    return undefined;
  };
}

/** The same for issues. The keys under `only` are about pull requests, and do not apply. */
export function issueExcluder(game: Game): (issue: IssueRecord) => Exclusion | undefined {
  const voidOf = voidFinder(game);
  return ({ repository, number, labels }) => {
    const voided = voidOf(repository, number);
    if (voided) return { reason: "void", note: voided.reason ?? null };
    const ignored = ignoredLabel(game.filters, labels);
    return ignored === undefined ? undefined : { reason: "ignored-label", note: ignored };
  };
}

/** Returns the function that finds a pull request's entry under `void`. */
export function voidFinder(game: Game): (repository: number, number: number) => VoidPull | undefined {
  const byNumber = groupBy(game.rules.void, ({ number }) => number);
  return (repository, number) =>
    byNumber.get(number)?.findLast((entry) => repositoryOf(entry, game)?.id === repository);
}

const ignoredLabel = ({ ignoreLabels }: Filters, labels: readonly string[]): string | undefined =>
  labels.some(ignoreLabels.isUnwanted) ? undefined : labels.find(ignoreLabels.isWanted);

/** Whether a score type pays on a pull request with these labels. */
export function paysOn({ id }: ScoreType, labels: readonly string[], { scoreLabels }: Filters): boolean {
  const list = scoreLabels.get(id);
  return !list || fitsList(labels, list);
}

const hasRequiredLabel = ({ onlyLabels }: Filters, labels: readonly string[]): boolean =>
  labels.some(onlyLabels.isWanted);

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

/** `123` alone is in the board's only repository, or else in the repository that holds the config. */
export function repositoryOf({ repository: name }: VoidPull, { repositories, hostId }: Game): Repository | undefined {
  if (name === null) return repositories.find(({ id }) => id === hostId || repositories.length === 1);
  return (
    repositories.find((each) => each.name.toLowerCase() === name.toLowerCase()) ??
    repositories.find((each) => answersTo(each, name))
  );
}
