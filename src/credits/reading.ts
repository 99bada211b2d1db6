// The ledger as the rules read it. What is stored never changes, so a rule can be taken back.
import { memoize } from "es-toolkit";
import { labelKey } from "../config/names.js";
import { namesInRules, namesOf, type Rules } from "../config/rules.js";
import { ERASES_NOTHING } from "../ledger/fields.js";
import { allPulls, erase, type Ledger, namesIn, replacePulls, withAccounts } from "../ledger/ledger.js";
import { masksIn, unmasker } from "../people/masks.js";
import { People } from "../people/people.js";
import { withTypedReviews } from "./typed-reviews.js";

export const asRulesRead = (ledger: Ledger, rules: Rules, people: People): Ledger =>
  withTypedReviews(withAliasesJoined(withLabelsAsMerges(unmasked(ledger, rules), rules), rules, people), rules);

/** With the masks in its labels and branches replaced by what the rules can match, and people can be shown. */
export function unmasked(ledger: Ledger, rules: Rules): Ledger {
  if (![...namesIn(ledger)].some((name) => masksIn(name).length > 0)) return ledger;
  const logins = [...ledger.people.values()].map(({ login }) => login);
  return erase(ledger, { ...ERASES_NOTHING, mask: memoize(unmasker(namesInRules(rules), logins)) });
}

export const isMergedLabel = (label: string, { mergedLabels }: Rules): boolean =>
  mergedLabels.some((name) => labelKey(name) === labelKey(label));

function withLabelsAsMerges(ledger: Ledger, rules: Rules): Ledger {
  if (rules.mergedLabels.length === 0) return ledger;
  const meansMerged = memoize((label: string) => isMergedLabel(label, rules));
  const landed = allPulls(ledger).filter(({ mergedAt, labels }) => mergedAt === null && labels.some(meansMerged));
  return replacePulls(
    ledger,
    landed.map((pull) => ({ ...pull, mergedAt: pull.closedAt })),
  );
}

/** With one account for each person, so that nothing after this needs to know of aliases to tell two people apart. */
function withAliasesJoined(ledger: Ledger, { aliases }: Rules, people: People): Ledger {
  const mains = new Map<number, number>();
  for (const alias of aliases) {
    const [main = 0, ...others] = namesOf(alias).flatMap((name) => people.accountOf(name) ?? []);
    for (const other of others) mains.set(other, main);
  }
  return mains.size === 0 ? ledger : withAccounts(ledger, (id) => mains.get(id) ?? id);
}
