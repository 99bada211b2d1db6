// Decides which words of a branch, a label, a title or a reason are the login of someone who is hidden.
import { difference, memoize, partition, union } from "es-toolkit";
import { labelKey } from "../config/names.js";
import { loginsIn, namesInRules, type Rules } from "../config/rules.js";
import { namesIn } from "../ledger/ledger.js";
import { hashOf, hidesAnyone, type ConfigLogins, type LoginHash } from "../ledger/logins.js";
import type { State } from "../ledger/state.js";
import { fitsPattern } from "../support/patterns.js";
import { maskLogins, masksIn, unmasker } from "./masks.js";
import { privacyFilter } from "./privacy-filter.js";

export interface NameMasker {
  readonly mask: (name: string) => string;
  /** The hashes to store, so that later runs still mask them. */
  readonly remembered: LoginHash[];
}

/** `synced` still holds the people who are about to be erased. */
export function nameMasker(stored: State, synced: State, rules: Rules): NameMasker {
  const { logins } = synced;
  if (!hidesAnyone(logins)) return { mask: (name) => name, remembered: [] };
  const { hidesAccount, hidesLogin } = privacyFilter(logins);
  const people = [stored, synced].flatMap(({ ledger }) => [...ledger.people.values()]);
  const [hidden, shown] = partition(people, ({ id }) => hidesAccount(id));
  const shownLogins = new Set([...shown.map(({ login }) => hashOf(login)), ...logins.only]);
  const isStillHidden = (hash: LoginHash) => !shownLogins.has(hash);
  const former = formerLogins(stored.logins, hidesAccount).filter(isStillHidden);
  const mask = maskerFor(rules, [
    ...logins.ignored,
    ...hidden.map(({ login }) => hashOf(login)),
    ...loginsIn(rules).filter(hidesLogin).map(hashOf),
    // The ledger does not know those who were erased earlier, but their masks are in it.
    ...[...namesIn(stored.ledger)].flatMap(masksIn).filter(isStillHidden),
    ...former,
  ]);
  // The config's reasons are stored without their masks, so the ledger would not remember those.
  const inReasons = [...rules.awards, ...rules.void].flatMap(({ reason = "" }) => masksIn(mask(reason)));
  return { mask, remembered: difference(union(former, inReasons), logins.ignored).sort() };
}

/** What earlier runs masked, such as the login that someone who opted out had before a rename. */
function formerLogins({ ignored, bindings, masked = [] }: ConfigLogins, hidesAccount: (id: number) => boolean) {
  const staysHidden = (hash: LoginHash) => {
    const account = bindings.get(hash);
    return typeof account === "number" && hidesAccount(account);
  };
  return [...masked, ...ignored.filter(staysHidden)];
}

function maskerFor(rules: Rules, hashes: readonly LoginHash[]): NameMasker["mask"] {
  const erased = new Set(hashes);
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
