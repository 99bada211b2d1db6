// Which repositories the board covers.
import type { Config } from "../config/config.js";
import { PodiumError } from "../errors.js";
import type { Seconds } from "../model/records.js";
import type { Progress, RepositoryState } from "../model/state.js";
import type { RecentPulls, RepositoryInfo } from "../ports.js";
import { answersTo } from "../scoring/game.js";
import { fitsPattern } from "../scoring/names.js";

/** What the config asks for. */
export interface Scope {
  readonly host: RepositoryInfo;
  /** Names and patterns. */
  readonly entries: readonly string[];
  readonly coversHost: boolean;
  /** Whether nothing that is stored could give a private repository away. */
  readonly allowsPrivate: boolean;
}

/** What a run has learned of the repositories, however far it got. */
export interface Survey {
  /** Every repository of the owners that patterns name. */
  readonly listed: readonly RepositoryInfo[];
  /** By the name that was asked for. */
  readonly reached: ReadonlyMap<string, RecentPulls>;
  /** The names and patterns that led to no repository. */
  readonly missing: readonly string[];
  /** The names that are still to be asked for. Undefined until the patterns are resolved. */
  readonly ahead: readonly string[] | undefined;
}

export const NO_SURVEY: Survey = { listed: [], reached: new Map(), missing: [], ahead: undefined };

const isPattern = (entry: string) => entry.includes("*");
const fits = (name: string, entry: string) => fitsPattern(name.toLowerCase(), entry.toLowerCase());
const ownerOf = (name: string) => name.slice(0, name.indexOf("/")).toLowerCase();
const same = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();
const covers = (entries: readonly string[], name: string) => entries.some((entry) => fits(name, entry));

export function scopeOf(config: Config, host: RepositoryInfo, { repositories }: Progress, isLocal: boolean): Scope {
  const entries = config.repositories.length > 0 ? config.repositories : [host.name];
  // When its owner is renamed, the config's patterns are out of date, but are still meant to cover it.
  const underFormerOwners = repositories
    .flatMap(({ id, name, formerNames }) => (id === host.id ? [name, ...formerNames] : []))
    .filter((name) => ownerOf(name) !== ownerOf(host.name));
  const coversHost = [host.name, ...underFormerOwners].some((name) => covers(entries, name));
  return { host, entries, coversHost, allowsPrivate: isLocal || host.isPrivate || config.publishPrivate };
}

export const patternOwners = ({ entries }: Scope): string[] => [...new Set(entries.filter(isPattern).map(ownerOf))];

/** Notes the names to ask for, least recently read first, so that short budgets reach each in turn. */
export function resolvePatterns(survey: Survey, scope: Scope, states: readonly RepositoryState[]): Survey {
  const { entries, host } = scope;
  const patterns = entries.filter(isPattern);
  const matchesOf = (pattern: string) => survey.listed.filter(({ name }) => fits(name, pattern));
  for (const pattern of patterns) {
    for (const match of matchesOf(pattern)) refusePrivate(match, `A repository that ${pattern} matches`, scope);
  }
  const names = [
    ...entries.filter((entry) => !isPattern(entry)),
    ...patterns.flatMap(matchesOf).map(({ name }) => name),
  ];
  const distinct = new Map(names.map((name) => [name.toLowerCase(), name]));
  const readAt = readTimes(states);
  return {
    ...survey,
    missing: patterns.filter((pattern) => matchesOf(pattern).length === 0 && !fits(host.name, pattern)),
    ahead: [...distinct.values()].filter((name) => !same(name, host.name)).sort((a, b) => readAt(a) - readAt(b)),
  };
}

