// Decides which words of a branch or a label are the login of someone who is erased.
import { memoize } from "../memoize.js";
import { namesIn } from "../model/ledger.js";
import { hashOf } from "../model/logins.js";
import { maskLogins, masksIn, unmasker } from "../model/masks.js";
import type { State } from "../model/state.js";
import { namesInRules } from "../scoring/filters.js";
import { labelKey } from "../scoring/names.js";
import { fitsPattern } from "../scoring/patterns.js";
import type { Rules } from "../scoring/rules.js";

/** `synced` still holds the people who are about to be erased. */
export function nameMasker(
  stored: State,
  synced: State,
  rules: Rules,
  isErased: (account: number) => boolean,
): (name: string) => string {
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
