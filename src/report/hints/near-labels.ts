// Labels that are nearly one of the config's, and so cost or earn someone points without anybody noticing.
import { memoize } from "es-toolkit";
import type { Hint } from "../../config/hint.js";
import { labelKey } from "../../config/names.js";
import { excluder } from "../../credits/eligibility.js";
import { type Game, pullRefOf } from "../../credits/game.js";
import { pullsOf } from "../../ledger/ledger.js";
import type { PullRecord } from "../../ledger/records.js";
import { parseDay } from "../../support/calendar.js";
import { editDistance } from "../../support/edit-distance.js";
import { groupBy } from "../../support/group-by.js";
import { dayReader } from "../../support/time-zones.js";

const NEGATION = /^(no|not|non)$/i;

export function nearLabels(game: Game): Hint[] {
  const { ignoreLabels, onlyLabels } = game.filters;
  const scoring = game.rules.labels.filter(({ points }) => points !== 0).map(({ name }) => name);
  const ofScores = [...game.filters.scoreLabels.values()].flatMap(({ wanted }) => wanted);
  const nearScoring = nearest(game, [...scoring, ...ofScores], resembles);
  const nearRequired = nearest(game, onlyLabels.wanted, resembles);
  const nearIgnored = nearest(game, ignoreLabels.wanted, holds);
  const suspects = [...game.filters.labels].filter(
    (label) => nearScoring(label) ?? nearRequired(label) ?? nearIgnored(label),
  );
  if (suspects.length === 0) return [];
  const findings = pullsInPlay(game, new Set(suspects)).flatMap(({ pull, lacksLabel }) =>
    pull.labels.flatMap((label) => {
      const earner =
        pull.mergedAt !== null && pull.author !== null
          ? ((lacksLabel ? nearRequired(label) : undefined) ?? nearScoring(label))
          : undefined;
      const meant = earner ?? (lacksLabel ? undefined : nearIgnored(label));
      if (meant === undefined || pull.labels.some((other) => labelKey(other) === labelKey(meant))) return [];
      return [
        { kind: earner === undefined ? ("near-ignored-label" as const) : ("near-label" as const), label, meant, pull },
      ];
    }),
  );
  const newestFirst = (a: PullRecord, b: PullRecord) =>
    (b.mergedAt ?? b.createdAt) - (a.mergedAt ?? a.createdAt) || b.number - a.number;
  return [...groupBy(findings, ({ label, meant }) => `${label}\n${meant}`)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([, group]) => {
      const [{ kind, label, meant }] = group;
      return {
        kind,
        label,
        meant,
        pulls: group
          .map(({ pull }) => pull)
          .sort(newestFirst)
          .map((pull) => pullRefOf(pull, game)),
      };
    });
}

/** Those with one of `labels` on which another label could change someone's points. */
function pullsInPlay(game: Game, labels: ReadonlySet<string>): { pull: PullRecord; lacksLabel: boolean }[] {
  const { since, timezone } = game.rules;
  const dayOf = dayReader(timezone);
  const isInGame = ({ closedAt }: PullRecord) =>
    since === null || closedAt === null || dayOf(closedAt) >= parseDay(since);
  const paysAnyone = ({ author, closedAt, mergedAt, reviews }: PullRecord) =>
    (author !== null && (closedAt === null || mergedAt !== null)) ||
    reviews.some((review) => review.author && review.author !== author);
  return game.repositories.flatMap((repository) => {
    const exclusionOf = excluder(game, repository);
    return pullsOf(game.ledger, repository.id)
      .filter((pull) => pull.labels.some((label) => labels.has(label)) && isInGame(pull) && paysAnyone(pull))
      .flatMap((pull) => {
        const reason = exclusionOf(pull)?.reason;
        return reason === undefined || reason === "missing-label" ? [{ pull, lacksLabel: reason !== undefined }] : [];
      });
  });
}

/** Returns the function that finds which of `entries` a label is near. A label that the config names is near none. */
function nearest(
  { rules, filters }: Game,
  entries: readonly string[],
  isNear: (label: string, entry: string) => boolean,
) {
  const scoring = new Set(rules.labels.map(({ name }) => labelKey(name)));
  const isNamed = (label: string) =>
    scoring.has(labelKey(label)) ||
    [filters.ignoreLabels, filters.onlyLabels, ...filters.scoreLabels.values()].some(
      (list) => list.isWanted(label) || list.isUnwanted(label),
    );
  const names = entries.filter((entry) => !entry.includes("*"));
  return memoize((label: string) => {
    const near = isNamed(label) ? [] : names.filter((name) => isNear(label, name));
    return near.sort((a, b) => slips(label, a) - slips(label, b))[0];
  });
}

const lettersOf = (text: string) => labelKey(text).replace(/[^\p{L}\p{N}]/gu, "") || text;
const slips = (label: string, name: string) => editDistance(lettersOf(label), lettersOf(name));

function resembles(label: string, name: string): boolean {
  const { length } = lettersOf(name);
  return slips(label, name) <= (length >= 8 ? 2 : length >= 4 ? 1 : 0) || holds(label, name);
}

/** As whole words: "status: invalid" holds "invalid", but "invalidation" and "not invalid" do not. */
function holds(label: string, name: string): boolean {
  const words = label.match(/[\p{L}\p{N}]+/gu) ?? [];
  const startsWithName = (rest: string[]) =>
    rest.some((_, last) => lettersOf(rest.slice(0, last + 1).join("")) === lettersOf(name));
  return words.some((_, first) => !NEGATION.test(words[first - 1] ?? "") && startsWithName(words.slice(first)));
}
