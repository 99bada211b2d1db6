// Which of the config's repositories a run could read, and so which of them count on the board.
import type { Seconds } from "../support/time.js";
import type { Progress, RepositoryState } from "../ledger/state.js";
import { NOT_FOUND, type RecentPulls, type RepositoryInfo, type RepositoryListing, type Unreadable } from "./source.js";
import { answersTo } from "../credits/game.js";
import {
  covers,
  fits,
  formerlyPublicName,
  isExcluded,
  isPattern,
  isSameName,
  isSecret,
  ownerOf,
  type Scope,
  TURNED_PRIVATE,
} from "./scope.js";

/** What a run has learned, however far it got. */
export interface Survey {
  /** The repositories of each owner that a pattern names. */
  readonly listings: ReadonlyMap<string, RepositoryListing>;
  /** By the name that was asked for. */
  readonly reached: ReadonlyMap<string, RecentPulls>;
  /** By name or pattern. */
  readonly unreadable: ReadonlyMap<string, Unreadable>;
  /** The names that are still to be asked for. Undefined until the patterns are resolved. */
  readonly ahead: readonly string[] | undefined;
}

export const NO_SURVEY: Survey = { listings: new Map(), reached: new Map(), unreadable: new Map(), ahead: undefined };

const listedIn = ({ listings }: Survey) => [...listings.values()].flatMap(({ repositories }) => repositories);

/** Notes the names to ask for, least recently read first, so that short budgets reach each in turn. */
export function resolvePatterns(survey: Survey, scope: Scope, states: readonly RepositoryState[]): Survey {
  const { entries, host } = scope;
  const patterns = entries.filter(isPattern);
  const listed = listedIn(survey);
  const matchesOf = (pattern: string) => listed.filter(({ name }) => fits(name, pattern) && !isExcluded(name, scope));
  const turnedPrivate = patterns.flatMap((pattern) =>
    matchesOf(pattern)
      .filter((match) => isSecret(match, scope))
      .map((match) => formerlyPublicName(match, `A repository that ${pattern} matches`, scope)),
  );
  const unreadable = patterns.flatMap((pattern) => {
    const isMatched = [host, ...listed].some(({ name }) => fits(name, pattern));
    const problem = survey.listings.get(ownerOf(pattern))?.refusal ?? (isMatched ? undefined : NOT_FOUND);
    return problem ? [[pattern, problem] as const] : [];
  });
  const names = [
    ...entries.filter((entry) => !isPattern(entry) && !isExcluded(entry, scope)),
    ...patterns
      .flatMap(matchesOf)
      .filter((match) => !isSecret(match, scope))
      .map(({ name }) => name),
  ];
  const distinct = new Map(names.map((name) => [name.toLowerCase(), name]));
  const readAt = readTimes(states);
  const ahead = [...distinct.values()].filter((name) => !isSameName(name, host.name));
  return {
    ...survey,
    unreadable: new Map([...unreadable, ...turnedPrivate.map((name) => [name, TURNED_PRIVATE] as const)]),
    ahead: ahead.sort((a, b) => readAt(a) - readAt(b)),
  };
}

/** Notes what GitHub answered for each name. */
export function withAnswers(
  survey: Survey,
  answers: ReadonlyMap<string, RecentPulls | Unreadable>,
  scope: Scope,
): Survey {
  const reached = new Map(survey.reached);
  const unreadable = new Map(survey.unreadable);
  for (const [name, answer] of answers) {
    if ("cause" in answer) unreadable.set(name, answer);
    else if (!isSecret(answer.repository, scope)) reached.set(name, answer);
    else unreadable.set(formerlyPublicName(answer.repository, name, scope), TURNED_PRIVATE);
  }
  return { ...survey, reached, unreadable, ahead: survey.ahead?.filter((name) => !answers.has(name)) };
}

/** By repository id, since several names can lead to one repository. */
export const reachedIn = ({ reached }: Survey): Map<number, RecentPulls> =>
  new Map([...reached.values()].map((recent) => [recent.repository.id, recent]));

/** The config's entries that have no effect: an exclusion that matches nothing, or a name that is also excluded. */
export function idleEntries(survey: Survey, scope: Scope): string[] {
  if (survey.ahead === undefined || survey.unreadable.size > 0) return [];
  const names = [...scope.entries.filter((entry) => !isPattern(entry)), ...listedIn(survey).map(({ name }) => name)];
  const wanted = names.filter((name) => scope.entries.some((entry) => fits(name, entry)));
  const matchesOf = (entry: string) => wanted.filter((name) => fits(name, entry));
  const areAllExcluded = (matches: string[]) => matches.length > 0 && matches.every((name) => isExcluded(name, scope));
  return [
    ...scope.entries.filter((entry) => areAllExcluded(matchesOf(entry))),
    ...scope.exclusions.filter((entry) => matchesOf(entry).length === 0).map((entry) => `!${entry}`),
  ];
}

