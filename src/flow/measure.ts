// The review flow of a game. What does not depend on the time is worked out once, and can then be shown for any moment.
import { groupBy } from "../group-by.js";
import { pullsOf } from "../model/ledger.js";
import { HOUR, type PullRecord, type Seconds, type Trigger } from "../model/records.js";
import { dayReader, formatDay, monthOf, parseDay, type Period, weekOf } from "../scoring/calendar.js";
import type { ScoringContext } from "../scoring/context.js";
import { excluder } from "../scoring/eligibility.js";
import { pullRefOf } from "../scoring/game.js";
import { type Course, courseOf, waitOf } from "./course.js";
import { figuresOf, narrowed, type Sample } from "./figures.js";
import type { Figures, Flow, NamedFigures, PeriodId } from "./flow.js";
import { type Moment, queueOf } from "./queue.js";
import { workingTimeOf } from "./working-time.js";

const WEEKS = 26;

export function flowMeter(context: ScoringContext, trigger: Trigger | undefined): (now: Seconds) => Flow {
  const { rules, today } = context;
  const workingTime = workingTimeOf(rules);
  const dayOf = dayReader(rules.timezone);
  const { read, unread } = coveredPulls(context);
  const everything = {
    courses: read.map((pull) => courseOf(pull, workingTime, dayOf)),
    credits: context.counted.filter(({ kind }) => kind === "reviewed"),
  };
  const weeks = Array.from({ length: WEEKS }, (_, index) => weekOf(today - 7 * (WEEKS - 1 - index)));
  const recent = narrowed(everything, { from: today - 7 * WEEKS, to: Infinity });
  const periods = periodsAround(today);
  const firstDay = rules.since === null ? -Infinity : parseDay(rules.since);
  return (now) => {
    const moment: Moment = {
      now,
      workingTime,
      target: rules.flow.targetHours * HOUR,
      waitOf: (course) => waitOf(course, now, workingTime),
    };
    const measure = (sample: Sample, { from, to }: Period) =>
      figuresOf(sample, { from: Math.max(from, firstDay), to }, moment);
    const named = (name: PeriodId) => ({
      name,
      figures: measure(name === "all-time" ? everything : recent, periods[name]),
    });
    const allTime = named("all-time");
    const months = [named("month"), named("last-month")];
    const focus = months.find(({ figures }) => figures.reviewed > 0) ?? allTime;
    const waiting = queueOf(context, everything, moment);
    return {
      complete: context.complete && unread.length === 0,
      unread: { all: unread.length, open: unread.filter(({ closedAt }) => closedAt === null).length },
      periods: [named("week"), named("last-week"), ...months, allTime],
      focus,
      ...breakdown(context, focus === allTime ? everything : recent, (sample) => measure(sample, periods[focus.name])),
      weeks: weeks.map((week) => ({ name: formatDay(week.from), figures: measure(recent, week) })),
      waiting,
      subject: trigger ? subjectOf(trigger, everything.courses, waiting, context) : null,
    };
  };
}

const periodsAround = (today: number): Record<PeriodId, Period> => ({
  week: weekOf(today),
  "last-week": weekOf(today - 7),
  month: monthOf(today),
  "last-month": monthOf(monthOf(today).from - 1),
  "all-time": { from: -Infinity, to: Infinity },
});

/** Those that a player opened, and that the rules do not exclude. */
function coveredPulls(context: ScoringContext): { read: PullRecord[]; unread: PullRecord[] } {
  const covered = context.repositories.flatMap((repository) => {
    const exclusionOf = excluder(context, repository);
    return pullsOf(context.ledger, repository.id).filter((pull) => pull.author !== null && !exclusionOf(pull));
  });
  // GitHub no longer returns those of a lost repository, so there is nothing to wait for.
  const lost = new Set(context.repositories.filter((each) => each.lost).map(({ id }) => id));
  const isUnread = ({ timeline, repository }: PullRecord) => timeline.readTo === "unread" && !lost.has(repository);
  return { read: covered.filter((pull) => !isUnread(pull)), unread: covered.filter(isUnread) };
}

/** In the order of their names, since speed is never ranked. A team's pull requests and reviews are its members'. */
function breakdown(context: ScoringContext, { courses, credits }: Sample, measure: (sample: Sample) => Figures) {
  const { repositories, rules, players } = context;
  const rowsFor = <Group extends { name: string }>(
    groups: readonly Group[],
    sampleOf: (group: Group) => Sample,
  ): NamedFigures[] =>
    (groups.length > 1 ? groups : [])
      .map((group) => ({ name: group.name, figures: measure(sampleOf(group)) }))
      .filter(({ figures }) => figures.ready + figures.merged > 0)
      .sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1));
  const coursesIn = groupBy(courses, ({ pull }) => pull.repository);
  const creditsIn = groupBy(credits, ({ pull }) => pull?.repository);
  const coursesBy = groupBy(courses, ({ pull }) => players.withAccount(pull.author));
  const creditsOf = groupBy(credits, ({ player }) => player);
  return {
    repositories: rowsFor(repositories, ({ id }) => ({
      courses: coursesIn.get(id) ?? [],
      credits: creditsIn.get(id) ?? [],
    })),
    teams: rowsFor(rules.teams, ({ members }) => {
      const keys = [...new Set(members.map(players.named))];
      return {
        courses: keys.flatMap((key) => coursesBy.get(key) ?? []),
        credits: keys.flatMap((key) => creditsOf.get(key) ?? []),
      };
    }),
  };
}

function subjectOf(
  trigger: Trigger,
  courses: readonly Course[],
  waiting: Flow["waiting"],
  context: ScoringContext,
): Flow["subject"] {
  const course = courses.find(({ pull }) => pull.repository === trigger.repository && pull.number === trigger.number);
  if (!course) return null;
  const { pull, reviews, finalWait } = course;
  const ref = pullRefOf(pull, context);
  const status = pull.mergedAt !== null ? "merged" : pull.closedAt !== null ? "closed" : "draft";
  const queued = waiting.find(({ repository, number }) => repository === ref.repository && number === ref.number);
  return queued ?? { ...ref, status, wait: reviews.length > 0 ? finalWait : null };
}
