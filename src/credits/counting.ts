// The counting rules: records in, activities out, each counted or not. docs/counting.md gives the reasons.
import { firstDayOf, type Rules } from "../config/rules.js";
import type { ScoreType } from "../config/score-types.js";
import type { ActivityKind } from "../ledger/kinds.js";
import { pullsOf } from "../ledger/ledger.js";
import { COPILOT } from "../ledger/logins.js";
import type { Actor, PullRecord, Review } from "../ledger/records.js";
import { groupBy } from "../support/group-by.js";
import { dayReader } from "../support/time-zones.js";
import type { Seconds } from "../support/time.js";
import { accepter } from "./acceptance.js";
import { type Activity, isCounted, type UncountedReason } from "./activity.js";
import { coAuthorsOf, isAuthor } from "./agents.js";
import { excluder, type Exclusion, labelPicker, paysOn } from "./eligibility.js";
import type { Game } from "./game.js";
import { givenActivities } from "./given.js";
import { issueActivities } from "./issues.js";
import { applyLimits } from "./limits.js";
import { isTyped } from "./typed-reviews.js";

/** Something that happened on a pull request, before it is given a player and a day. */
interface Occurrence {
  readonly kind: ActivityKind;
  readonly at: Seconds;
  readonly actor: Actor;
  readonly review?: Review;
  readonly exclusion?: Exclusion | undefined;
}

const because = (reason: UncountedReason): Exclusion => ({ reason, note: null });

export function countActivities(game: Game): Activity[] {
  const { repositories, ledger, rules } = game;
  const typesFor = typePicker(game);
  const activityOf = activityMaker(game, typesFor);
  const bestLabel = labelPicker(rules);
  const isAccepted = accepter(game);
  const activities = [...givenActivities(game), ...issueActivities(game)];
  for (const repository of repositories) {
    const exclusionOf = excluder(game, repository);
    for (const pull of pullsOf(ledger, repository.id)) {
      const exclusion = exclusionOf(pull) ?? (isAccepted(pull) ? undefined : because("not-accepted"));
      for (const occurrence of occurrencesOn(pull, exclusion, rules)) {
        const activity = activityOf(pull, occurrence);
        if (!activity) continue;
        activities.push(activity);
        const label = activity.kind === "merged" && isCounted(activity) ? bestLabel(pull.labels) : undefined;
        if (!label?.points) continue;
        const types = typesFor("labeled", pull);
        activities.push({ ...activity, kind: "labeled", types, amount: label.points, note: label.name });
      }
    }
  }
  return applyLimits(activities, rules);
}

type TypePicker = (kind: ActivityKind, pull: PullRecord) => readonly ScoreType[];

function typePicker({ rules, filters }: Game): TypePicker {
  const byKind = groupBy(rules.scoreTypes, ({ on }) => on);
  return (kind, { labels }) => {
    const types = byKind.get(kind) ?? [];
    return filters.scoreLabels.size === 0 ? types : types.filter((type) => paysOn(type, labels, filters));
  };
}

/** An occurrence becomes an activity only if a player did it and some score type pays for it. */
function activityMaker({ rules, people }: Game, typesFor: TypePicker) {
  const dayOf = dayReader(rules.timezone);
  const firstDay = firstDayOf(rules);
  return (pull: PullRecord, { kind, at, actor, review, exclusion }: Occurrence): Activity | undefined => {
    const player = people.withAccount(actor);
    const types = typesFor(kind, pull);
    if (player === undefined || types.length === 0) return undefined;
    const day = dayOf(at);
    const uncountedReason = exclusion?.reason ?? (day < firstDay ? "before-since" : null);
    const note = exclusion?.note ?? null;
    const [reviewId, typed] = [review?.id ?? null, review && isTyped(review)];
    return { player, kind, types, amount: 1, at, day, pull, reviewId, isTyped: typed, note, uncountedReason };
  };
}

function occurrencesOn(pull: PullRecord, exclusion: Exclusion | undefined, rules: Rules): Occurrence[] {
  const { author, createdAt, closedAt, mergedAt } = pull;
  const abandonment = closedAt !== null && mergedAt === null ? because("closed-unmerged") : undefined;
  const occurrences: Occurrence[] = [
    {
      kind: "opened",
      at: createdAt,
      actor: author,
      exclusion: exclusion?.reason === "not-accepted" ? (abandonment ?? exclusion) : (exclusion ?? abandonment),
    },
  ];
  if (mergedAt !== null) {
    occurrences.push({ kind: "merged", at: mergedAt, actor: author, exclusion });
    for (const actor of coAuthorsOf(pull, rules))
      occurrences.push({ kind: "co-authored", at: mergedAt, actor, exclusion });
  }
  const paysFeedback = rules.scoreTypes.some(({ on }) => on === "feedback");
  // A review gets its id when it is begun, so ids are not always in order of submission.
  const reviews = pull.reviews.toSorted((a, b) => a.submittedAt - b.submittedAt);
  for (const own of groupBy(reviews, ({ author }) => author).values()) {
    occurrences.push(...reviewOccurrences(pull, own, selfReview(pull, own[0], rules) ?? exclusion, paysFeedback));
  }
  return occurrences;
}

const ofReview = (kind: ActivityKind, review: Review, exclusion?: Exclusion): Occurrence => {
  return { kind, at: review.submittedAt, actor: review.author, review, exclusion };
};

/** `reviews` are one person's, oldest first. Of those that add nothing, only the last is reported. */
function reviewOccurrences(
  pull: PullRecord,
  reviews: [Review, ...Review[]],
  exclusion: Exclusion | undefined,
  paysFeedback: boolean,
): Occurrence[] {
  const [first] = reviews;
  const firstExclusion = exclusion ?? lateness(pull, first);
  if (firstExclusion) return [ofReview("reviewed", first, firstExclusion)];
  const approval = reviews.find((review) => review.verdict === "approved" && !lateness(pull, review));
  const feedback = paysFeedback
    ? reviews.find((review) => givesFeedback(review) && !lateness(pull, review))
    : undefined;
  const dismissed = approval ? undefined : reviews.findLast(({ verdict }) => verdict === "dismissed");
  const extra = reviews.findLast((review) => ![first, approval, feedback, dismissed].includes(review));
  return [
    ofReview("reviewed", first),
    approval && ofReview("approved", approval),
    feedback && ofReview("feedback", feedback),
    dismissed && ofReview("reviewed", dismissed, because("dismissed")),
    extra && ofReview("reviewed", extra, lateness(pull, extra) ?? because("already-reviewed")),
  ].filter((each) => each !== undefined);
}

export const givesFeedback = ({ verdict, inlineComments }: Review): boolean =>
  verdict === "changes_requested" || inlineComments > 0;

function lateness({ closedAt, mergedAt }: PullRecord, { submittedAt }: Review): Exclusion | undefined {
  return submittedAt > (closedAt ?? mergedAt ?? Infinity) ? because("after-close") : undefined;
}

function selfReview(pull: PullRecord, { author }: Review, rules: Rules): Exclusion | undefined {
  if (author === pull.author) return because("own-pull");
  if (!isAuthor(author, pull, rules)) return undefined;
  return { reason: "own-agent-pull", note: COPILOT.test(pull.bot ?? "") ? "Copilot" : pull.bot };
}
