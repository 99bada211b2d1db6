// A branch, a label, a title or a reason can hold a login, as in "ada/part-1". For someone who is erased, a hash is stored in its place.
import { canBeLogin, hashOf, type LoginHash } from "../ledger/logins.js";

/** No branch's name can hold a tilde. */
const MASK = /~([0-9a-f]{24})~/g;
const LONGEST_NAME = 80;
/** Enough for a full name or an e-mail address. */
const MOST_WORDS = 6;

/** Each run of words in `text` that could be a login or a person's name. From the left, longest first. */
function possibleNames(text: string): { start: number; name: string }[] {
  const words = [...text.matchAll(/(?<![\p{L}\p{M}\p{N}~])[\p{L}\p{M}\p{N}]+/gu)];
  return words.flatMap(({ index: start }, first) =>
    words
      .slice(first, first + LONGEST_NAME / 2)
      .map((last) => text.slice(start, last.index + last[0].length))
      .filter((name, count) => name.length <= LONGEST_NAME && (count < MOST_WORDS || canBeLogin(name)))
      // Some old logins end in a dash.
      .flatMap((name) => (text[start + name.length] === "-" ? [name, `${name}-`] : name))
      .filter((name) => !/[\p{L}\p{N}]/u.test(text.charAt(start + name.length)))
      .reverse()
      .map((name) => ({ start, name })),
  );
}

export function maskLogins(text: string, erased: ReadonlySet<LoginHash>): string {
  const found = erased.size > 0 && possibleNames(text).find(({ name }) => erased.has(hashOf(name)));
  if (!found) return text;
  const { start, name } = found;
  return `${text.slice(0, start)}~${hashOf(name)}~${maskLogins(text.slice(start + name.length), erased)}`;
}

export const masksIn = (name: string): LoginHash[] => [...name.matchAll(MASK)].flatMap(([, hash]) => hash ?? []);

/**
 * Returns the function that puts back the words that `publicNames` hold anyway, and shows "…" for the others.
 * So a rule for the branch "dev" works even after someone called dev is erased.
 * It also puts back the logins of `shownPeople`, who were hidden for a while.
 */
export function unmasker(
  publicNames: readonly string[],
  shownPeople: readonly string[] = [],
): (name: string) => string {
  const known = [...publicNames.flatMap(possibleNames).map(({ name }) => name), ...shownPeople];
  const words = new Map(known.map((name) => [hashOf(name), name]));
  return (name) => name.replace(MASK, (_, hash: LoginHash) => words.get(hash) ?? "…");
}
