// Likely slips, which cost someone points without anybody noticing.
import { pullsOf } from "../model/ledger.js";
import { loginKey } from "../model/logins.js";
import type { PullRecord } from "../model/records.js";
import { memoize } from "../memoize.js";
import { excluder } from "./eligibility.js";
import { type Game, pullRefOf } from "./game.js";
import { labelKey, slipsBetween } from "./names.js";
import { loginsByKey } from "./rules.js";
import type { Hint } from "./standings.js";

export const hintsOf = (game: Game): Hint[] => [
  ...nearLabels(game),
  ...unknownLogins(game),
  ...game.unlisted.map((key) => ({ kind: "unlisted-login" as const, key })),
];

function nearLabels(game: Game): Hint[] {
  const { labels, only, ignore } = game.rules;
  const scoring = [...labels.map(({ name }) => name), ...only.labels];
  if (scoring.length === 0) return [];
  const known = new Set([...scoring, ...ignore.labels].map(labelKey));
  const meantBy = memoize((label: string) => (known.has(labelKey(label)) ? undefined : resembling(label, scoring)));
  const found = new Map<string, { meant: string; pulls: PullRecord[] }>();
  for (const pull of mergedPulls(game)) {
    for (const label of pull.labels) {
      const meant = meantBy(label);
      if (meant === undefined || pull.labels.some((other) => labelKey(other) === labelKey(meant))) continue;
      if (!found.has(label)) found.set(label, { meant, pulls: [] });
      found.get(label)?.pulls.push(pull);
    }
  }
  const newestFirst = (a: PullRecord, b: PullRecord) => (b.mergedAt ?? 0) - (a.mergedAt ?? 0) || b.number - a.number;
  return [...found]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([label, { meant, pulls }]) => {
      return { kind: "near-label", label, meant, pulls: pulls.sort(newestFirst).map((pull) => pullRefOf(pull, game)) };
    });
}

/** Those on which the right label would earn someone points. */
function mergedPulls(game: Game): PullRecord[] {
  return game.repositories.flatMap((repository) => {
    const exclusionOf = excluder(game, repository);
    const couldCount = (pull: PullRecord) => (exclusionOf(pull)?.reason ?? "missing-label") === "missing-label";
    const pulls = pullsOf(game.ledger, repository.id);
    return pulls.filter((pull) => pull.mergedAt !== null && pull.author !== null && couldCount(pull));
  });
}

function resembling(label: string, names: readonly string[]): string | undefined {
  const letters = (text: string) => labelKey(text).replace(/[^\p{L}\p{N}]/gu, "") || text;
  const allowedSlips = ({ length }: string) => (length >= 8 ? 2 : length >= 4 ? 1 : 0);
  return names
    .map((name) => ({ name, slips: slipsBetween(letters(label), letters(name)) }))
    .filter(({ name, slips }) => slips <= allowedSlips(letters(name)))
    .sort((a, b) => a.slips - b.slips)[0]?.name;
}

function unknownLogins({ rules, accountOf, complete, ledger }: Game): Hint[] {
  // Until all history is read, anyone may still turn up.
  if (!complete) return [];
  const logins = loginsByKey(rules);
  const hints = new Map<string, Hint>();
  for (const key of ["only.players", "teams", "awards"] as const) {
    for (const login of logins[key]) {
      const account = accountOf(login);
      if ((account !== undefined && ledger.people.has(account)) || hints.has(loginKey(login))) continue;
      hints.set(loginKey(login), { kind: "unknown-login", login, key });
    }
  }
  return [...hints.values()];
}
