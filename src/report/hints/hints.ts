// Entries of the config that do nothing. An entry that is only waiting for its first use is no mistake.
import type { Hint } from "../../config/hint.js";
import { labelKey } from "../../config/names.js";
import { firstDayOf, type VoidPull } from "../../config/rules.js";
import { repositoryOf } from "../../credits/eligibility.js";
import type { Game } from "../../credits/game.js";
import { findIssue, findPull } from "../../ledger/ledger.js";
import type { NameList } from "../../support/patterns.js";
import { nearLabels } from "./near-labels.js";
import { peopleHints } from "./people.js";

export const hintsOf = (game: Game, rostered: readonly string[]): Hint[] => [
  ...nearLabels(game),
  ...peopleHints(game, rostered),
  ...overruledEntries(game),
  ...idleTypes(game),
  ...strandedPoints(game),
  ...idleWrites(game),
  // Until all history is read, the pull request that an entry is meant for may still turn up.
  ...(game.complete ? unmatchedEntries(game) : []),
];

/** Entries that can have no effect, such as a scoring label that is also ignored. */
function overruledEntries({ rules, filters }: Game): Hint[] {
  const { ignoreLabels, onlyLabels } = filters;
  const isIgnored = (label: string) =>
    (ignoreLabels.unwanted.length === 0 && ignoreLabels.isWanted(label)) || onlyLabels.isUnwanted(label);
  const isEarly = (day: string) => rules.since !== null && day < rules.since;
  const inUse = new Set([...filters.labels].map(labelKey));
  const scoring = rules.labels.filter(({ points }) => points !== 0).map(({ name }) => name);
  return [
    ...scoring.filter(isIgnored).map((entry): Hint => ({ kind: "ignored-entry", key: "labels", entry })),
    ...onlyLabels.wanted.filter(isIgnored).map((entry): Hint => ({ kind: "ignored-entry", key: "only.labels", entry })),
    ...[...filters.scoreLabels].flatMap(([type, { wanted }]) =>
      wanted.filter(isIgnored).map((entry): Hint => ({ kind: "ignored-entry", key: `scores.${type}.labels`, entry })),
    ),
    ...scoring
      .filter((name) => name.includes("*") && !inUse.has(labelKey(name)))
      .map((entry): Hint => ({ kind: "label-pattern", entry })),
    ...rules.seasons.filter(({ to }) => isEarly(to)).map(({ name }): Hint => ({ kind: "early-season", entry: name })),
    ...[...new Set(rules.awards.map(({ date }) => date))]
      .filter(isEarly)
      .map((entry): Hint => ({ kind: "early-award", entry })),
  ];
}

/** Label or award points, where the config has no labels or awards. */
function idleTypes({ rules, scoreTypes }: Game): Hint[] {
  const inPlay = new Set(scoreTypes.map(({ id }) => id));
  const uses = [
    ...rules.limits.map(({ type }) => ({ key: "limits", entry: type })),
    ...rules.boards.flatMap(({ weights }) => Object.keys(weights).map((entry) => ({ key: "boards", entry }))),
  ];
  return uses.filter(({ entry }) => !inPlay.has(entry)).map((use) => ({ kind: "idle-type", ...use }));
}

function idleWrites({ rules: { flow }, repositories, hostId }: Game): Hint[] {
  if (repositories.length === 0 || repositories.some(({ id }) => id === hostId)) return [];
  const keys = [flow.requestsReviews && "flow.request-reviews", flow.comment !== "none" && "flow.comment"];
  return keys.flatMap((key) => (key ? { kind: "idle-write", key } : []));
}

/** Outside points whose type has left the config. */
function strandedPoints({ ledger, scoreTypes }: Game): Hint[] {
  const known = new Set(scoreTypes.filter(({ on }) => on === "outside").map(({ id }) => labelKey(id)));
  const stored = new Set([...ledger.points.values()].map(({ type }) => type));
  return [...stored]
    .filter((type) => !known.has(labelKey(type)))
    .sort()
    .map((entry) => ({ kind: "stranded-points", entry }));
}

function unmatchedEntries(game: Game): Hint[] {
  const { labels, branches, onlyLabels, onlyBranches, scoreLabels } = game.filters;
  const hints = (key: string, entries: readonly string[]) =>
    entries.map((entry): Hint => ({ kind: "unmatched-entry", key, entry }));
  const inUse = new Set([...labels].map(labelKey));
  const voided = game.rules.void.filter((each) => isUnmatched(each, game));
  const lists = [
    ...hints("only.labels", unused(onlyLabels, labels)),
    ...hints("only.branches", unused(onlyBranches, branches)),
    ...hints(
      "merged-labels",
      game.rules.mergedLabels.filter((name) => !inUse.has(labelKey(name))),
    ),
    ...[...scoreLabels].flatMap(([type, list]) => hints(`scores.${type}.labels`, unused(list, labels))),
  ];
  // A game that has not begun cannot have used its labels yet.
  const hasPulls = branches.size > 0 && game.today >= firstDayOf(game.rules);
  return [
    ...hints(
      "void",
      voided.map(({ repository, number }) => `${repository ?? ""}#${number}`),
    ),
    ...(hasPulls ? lists : []),
  ];
}

function isUnmatched(pull: VoidPull, game: Game): boolean {
  const repository = repositoryOf(pull, game);
  if (!repository) return true;
  if (repository.lost || [findPull, findIssue].some((find) => find(game.ledger, repository.id, pull.number)))
    return false;
  // A copy of the repository may know the pull request from a final result alone.
  return !game.finals.some(({ entrants }) =>
    entrants.some(({ credits }) =>
      credits.some((each) => each.pull?.[0] === repository.id && each.pull[1] === pull.number),
    ),
  );
}

function unused({ wanted, unwanted, fits }: NameList, names: ReadonlySet<string>): string[] {
  const isUnused = (entry: string) => ![...names].some((name) => fits(name, entry));
  return [...wanted.filter(isUnused), ...unwanted.filter(isUnused).map((entry) => `!${entry}`)];
}
