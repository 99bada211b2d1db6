// What people did on the pull requests that the rules do not exclude, whether or not it has earned anything yet.
import { memoize } from "es-toolkit";
import { daysInGame } from "../../config/rules.js";
import { isSomeoneElse } from "../../credits/acceptance.js";
import { excluder, labelPicker } from "../../credits/eligibility.js";
import { isMergedLabel } from "../../credits/reading.js";
import { isTyped } from "../../credits/typed-reviews.js";
import { pullsOf } from "../../ledger/ledger.js";
import type { Actor, PullRecord, Review } from "../../ledger/records.js";
import { isWithin } from "../../support/calendar.js";
import { groupBy } from "../../support/group-by.js";
import { dayReader } from "../../support/time-zones.js";
import type { Seconds } from "../../support/time.js";
import type { FilteredGame } from "../filtered-game.js";
import type { Action } from "./finding.js";
import type { ReviewOf } from "./rings.js";

/** Each list is oldest first. */
export interface Actions {
  readonly openings: readonly Action[];
  /** Each is its pull request's author's, whoever merged it. */
  readonly merges: readonly Action[];
  readonly reviews: readonly ReviewOf[];
  readonly approvals: readonly Action[];
  /** Reviews that rest on nothing but comments which were edited after the close, when no review counts any more. */
  readonly editedReviews: readonly Action[];
  /** An author's own, of a label that earns them points and is still on. */
  readonly labelings: readonly Action[];
}

export function actionsIn(game: FilteredGame): Actions {
  const { ledger, repositories, people, rules, filter } = game;
  const pulls = repositories
    .filter(({ id }) => id === (filter.repository?.id ?? id))
    .flatMap((repository) => {
      const exclusionOf = excluder(game, repository);
      return pullsOf(ledger, repository.id).filter((pull) => !exclusionOf(pull));
    });
  const isInPeriod = periodFilter(game);
  const collect = (happenings: (pull: PullRecord) => readonly (readonly [Actor, Seconds])[]): Action[] =>
    pulls
      .flatMap((pull) => happenings(pull).map(([actor, at]) => ({ player: people.withAccount(actor) ?? "", pull, at })))
      .filter((action) => action.player !== "" && isInPeriod(action))
      .sort((a, b) => a.at - b.at);
  const firstReviews = (pull: PullRecord, fits: (review: Review) => boolean) =>
    [
      ...groupBy(
        pull.reviews.filter((review) => fits(review) && isSomeoneElse(review.author, pull, rules)),
        ({ author }) => author,
      ),
    ].map(([author, own]) => [author, Math.min(...own.map(({ submittedAt }) => submittedAt))] as const);
  const isScoring = scoringLabelTest(game);
  return {
    openings: collect(({ author, createdAt }) => [[author, createdAt]]),
    merges: collect(({ author, mergedAt }) => (mergedAt === null ? [] : [[author, mergedAt]])),
    reviews: collect((pull) => firstReviews(pull, () => true)).flatMap((action) => {
      const author = people.withAccount(action.pull.author);
      return author === undefined ? [] : { ...action, author };
    }),
    approvals: collect((pull) => firstReviews(pull, ({ verdict }) => verdict === "approved")),
    editedReviews: collect((pull) => {
      const closedAt = pull.closedAt ?? Infinity;
      const inTime = (review: Review) => review.submittedAt <= closedAt;
      const isEdited = (review: Review) => isTyped(review) && review.body.editedAt > closedAt;
      const hasSoundReview = (actor: Actor) =>
        pull.reviews.some((review) => review.author === actor && inTime(review) && !isEdited(review));
      return firstReviews(pull, (review) => inTime(review) && isEdited(review) && !hasSoundReview(review.author));
    }),
    labelings: collect(({ author, labels, timeline }) =>
      labels.filter(isScoring).flatMap((name) => {
        const last = timeline.events.findLast(({ kind, label }) => kind === "labeled" && label === name);
        return last?.person === author ? [[author, last.at] as const] : [];
      }),
    ),
  };
}

/** A season also takes what is done after its end to a pull request that was opened in it. */
function periodFilter({ rules, period }: FilteredGame): (action: Action) => boolean {
  const dayOf = dayReader(rules.timezone);
  const days = daysInGame(period, rules);
  const isIn = (at: Seconds) => isWithin(dayOf(at), days);
  return ({ at, pull }) => isIn(at) || (period.season !== undefined && isIn(pull.createdAt));
}

function scoringLabelTest({ rules, filters }: FilteredGame): (label: string) => boolean {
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
