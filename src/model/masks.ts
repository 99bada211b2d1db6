// A branch or a label can hold a login, as in "ada/part-1". For someone who is erased, a hash is stored in its place.
import { hashOf, type LoginHash } from "./logins.js";

/** No branch's name can hold a tilde. */
const MASK = /~([0-9a-f]{24})~/g;
const LONGEST_LOGIN = 39;

/** Each word of `name`, and each run of words that dashes or underscores join. From the left, longest first. */
function possibleLogins(name: string): { start: number; login: string }[] {
  return [...name.matchAll(/(?<![\p{L}\p{N}~])[a-z0-9]/giu)].flatMap(({ index: start }) => {
    const run = /^[\w-]+/.exec(name.slice(start, start + LONGEST_LOGIN))?.[0] ?? "";
    const ends = Array.from(run, (_, index) => start + run.length - index);
    return ends
      .filter((end) => !/[\p{L}\p{N}]/u.test(name.charAt(end)))
      .map((end) => ({ start, login: name.slice(start, end) }));
  });
}

export function maskLogins(name: string, erased: ReadonlySet<LoginHash>): string {
  const found = possibleLogins(name).find(({ login }) => erased.has(hashOf(login)));
  if (!found) return name;
  const { start, login } = found;
  return `${name.slice(0, start)}~${hashOf(login)}~${maskLogins(name.slice(start + login.length), erased)}`;
}

export const masksIn = (name: string): LoginHash[] => [...name.matchAll(MASK)].flatMap(([, hash]) => hash ?? []);

/**
 * Returns the function that puts back the words that `publicNames` hold anyway, and shows "…" for the others.
 * So a rule for the branch "dev" works even after someone called dev is erased.
 */
export function unmasker(publicNames: readonly string[]): (name: string) => string {
  const words = new Map(publicNames.flatMap(possibleLogins).map(({ login }) => [hashOf(login), login]));
  return (name) => name.replace(MASK, (_, hash: LoginHash) => words.get(hash) ?? "…");
}
