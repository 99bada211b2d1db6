// What a sync could not read, in words.
import { groupBy } from "../support/group-by.js";
import type { Progress } from "../ledger/state.js";
import type { Part, PartFault, Unreadable } from "./source.js";
import { listed } from "../support/text.js";
import type { Reader } from "./reader.js";

const MOST_NAMED = 30;

/** One warning for each cause. */
function byCause(unreadable: ReadonlyMap<string, Unreadable>, consequence: string, part = ""): string[] {
  return [...groupBy([...unreadable], ([, { explanation }]) => explanation)].map(([explanation, group]) => {
    const names = group.map(([name]) => name);
    return `Cannot read ${part}${listed(names, MOST_NAMED)}. ${consequence} ${explanation}`;
  });
}

export const unreadableRepositories = (unreadable: ReadonlyMap<string, Unreadable>): string[] =>
  byCause(unreadable, "Any points from there are kept, but not updated.");

export const unreadableIssues = (unreadable: ReadonlyMap<string, Unreadable>): string[] =>
  byCause(unreadable, "The board is incomplete without them.", "the issues of ");

export const unreadableTeams = (unreadable: ReadonlyMap<string, Unreadable>): string[] =>
  byCause(unreadable, "The last known members stand.");

export function unreadablePulls({ repositories }: Progress, reader: Reader): string[] {
  const counted = repositories.filter(({ counted, lost }) => counted && !lost);
  const names = counted.flatMap(({ name, failed }) => failed.map((number) => `${name}#${number}`));
  if (names.length === 0) return [];
  const explanations = counted.flatMap(({ id, failed }) =>
    failed.flatMap((each) => reader.explanationFor(id, each) ?? []),
  );
  return [
    [
      `GitHub could not return ${listed(names, MOST_NAMED)}.`,
      ...explanations.slice(0, 1),
      "Each run tries again.",
    ].join(" "),
  ];
}

const PART_NAMES: Record<Part, string> = {
  timeline: "timeline",
  commits: "commits",
  comments: "comments",
  bodies: "comment texts",
  inlineComments: "inline comments",
  size: "size",
  decision: "review decision",
  assignees: "assignees",
  mergeCommit: "merge commit",
  mergedBy: "merger",
  title: "title",
};

/** One warning for all the parts. Pull requests that could not be read at all are left to `unreadablePulls`. */
export function unreadableParts({ repositories }: Progress, allFaults: readonly PartFault[]): string[] {
  const faults = allFaults.filter(
    ({ repository, number }) =>
      !repositories.some(({ id, failed }) => id === repository.id && number !== undefined && failed.includes(number)),
  );
  if (faults.length === 0) return [];
  const byPart = groupBy(faults, ({ part }) => part);
  const parts = listed(
    [...byPart.keys()].map((part) => PART_NAMES[part]),
    MOST_NAMED,
  );
  const names = listed([...new Set(faults.map(({ repository }) => repository.name))], MOST_NAMED);
  // GitHub's messages can differ by a request id alone, so each part shows only its first.
  const explanations = new Set([...byPart.values()].map(([first]) => first.explanation));
  const consequence = "They still count, and later runs ask again for what is missing.";
  return [`Cannot read the ${parts} of some pull requests in ${names}. ${consequence} ${[...explanations].join(" ")}`];
}