/** Notes what GitHub answered for each name. */
export function withAnswers(
  survey: Survey,
  answers: ReadonlyMap<string, RecentPulls | undefined>,
  scope: Scope,
): Survey {
  const reached = [...answers].flatMap(([name, recent]) => (recent ? [[name, recent] as const] : []));
  for (const [name, { repository }] of reached) refusePrivate(repository, name, scope);
  return {
    ...survey,
    reached: new Map([...survey.reached, ...reached]),
    missing: [...survey.missing, ...[...answers.keys()].filter((name) => !answers.get(name))],
    ahead: survey.ahead?.filter((name) => !answers.has(name)),
  };
}

/** By repository id, so each is there once, however many names led to it. */
export const reachedIn = ({ reached }: Survey): Map<number, RecentPulls> =>
  new Map([...reached.values()].map((recent) => [recent.repository.id, recent]));

const isSecret = ({ id, isPrivate }: RepositoryInfo, scope: Scope) =>
  isPrivate && id !== scope.host.id && !scope.allowsPrivate;

/** `subject` comes from the public config, so the message gives away no private name. */
function refusePrivate(repository: RepositoryInfo, subject: string, scope: Scope): void {
  if (!isSecret(repository, scope)) return;
  throw new PodiumError(
    `${subject} is private, and ${scope.host.name} is public, so nothing was written. Run Podium in a private ` +
      'repository, narrow "repositories", or set "publish-private: true" to publish its name and its people\'s work.',
  );
}

/** Settles each repository's name and whether it counts. Also returns the names of what could not be read. */
export function conclude(progress: Progress, survey: Survey, scope: Scope, now: Seconds) {
  const seen = sightings(survey, scope);
  const reached = reachedIn(survey);
  const repositories = progress.repositories.map((before) => {
    const state = renamed(before, seen, scope);
    if (reached.has(state.id)) return { ...state, counted: true, lost: false };
    const counted = (state.id === scope.host.id && scope.coversHost) || isStillCovered(state, seen, scope);
    const isMissing = survey.ahead?.length === 0 || survey.missing.some((entry) => answersTo(state, entry));
    return { ...state, counted, lost: counted && (isMissing || state.lost) };
  });
  const lost = repositories.filter((state) => state.lost);
  const neverFound = survey.missing.filter(
    (entry) => !lost.some((state) => fits(state.name, entry) || answersTo(state, entry)),
  );
  return {
    progress: { ...progress, repositories, roundStartedAt: roundStart({ ...progress, repositories }, survey, now) },
    unreadable: [...lost.map(({ name }) => name), ...neverFound],
  };
}

/** Each name that this run has seen to lead somewhere, with the repository that it leads to. */
type Sightings = readonly (readonly [name: string, repository: RepositoryInfo])[];

const sightings = ({ listed, reached }: Survey, { host }: Scope): Sightings => [
  ...[host, ...listed].map((repository) => [repository.name, repository] as const),
  ...[...reached].flatMap(([asked, { repository }]) =>
    [asked, repository.name].map((name) => [name, repository] as const),
  ),
];

function renamed(state: RepositoryState, seen: Sightings, scope: Scope): RepositoryState {
  // The new name of one that has become private is not for a public branch.
  const own = seen.filter(([, repository]) => repository.id === state.id && !isSecret(repository, scope));
  const name = own.at(-1)?.[1].name ?? state.name;
  const allNames = new Set([...state.formerNames, state.name, ...own.map(([asked]) => asked)]);
  return { ...state, name, formerNames: [...allNames].filter((each) => !same(each, name)) };
}

/** One that was not read keeps its points while the list names it, unless that name is known to be no longer its own. */
function isStillCovered({ id, name, formerNames }: RepositoryState, seen: Sightings, { entries }: Scope): boolean {
  const isTaken = (each: string) => seen.some(([asked, holder]) => holder.id !== id && same(asked, each));
  const hasSecretName = seen.some(([, repository]) => repository.id === id && !same(repository.name, name));
  const isListed = (each: string) => entries.some((entry) => same(entry, each));
  return (
    (covers(entries, name) && !isTaken(name) && !hasSecretName) ||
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
