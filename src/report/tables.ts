// The figures by period, by week, by repository and by team.
import { groupBy } from "../support/group-by.js";
import { ALL_TIME, formatDay, monthOf, type DayRange, weekOf, weeksUpTo } from "../support/calendar.js";
import type { ScoringContext } from "./context.js";
import { firstDayOf } from "../config/rules.js";
import { figuresOf, type Measured, narrowed, type Sample, type WaitOf } from "../flow/figures.js";
import type { Flow } from "../flow/flow.js";
import { targetOf } from "../config/flow-rules.js";

const WEEKS = 26;

type Tables = Pick<Flow, "periods" | "focus" | "repositories" | "teams" | "weeks">;
type Group = readonly [name: string, sample: Sample];

interface Row extends Measured {
  readonly name: string;
  readonly period: DayRange;
}

export function tablesOf(context: ScoringContext, everything: Sample): (waitOf: WaitOf) => Tables {
  const { rules, today, slice } = context;
  const firstDay = firstDayOf(rules);
  const recent = narrowed(everything, { from: today - 7 * WEEKS, to: Infinity });
  const rowOf = (name: string, period: DayRange, sample = recent): Row => {
    const counted = { from: Math.max(period.from, firstDay), to: period.to };
    return { name, period, ...figuresOf(sample, counted, targetOf(rules.flow)) };
  };
  const whole = rowOf(slice.period?.id ?? "all-time", slice.period ?? ALL_TIME, everything);
  const months = [rowOf("month", monthOf(today)), rowOf("last-month", monthOf(monthOf(today).from - 1))];
  const weekRow = (name: string, day: number) => rowOf(name, weekOf(day, rules.weekStart));
  const periods = slice.period ? [whole] : [weekRow("week", today), weekRow("last-week", today - 7), ...months, whole];
  const focus = periods.find((row) => months.includes(row) && row.settled.reviewed > 0) ?? whole;
  const weeks = weeksUpTo(today, WEEKS, rules.weekStart).map((week) => rowOf(formatDay(week.from), week));
  // In the order of their names, since speed is never ranked.
  const breakdown = (groupsIn: (context: ScoringContext, sample: Sample) => Group[]) =>
    groupsIn(context, focus === whole ? everything : recent)
      .map(([name, sample]) => rowOf(name, focus.period, sample))
      .filter(({ settled }) => settled.ready + settled.merged > 0)
      .sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1));
  const repositories = context.repositories.length > 1 && !slice.repository ? breakdown(byRepository) : [];
  const teams = context.teams.length > 1 ? breakdown(byTeam) : [];
  return (waitOf) => {
    const named = ({ name, at }: Row) => ({ name, figures: at(waitOf) });
    return {
      periods: periods.map(named),
      focus: named(focus),
      weeks: weeks.map(named),
      repositories: repositories.map(named),
      teams: teams.map(named),
    };
  };
}

function byRepository({ repositories }: ScoringContext, { courses, credits }: Sample): Group[] {
  const coursesIn = groupBy(courses, ({ pull }) => pull.repository);
  const creditsIn = groupBy(credits, ({ pull }) => pull?.repository);
  return repositories.map(({ id, name }) => [
    name,
    { courses: coursesIn.get(id) ?? [], credits: creditsIn.get(id) ?? [] },
  ]);
}

/** A team's pull requests and reviews are its members'. */
function byTeam({ teams, players }: ScoringContext, { courses, credits }: Sample): Group[] {
  const coursesBy = groupBy(courses, ({ pull }) => players.withAccount(pull.author));
  const creditsOf = groupBy(credits, ({ player }) => player);
  return teams.map(({ name, members }) => {
    const keys = [...members];
    const sample = {
      courses: keys.flatMap((key) => coursesBy.get(key) ?? []),
      credits: keys.flatMap((key) => creditsOf.get(key) ?? []),
    };
    return [name, sample];
  });
}
