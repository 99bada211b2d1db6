// The open pull requests that are not drafts, each with whose turn it is.
import { DAY, type Seconds } from "../support/time.js";
import { isStandIn } from "../ledger/records.js";
import { dayReader } from "../support/time-zones.js";
import { formatDay } from "../support/calendar.js";
import type { ScoringContext } from "../report/context.js";
import { pullRefOf } from "../credits/game.js";
import type { PlayerKey } from "../people/people.js";
import type { Course } from "./review-timeline.js";
import type { WaitOf } from "./figures.js";
import { isReviewersTurn, type Waiting } from "./flow.js";
import { type ReviewersOf, Suggester } from "./suggestions.js";
import { pendingRequests, turnOf } from "./turns.js";
import type { WorkingTime } from "./working-time.js";

const STALE_AFTER = 30 * DAY;

export interface Moment {
  readonly now: Seconds;
  readonly target: Seconds;
  readonly waitOf: WaitOf;
  readonly workingTime: WorkingTime;
}

export function queueOf(
  context: ScoringContext,
  courses: readonly Course[],
  reviewersOf: ReviewersOf,
  moment: Moment,
): Waiting[] {
  const { players, rules } = context;
  const dayOf = dayReader(rules.timezone);
  const keysOf = (ids: readonly (number | null)[]) => ids.flatMap((id) => players.withAccount(id) ?? []);
  const shown = (key: PlayerKey | undefined) =>
    key === undefined || rules.teamsOnly ? null : (players.all.get(key) ?? null);
  const entries = courses
    .filter(({ pull }) => pull.closedAt === null && pull.mergedAt === null && !pull.isDraft)
    .map((course) => {
      const requests = pendingRequests(course.pull);
      const unnamedReviewers = requests.filter(isStandIn).length;
      return { ...standingOf(course, moment), course, asked: keysOf(requests).sort(), unnamedReviewers };
    })
    // An order that time does not change keeps each suggestion steady from run to run.
    .sort((a, b) => Number(a.stale) - Number(b.stale) || a.since - b.since || byNumber(a.course, b.course));
  const suggester = new Suggester(
    reviewersOf,
    entries.flatMap(({ asked, stale }) => (stale ? [] : asked)),
    moment.now,
  );
  const ruled = context.rulings && new Map(context.rulings.suggestions);
  const queue = entries.flatMap(({ course: { pull, reviews }, asked, since, ...standing }) => {
    const author = players.withAccount(pull.author);
    const reviewers = keysOf(reviews.map((review) => review.author).reverse());
    const needsReviewer = isReviewersTurn(standing.turn) && asked.length + standing.unnamedReviewers === 0;
    // Suggestions are spread over the whole queue, so that a slice shows the same ones.
    const reference = pullRefOf(pull, context);
    const need = { repository: pull.repository, author, reviewers };
    const suggested = ruled
      ? ruled.get(`${reference.repository}#${pull.number}`)
      : needsReviewer
        ? suggester.suggest(need)
        : undefined;
    if (!context.covers(pull, author)) return [];
    return {
      ...reference,
      ...standing,
      title: pull.title || null,
      author: shown(author),
      since: formatDay(dayOf(since)),
      reviewers: asked.flatMap((key) => shown(key) ?? []),
      unnamedReviewers: rules.teamsOnly ? 0 : standing.unnamedReviewers,
      suggested: shown(suggested),
    };
  });
  return queue.sort(
    (a, b) => Number(a.stale) - Number(b.stale) || Number(b.overdue) - Number(a.overdue) || b.waited - a.waited,
  );
}

const byNumber = ({ pull: a }: Course, { pull: b }: Course) => a.repository - b.repository || a.number - b.number;

function standingOf(course: Course, { now, target, waitOf, workingTime }: Moment) {
  const { turn, since } = turnOf(course);
  const waited = turn === "first-review" ? waitOf(course) : workingTime(since, now);
  return { turn, since, waited, overdue: isReviewersTurn(turn) && waited > target, stale: now - since > STALE_AFTER };
}
