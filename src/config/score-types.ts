// Every score type is one entry here. Its column, board, badge, weight and rule all follow from that entry.
import type { ActivityKind } from "../ledger/kinds.js";
import { labelKey } from "./names.js";

export interface ScoreType {
  readonly id: string;
  /** The activity that adds to this score. */
  readonly on: ActivityKind;
  readonly weight: number;
  /** The heading of its column. */
  readonly title: string;
  /** The title of its board and its badge. */
  readonly boardTitle: string;
  /** What one of them is called, for a type that a board's opening sentence counts. */
  readonly noun?: string;
  /** How the rules page words it. Labels and awards have none, and no key under `weights`, since they already are points. */
  readonly rule?: string;
  /** Describes its key under `weights`. */
  readonly description?: string;
  /** Set for a type from the config's `scores`. */
  readonly isOwn?: true;
  /** Names and patterns. If there are any, a pull request must fit them. */
  readonly labels?: readonly string[];
}

/** It becomes the name of a file. */
export const SCORE_TYPE_NAME = /^\w[\w-]{0,39}$/;

/** An entry of `scores`. */
export interface OwnScore {
  /** Without one, the points come from outside. */
  readonly on?: ActivityKind | undefined;
  readonly labels: readonly string[];
  readonly weight: number;
  readonly title?: string | undefined;
}

export const BUILT_IN_SCORE_TYPES: readonly ScoreType[] = [
  {
    id: "pull_requests_made",
    on: "opened",
    weight: 1,
    title: "Opened",
    boardTitle: "Most opened",
    noun: "new pull request",
    rule: "for opening a pull request, unless it is closed without merging",
    description: "For opening a pull request.",
  },
  {
    id: "pull_requests_merged",
    on: "merged",
    weight: 3,
    title: "Merged",
    boardTitle: "Most merged",
    noun: "merge",
    rule: "when your pull request is merged",
    description: "For having a pull request merged.",
  },
  {
    id: "pull_request_reviews_done",
    on: "reviewed",
    weight: 3,
    title: "Reviews",
    boardTitle: "Most reviews",
    noun: "review",
    rule: "for reviewing someone else’s pull request before it closes, whatever your verdict",
    description: "For reviewing someone else's pull request.",
  },
  {
    id: "acceptance_reviews_done",
    on: "approved",
    weight: 0,
    title: "Approvals",
    boardTitle: "Most approvals",
    rule: "for approving it",
    description: "For approving someone else's pull request.",
  },
  { id: "label_points", on: "labeled", weight: 1, title: "Labels", boardTitle: "Most label points" },
  { id: "award_points", on: "awarded", weight: 1, title: "Awards", boardTitle: "Most award points" },
];

export const hasAdjustableWeight = ({ rule }: ScoreType): boolean => rule !== undefined;

/** The built-in types, with these weights in place of their defaults, and then the config's own. */
export const scoreTypesWith = (
  weights: Readonly<Record<string, number>>,
  own: Iterable<readonly [id: string, score: OwnScore]>,
): ScoreType[] => [
  ...BUILT_IN_SCORE_TYPES.map((type) => ({ ...type, weight: weights[type.id] ?? type.weight })),
  ...[...own].map(([id, { on = "outside" as const, labels, weight, title = titleFrom(id) }]): ScoreType => {
    return { id, on, labels, weight, title, boardTitle: title, isOwn: true };
  }),
];

const titleFrom = (id: string) => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("_", " ");

/** The type that a person means by `name`: its id, or failing that its title, however it is spelt. */
export function scoreTypeNamed(name: string, types: readonly ScoreType[]): ScoreType | undefined {
  const key = labelKey(name);
  return types.find(({ id }) => labelKey(id) === key) ?? types.find(({ title }) => labelKey(title) === key);
}

export const weightsOf = (types: readonly ScoreType[]): Record<string, number> =>
  Object.fromEntries(types.map(({ id, weight }) => [id, weight]));
