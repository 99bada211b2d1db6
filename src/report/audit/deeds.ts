// What people did on the pull requests that the rules do not exclude, whether or not it has earned anything yet.
import { groupBy } from "../../support/group-by.js";
import { memoize } from "../../support/memoize.js";
import { pullsOf } from "../../ledger/ledger.js";
import type { Seconds } from "../../support/time.js";
import type { Actor, PullRecord, Review } from "../../ledger/records.js";
import { isSomeoneElse } from "../../credits/acceptance.js";
import { dayReader } from "../../support/time-zones.js";
import { ALL_TIME, isWithin } from "../../support/calendar.js";
import type { ScoringContext } from "../context.js";
import { excluder, labelPicker } from "../../credits/eligibility.js";
import { isMergedLabel } from "../../credits/reading.js";
import { firstDayOf } from "../../config/rules.js";
import type { Deed } from "./finding.js";
import type { ReviewOf } from "./rings.js";

/** Each list is oldest first. */
export interface Deeds {
  readonly openings: readonly Deed[];
  /** Each is its pull request's author's, whoever merged it. */
  readonly merges: readonly Deed[];
  readonly reviews: readonly ReviewOf[];
  readonly approvals: readonly Deed[];
  /** An author's own, of a label that earns them points and is still on. */
  readonly labelings: readonly Deed[];
}

export function deedsIn(context: ScoringContext): Deeds {
  const { ledger, repositories, players, rules, slice } = context;
  const pulls = repositories
    .filter(({ id }) => id === (slice.repository?.id ?? id))
    .flatMap((repository) => {
      const exclusionOf = excluder(context, repository);
      return pullsOf(ledger, repository.id).filter((pull) => !exclusionOf(pull));
    });
  const isInPeriod = periodFilter(context);
  const collect = (happenings: (pull: PullRecord) => readonly (readonly [Actor, Seconds])[]): Deed[] =>
    pulls
      .flatMap((pull) =>
        happenings(pull).map(([actor, at]) => ({ player: players.withAccount(actor) ?? "", pull, at })),
      )
      .filter((deed) => deed.player !== "" && isInPeriod(deed))
      .sort((a, b) => a.at - b.at);
  const firstReviews = (pull: PullRecord, fits: (review: Review) => boolean) =>
    [
      ...groupBy(
        pull.reviews.filter((review) => fits(review) && isSomeoneElse(review.author, pull, rules)),
        ({ author }) => author,
      ),
    ].map(([author, own]) => [author, Math.min(...own.map(({ submittedAt }) => submittedAt))] as const);
  const isScoring = scoringLabelTest(context);
  return {
    openings: collect(({ author, createdAt }) => [[author, createdAt]]),
    merges: collect(({ author, mergedAt }) => (mergedAt === null ? [] : [[author, mergedAt]])),
    reviews: collect((pull) => firstReviews(pull, () => true)).flatMap((deed) => {
      const author = players.withAccount(deed.pull.author);
      return author === undefined ? [] : { ...deed, author };
    }),
    approvals: collect((pull) => firstReviews(pull, ({ verdict }) => verdict === "approved")),
    labelings: collect(({ author, labels, timeline }) =>
      labels.filter(isScoring).flatMap((name) => {
        const last = timeline.events.findLast(({ kind, label }) => kind === "labeled" && label === name);
        return last?.person === author ? [[author, last.at] as const] : [];
      }),
    ),
  };
}

/** A season also takes what is done after its end to a pull request that was opened in it. */
function periodFilter({ rules, slice: { period } }: ScoringContext): (deed: Deed) => boolean {
  const dayOf = dayReader(rules.timezone);
  const firstDay = firstDayOf(rules);
  const isIn = (at: Seconds) => dayOf(at) >= firstDay && isWithin(dayOf(at), period ?? ALL_TIME);
  return ({ at, pull }) => isIn(at) || (period?.season !== undefined && isIn(pull.createdAt));
}

function scoringLabelTest({ rules, filters }: ScoringContext): (label: string) => boolean {
  const bestLabel = labelPicker(rules);
  const paying = rules.scoreTypes.flatMap(({ id, weight }) => (weight > 0 ? (filters.scoreLabels.get(id) ?? []) : []));
  const lists = [filters.onlyLabels, ...paying];
  return memoize(
    (label: string) =>
      (bestLabel([label])?.points ?? 0) > 0 ||
      isMergedLabel(label, rules) ||
      lists.some(({ isWanted }) => isWanted(label)),
  );
}
