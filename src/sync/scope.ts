// Which repositories the config asks for.
import type { Progress } from "../ledger/state.js";
import { PodiumError } from "../support/errors.js";
import { fitsPattern, splitEntries } from "../support/patterns.js";
import type { RepositoryInfo, Unreadable } from "./source.js";

export interface Scope {
  readonly host: RepositoryInfo;
  /** Names and patterns. */
  readonly entries: readonly string[];
  /** The entries that start with "!", without that mark. */
  readonly exclusions: readonly string[];
  readonly coversHost: boolean;
  /** Whether the stored data may name private repositories. */
  readonly allowsPrivate: boolean;
  /** The name under which each repository is on the board already, by its id. */
  readonly storedNames: ReadonlyMap<number, string>;
}

export const isPattern = (entry: string): boolean => entry.includes("*");
export const fits = (name: string, entry: string): boolean => fitsPattern(name.toLowerCase(), entry.toLowerCase());
export const ownerOf = (name: string): string => name.slice(0, name.indexOf("/")).toLowerCase();
export const isSameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

export const isExcluded = (name: string, { exclusions }: Pick<Scope, "exclusions">): boolean =>
  exclusions.some((entry) => fits(name, entry));

export const covers = (scope: Pick<Scope, "entries" | "exclusions">, name: string): boolean =>
  scope.entries.some((entry) => fits(name, entry)) && !isExcluded(name, scope);

export function scopeOf(
  entries: readonly string[],
  host: RepositoryInfo,
  { repositories }: Progress,
  allowsPrivate: boolean,
): Scope {
  const { wanted, unwanted } = splitEntries(entries);
  const lists = { entries: wanted.length > 0 ? wanted : [host.name], exclusions: unwanted };
  // When its owner is renamed, the config's patterns are out of date, but are still meant to cover it.
  const underFormerOwners = repositories
    .flatMap(({ id, name, formerNames }) => (id === host.id ? [name, ...formerNames] : []))
    .filter((name) => ownerOf(name) !== ownerOf(host.name));
  const coversHost =
    [host.name, ...underFormerOwners].some((name) => covers(lists, name)) && !isExcluded(host.name, lists);
  const storedNames = new Map(repositories.filter(({ counted }) => counted).map(({ id, name }) => [id, name]));
  return { ...lists, host, coversHost, storedNames, allowsPrivate };
}

export const patternOwners = ({ entries }: Scope): string[] => [...new Set(entries.filter(isPattern).map(ownerOf))];

export const isSecret = ({ id, isPrivate }: RepositoryInfo, scope: Scope): boolean =>
  isPrivate && id !== scope.host.id && !scope.allowsPrivate;

const HOW_TO_ALLOW =
  'Run Podium in a private repository, narrow "repositories", or set "publish-private: true" to publish its name and its people\'s work.';

/** The run still saves, since that is what takes the repository's titles off the board. */
export const TURNED_PRIVATE: Unreadable = {
  cause: "refused",
  explanation: `It is private now, and this board is public. ${HOW_TO_ALLOW}`,
};

/**
 * The name under which a private repository is on the board already. Throws if it is not on it.
 * `subject` comes from the public config, so the message gives away no private name.
 */
export function formerlyPublicName(repository: RepositoryInfo, subject: string, scope: Scope): string {
  const name = scope.storedNames.get(repository.id);
  if (name !== undefined) return name;
  throw new PodiumError(
    `${subject} is private, and ${scope.host.name} is public, so nothing was written. ${HOW_TO_ALLOW}`,
  );
}
