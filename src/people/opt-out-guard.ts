// Stops a run in which a slip in `ignore.players` would publish someone. Messages give an entry's position, never its text.
import { gitHubTeamIn, isBot } from "../config/names.js";
import { namesOf, takesAnyName, type Rules } from "../config/rules.js";
import { boundAccount, canBeLogin, hashOf, loginKey, loginOwners, type ConfigLogins } from "../ledger/logins.js";
import type { State } from "../ledger/state.js";
import { PodiumError } from "../support/errors.js";
import { privacyFilter } from "./privacy-filter.js";

/** `state` has the new lists, and still holds the people who are about to be erased. */
export function refuseBrokenOptOuts(rules: Rules, before: ConfigLogins, state: State): void {
  const unmatched = unmatchedEntries(rules, state);
  if (unmatched.length === 0) return;
  const refuse = (entry: string, problem: string) =>
    new PodiumError(`Entry ${rules.ignore.players.indexOf(entry) + 1} of ignore.players matches nobody, ${problem}`);
  const joined = unmatched.find(loginFinder(rules, before, state));
  if (joined !== undefined)
    throw refuse(joined, "but holds a login. Nothing was written. List each login alone, as in [ada, bo].");
  const added = unmatched.find((entry) => !before.ignored.includes(hashOf(entry)));
  if (added !== undefined && showsAgain(before, state.logins))
    throw refuse(
      added,
      "and someone who had opted out is no longer listed. Nothing was written. Check the spelling. If both changes are meant, make one at a time.",
    );
}

function unmatchedEntries({ ignore, awards, aliases }: Rules, { logins, ledger }: State): string[] {
  const doubtful = ignore.players.filter(
    (entry) =>
      !gitHubTeamIn(entry) &&
      !(canBeLogin(entry.replace(/\[bot\]$/, "")) && isBot(entry)) &&
      !logins.bindings.get(hashOf(entry)),
  );
  if (doubtful.length === 0) return [];
  const guests = [...awards, ...ledger.points.values()].map(({ player }) => player);
  const names = new Set([...guests, ...aliases.flatMap(namesOf)].map(loginKey));
  return doubtful.filter((entry) => !names.has(loginKey(entry)));
}

/** "Ada Lovelace" or an e-mail address. */
const GUEST_NAME = /^(\p{Lu}[\p{L}\p{M}'’.-]*( |$))+$|^[^\s@]+@[^\s@]+\.[^\s@]+$/u;

/** Returns the test of whether an entry such as "ada bo" or "ada." was meant as one login or more. */
function loginFinder(rules: Rules, before: ConfigLogins, { ledger, logins }: State): (entry: string) => boolean {
  const owners = loginOwners(ledger.people.values());
  const isKnown = (word: string) =>
    owners.has(loginKey(word)) || [before, logins].some((each) => boundAccount(each, word));
  return (entry) => {
    const words = canBeLogin(entry)
      ? []
      : (entry.match(/[\p{L}\p{N}][\p{L}\p{N}_-]*/gu) ?? []).filter((word) => word !== "and");
    // With outside points, an entry may be a guest whose rows are gone, even if someone is called ada.
    const mayBeGuest = before.ignored.includes(hashOf(entry)) || (GUEST_NAME.test(entry) && !words.every(isKnown));
    return words.some(isKnown) && !(takesAnyName(rules) && mayBeGuest);
  };
}

function showsAgain(before: ConfigLogins, after: ConfigLogins): boolean {
  const { hidesAccount } = privacyFilter(after);
  const listed = new Set(after.ignored);
  return before.ignored.some((hash) => {
    const account = before.bindings.get(hash);
    return !listed.has(hash) && typeof account === "number" && !hidesAccount(account);
  });
}
