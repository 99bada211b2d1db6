// The counting rules: records in, activities out, each counted or not. docs/counting.md gives the reasons.
import { groupBy } from "../group-by.js";
import { pullsOf } from "../model/ledger.js";
import { COPILOT } from "../model/logins.js";
import { DAY, type PullRecord, type Review, type Seconds } from "../model/records.js";
import { type Activity, isCounted } from "./activity.js";
import { type Day, dayReader, parseDay } from "./calendar.js";
import { excluder, type Exclusion, labelPicker } from "./eligibility.js";
import type { Game } from "./game.js";
import type { Players } from "./players.js";
import type { Award, Rules } from "./rules.js";
import type { ActivityKind } from "./score-types.js";
import type { UncountedReason } from "./standings.js";

/** Something that happened on a pull request, before it is given a player and a day. */
interface Occurrence {
  readonly kind: ActivityKind;
  readonly at: Seconds;
  /** Without one, it is the pull request's author's. */
  readonly review?: Review;
  readonly exclusion?: Exclusion | undefined;
}

const because = (reason: UncountedReason): Exclusion => ({ reason, note: null });

export function countActivities(game: Game, players: Players): Activity[] {
  const { repositories, ledger, rules } = game;
  const activitiesOn = pullCounter(rules, players);
  const onPulls = repositories.flatMap((repository) => {
    const exclusionOf = excluder(game, repository);
    return pullsOf(ledger, repository.id).flatMap((pull) => activitiesOn(pull, exclusionOf(pull)));
  });
  return [...onPulls, ...rules.awards.map((award) => awardActivity(award, rules, players))];
}

const firstDayOf = ({ since }: Rules): Day => (since === null ? -Infinity : parseDay(since));

function pullCounter(rules: Rules, players: Players) {
  const dayOf = dayReader(rules.timezone);
  const firstDay = firstDayOf(rules);
  const bestLabel = labelPicker(rules);
  return (pull: PullRecord, pullExclusion: Exclusion | undefined): Activity[] =>
    occurrencesOn(pull, pullExclusion).flatMap(({ kind, at, review, exclusion }) => {
      const player = players.withAccount((review ?? pull).author);
      if (player === undefined) return [];
      const day = dayOf(at);
      const uncountedReason = exclusion?.reason ?? (day < firstDay ? "before-since" : null);
      const note = exclusion?.note ?? null;
      const activity = { player, kind, amount: 1, at, day, pull, reviewId: review?.id ?? null, note, uncountedReason };
      const label = kind === "merged" && isCounted(activity) ? bestLabel(pull.labels) : undefined;
      if (!label?.points) return [activity];
      return [activity, { ...activity, kind: "labeled", amount: label.points, note: label.name }];
    });
}

function occurrencesOn(pull: PullRecord, exclusion: Exclusion | undefined): Occurrence[] {
  const { createdAt, closedAt, mergedAt } = pull;
  const abandonment = closedAt !== null && mergedAt === null ? because("closed-unmerged") : undefined;
  const opening: Occurrence = { kind: "opened", at: createdAt, exclusion: exclusion ?? abandonment };
  const merge: Occurrence[] = mergedAt === null ? [] : [{ kind: "merged", at: mergedAt, exclusion }];
  // A review gets its id when it is begun, so ids are not always in order of submission.
  const reviews = pull.reviews.toSorted((a, b) => a.submittedAt - b.submittedAt);
  const byReviewer = [...groupBy(reviews, ({ author }) => author).values()];
  return [opening, ...merge, ...byReviewer.flatMap((own) => reviewOccurrences(pull, own, exclusion))];
}

/** `reviews` are one person's, oldest first. Of those that add nothing, only the last is reported. */
function reviewOccurrences(
  pull: PullRecord,
  reviews: [Review, ...Review[]],
  exclusion: Exclusion | undefined,
): Occurrence[] {
  const [first] = reviews;
  const listOf = (kind: ActivityKind, review: Review | undefined, exclusion?: Exclusion): Occurrence[] =>
    review ? [{ kind, at: review.submittedAt, review, exclusion }] : [];
  const firstExclusion = selfReview(pull, first) ?? exclusion ?? lateness(pull, first);
  if (firstExclusion) return listOf("reviewed", first, firstExclusion);
  const approval = reviews.find((review) => review.verdict === "approved" && !lateness(pull, review));
  const dismissed = approval ? undefined : reviews.findLast(({ verdict }) => verdict === "dismissed");
  const extra = reviews.findLast((review) => ![first, approval, dismissed].includes(review));
  return [
    ...listOf("reviewed", first),
    ...listOf("approved", approval),
    ...listOf("reviewed", dismissed, because("dismissed")),
    ...listOf("reviewed", extra, (extra && lateness(pull, extra)) ?? because("already-reviewed")),
  ];
}

function lateness({ closedAt, mergedAt }: PullRecord, { submittedAt }: Review): Exclusion | undefined {
  return submittedAt > (closedAt ?? mergedAt ?? Infinity) ? because("after-close") : undefined;
}

function selfReview(pull: PullRecord, { author }: Review): Exclusion | undefined {
  if (author === pull.author) return because("own-pull");
  return author !== null && pull.assignees.includes(author) && COPILOT.test(pull.bot ?? "")
    ? because("own-copilot-pull")
    : undefined;
}

function awardActivity({ player, points, date, reason }: Award, rules: Rules, players: Players): Activity {
  const day = parseDay(date);
  return {
    player: players.named(player),
    kind: "awarded",
    amount: points,
    at: day * DAY,
    day,
    pull: null,
    reviewId: null,
    note: reason,
    uncountedReason: day < firstDayOf(rules) ? "before-since" : null,
  };
}