/** Updates each repository's name and whether it counts. Also returns what could not be read, by name or pattern. */
export function conclude(before: Progress, survey: Survey, scope: Scope, now: Seconds) {
  const repositories = updatedStates(before.repositories, survey, scope);
  const lost = repositories.filter((state) => state.lost);
  const standsFor = (entry: string, state: RepositoryState) => fits(state.name, entry) || answersTo(state, entry);
  const problemOf = (state: RepositoryState) =>
    [...survey.unreadable].findLast(([entry]) => standsFor(entry, state))?.[1];
  const neverRead = [...survey.unreadable].filter(([entry]) => !lost.some((state) => standsFor(entry, state)));
  // An entry that this run had no time to ask about stays marked as never read.
  const notAsked = before.neverRead.filter(
    (entry) => !survey.unreadable.has(entry) && (survey.ahead?.includes(entry) ?? true),
  );
  return {
    progress: {
      ...before,
      repositories,
      neverRead: [...neverRead.map(([entry]) => entry), ...notAsked].sort(),
      roundStartedAt: roundStart({ ...before, repositories }, survey, now),
    },
    unreadable: new Map([...lost.map((state) => [state.name, problemOf(state) ?? NOT_FOUND] as const), ...neverRead]),
  };
}

function updatedStates(states: readonly RepositoryState[], survey: Survey, scope: Scope): RepositoryState[] {
  const seen = seenNames(survey, scope);
  const reached = reachedIn(survey);
  return states.map((before) => {
    const state = renamed(before, seen, scope);
    if (reached.has(state.id)) return { ...state, counted: true, lost: false };
    const counted = (state.id === scope.host.id && scope.coversHost) || isStillCovered(state, seen, scope);
    const isMissing =
      survey.ahead?.length === 0 || [...survey.unreadable.keys()].some((entry) => answersTo(state, entry));
    return { ...state, counted, lost: counted && (isMissing || state.lost) };
  });
}

/** Each name that this run has seen to lead somewhere, with the repository that it leads to. */
type SeenNames = readonly (readonly [name: string, repository: RepositoryInfo])[];

const seenNames = (survey: Survey, { host }: Scope): SeenNames => [
  ...[host, ...listedIn(survey)].map((repository) => [repository.name, repository] as const),
  ...[...survey.reached].flatMap(([asked, { repository }]) =>
    [asked, repository.name].map((name) => [name, repository] as const),
  ),
];

function renamed(state: RepositoryState, seen: SeenNames, scope: Scope): RepositoryState {
  // Never store the new name of a repository that has become private, since the branch is public.
  const own = seen.filter(([, repository]) => repository.id === state.id && !isSecret(repository, scope));
  const name = own.at(-1)?.[1].name ?? state.name;
  const allNames = new Set([...state.formerNames, state.name, ...own.map(([asked]) => asked)]);
  const isArchived = own.at(-1)?.[1].isArchived ?? state.isArchived;
  return { ...state, name, isArchived, formerNames: [...allNames].filter((each) => !isSameName(each, name)) };
}

/** A repository that was not read keeps its points while the config names it, unless it is known to have lost that name. */
function isStillCovered({ id, name, formerNames }: RepositoryState, seen: SeenNames, scope: Scope): boolean {
  const isTaken = (each: string) => seen.some(([asked, holder]) => holder.id !== id && isSameName(asked, each));
  const hasSecretName = seen.some(([, repository]) => repository.id === id && !isSameName(repository.name, name));
  const isListed = (each: string) => scope.entries.some((entry) => isSameName(entry, each)) && !isExcluded(each, scope);
  return (
    (covers(scope, name) && !isTaken(name) && !hasSecretName) ||
    formerNames.some((each) => isListed(each) && !isTaken(each))
  );
}

/** Null once every repository has been reached since the round began. */
function roundStart(
  { repositories, roundStartedAt }: Progress,
  { ahead, reached }: Survey,
  now: Seconds,
): Seconds | null {
  const readAt = readTimes(repositories);
  if (ahead?.every((name) => readAt(name) >= (roundStartedAt ?? Infinity))) return null;
  return roundStartedAt ?? Math.min(now, ...[...reached.values()].map(({ at }) => at));
}

function readTimes(states: readonly RepositoryState[]): (name: string) => Seconds {
  const times = new Map(
    states.flatMap(({ name, formerNames, caughtUpAt }) =>
      [name, ...formerNames].map((each) => [each.toLowerCase(), caughtUpAt] as const),
    ),
  );
  return (name) => times.get(name.toLowerCase()) ?? 0;
}
