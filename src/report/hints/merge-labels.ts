// A project whose bot lands a pull request and then closes it looks as if nothing were ever merged.
import { groupBy } from "../../support/group-by.js";
import { pullsOf } from "../../ledger/ledger.js";
import type { Game } from "../../credits/game.js";
import type { Hint } from "../../config/hint.js";

const MANY = 5;
const LANDED = /(?<![a-z])(merged|landed|integrated)(?![a-z])/i;
/** As in "not merged" or "ready to be merged". */
const NOT_YET = /(?<![a-z])(not?|never|be|being|get|once|when|until|if|before|after|upstream|elsewhere)(?![a-z])/i;

export function mergeLabels({ ledger, repositories, filters, rules }: Game): Hint[] {
  const suspects = new Set([...filters.labels].filter((label) => LANDED.test(label) && !NOT_YET.test(label)));
  // Whoever has set the key has seen the choice.
  if (suspects.size === 0 || rules.mergedLabels.length > 0) return [];
  const onAbandoned = repositories
    .flatMap(({ id }) => pullsOf(ledger, id))
    .filter(
      ({ closedAt, mergedAt, labels }) =>
        closedAt !== null && mergedAt === null && !labels.some(filters.ignoreLabels.isWanted),
    )
    .flatMap(({ labels }) => labels.filter((label) => suspects.has(label)));
  return [...groupBy(onAbandoned.sort(), String)]
    .filter(([, { length }]) => length >= MANY)
    .map(([label, { length }]) => ({ kind: "merge-label", label, count: length }));
}
