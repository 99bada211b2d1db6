// Decides which words of a branch or a label are the login of someone who is erased.
import { memoize } from "es-toolkit";
import { labelKey } from "../config/names.js";
import { namesInRules, type Rules } from "../config/rules.js";
import { namesIn } from "../ledger/ledger.js";
import { hashOf } from "../ledger/logins.js";
import type { State } from "../ledger/state.js";
import { fitsPattern } from "../support/patterns.js";
import { maskLogins, masksIn, unmasker } from "./masks.js";
import { privacyFilter } from "./privacy-filter.js";

/** `synced` still holds the people who are about to be erased. */
export function nameMasker(stored: State, synced: State, rules: Rules): (name: string) => string {
  const isErased = privacyFilter(synced.logins).hidesAccount;
  const people = [stored, synced].flatMap(({ ledger }) => [...ledger.people.values()]);
  const hashesOf = (some: typeof people) => some.map(({ login }) => hashOf(login));
  const shown = new Set(hashesOf(people.filter(({ id }) => !isErased(id))));
  // The ledger does not know those who were erased earlier, but their masks are in it.
  const earlier = [...namesIn(stored.ledger)].flatMap(masksIn).filter((hash) => !shown.has(hash));
  const erased = new Set([...synced.logins.ignored, ...hashesOf(people.filter(({ id }) => isErased(id))), ...earlier]);

  const entries = namesInRules(rules);
  const unmask = unmasker(entries);
  const fitted = (name: string) =>
    entries.filter((entry) => fitsPattern(labelKey(name), labelKey(entry.replace(/^!/, "")))).join("\n");
  return memoize((name: string) => {
    const masked = maskLogins(name, erased);
    // Erasing one person must not change what counts for the others.
    return masked === name || fitted(unmask(masked)) === fitted(name) ? masked : name;
  });
}
