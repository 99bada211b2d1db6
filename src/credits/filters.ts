// The config's lists of labels and branches, read against the names that the pull requests have.
import { labelKey } from "../config/names.js";
import type { Rules } from "../config/rules.js";
import type { IssueRecord, PullRecord } from "../ledger/records.js";
import { type NameList, nameList } from "../support/patterns.js";

export interface Filters {
  /** Every label and base branch that is in use. */
  readonly labels: ReadonlySet<string>;
  readonly branches: ReadonlySet<string>;
  readonly ignoreLabels: NameList;
  readonly onlyLabels: NameList;
  readonly onlyBranches: NameList;
  readonly holdLabels: NameList;
  /** By the id of each score type that has labels. */
  readonly scoreLabels: ReadonlyMap<string, NameList>;
}

export function filtersOf(
  { ignore, only, scoreTypes, flow }: Rules,
  pulls: readonly PullRecord[],
  issues: readonly IssueRecord[],
): Filters {
  const labels = new Set([...pulls, ...issues].flatMap((record) => record.labels));
  const branches = new Set(pulls.map(({ base }) => base));
  return {
    labels,
    branches,
    ignoreLabels: nameList(ignore.labels, labelKey),
    onlyLabels: nameList(only.labels, labelKey),
    onlyBranches: nameList(only.branches),
    holdLabels: nameList(flow.holdLabels, labelKey),
    scoreLabels: new Map(
      scoreTypes.flatMap((type) => (type.labels?.length ? [[type.id, nameList(type.labels, labelKey)]] : [])),
    ),
  };
}
