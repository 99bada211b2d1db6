// The slice that a person means by what they typed.
import { PodiumError } from "../support/errors.js";
import { dayReader } from "../support/time-zones.js";
import { ALL_TIME, type Day, isDay, monthOf, parseDay, type DayRange, weekOf } from "../support/calendar.js";
import { answersTo, type Game } from "../credits/game.js";
import { periodOf, type Rules } from "../config/rules.js";
import type { NamedPeriod, Slice } from "./slice.js";

const MOST_CHOICES = 20;

export function sliceOf(game: Game, { period, repository, team }: { [Key in keyof Slice]: string | undefined }): Slice {
  return {
    period: period === undefined ? undefined : periodNamed(period, game),
    repository: repository === undefined ? undefined : repositoryNamed(repository, game),
    team: team === undefined ? undefined : teamNamed(team, game.rules),
  };
}

/** The period of each board that has one, by the board's id. */
function boardPeriods(today: Day, { weekStart, seasons }: Rules): [id: string, period: DayRange][] {
  return [
    ["all-time", ALL_TIME],
    ["month", monthOf(today)],
    ["last-month", monthOf(monthOf(today).from - 1)],
    ["week", weekOf(today, weekStart)],
    ["last-week", weekOf(today - 7, weekStart)],
    ...seasons.map((season): [string, DayRange] => [`season:${season.name}`, periodOf(season)]),
  ];
}

function periodNamed(typed: string, { rules, now }: Game): NamedPeriod {
  const boards = boardPeriods(dayReader(rules.timezone)(now), rules);
  const text = typed.trim().toLowerCase();
  const period = boards.find(([id]) => id.toLowerCase() === text)?.[1] ?? rangeIn(text);
  if (!period) {
    const examples = ["2026", "2026-Q1", "2026-03", "2026-01-10..2026-02-09", ...boards.map(([id]) => id)];
    throw new PodiumError(`${JSON.stringify(typed)} is no period. Write one such as ${choices(examples)}.`);
  }
  if (period.to < period.from) throw new PodiumError(`The period ${typed} ends before it starts. Swap the dates.`);
  return { ...period, id: typed, season: rules.seasons.find(({ name }) => `season:${name}`.toLowerCase() === text) };
}

/** One span of the calendar, or all from the start of one to the end of another. */
function rangeIn(text: string): DayRange | undefined {
  const spans = text.split("..").map((part) => spanIn(part.trim()));
  const [first, last] = [spans[0], spans.at(-1)];
  return first && last && spans.length <= 2 ? { from: first.from, to: last.to } : undefined;
}

function spanIn(text: string): DayRange | undefined {
  if (isDay(text)) return { from: parseDay(text), to: parseDay(text) };
  const [, year, quarter, month] = /^(\d{4})(?:-?q([1-4])|-(0[1-9]|1[0-2]))?$/.exec(text) ?? [];
  if (year === undefined) return undefined;
  const [first, last] = quarter
    ? [3 * Number(quarter) - 2, 3 * Number(quarter)]
    : [Number(month ?? 1), Number(month ?? 12)];
  const firstDayOf = (index: number) => parseDay(`${year}-${String(index).padStart(2, "0")}-01`);
  return { from: firstDayOf(first), to: monthOf(firstDayOf(last)).to };
}

function repositoryNamed(typed: string, { repositories }: Game): Slice["repository"] {
  const found =
    repositories.find(({ name }) => name.toLowerCase() === typed.toLowerCase()) ??
    repositories.find((each) => answersTo(each, typed));
  if (found) return { id: found.id, name: found.name };
  const advice =
    repositories.length > 0 ? `Choose from ${choices(repositories.map(({ name }) => name).sort())}.` : "It has none.";
  throw new PodiumError(`This board has no repository ${JSON.stringify(typed)}. ${advice}`);
}

function teamNamed(typed: string, { teams }: Rules): string {
  const found = teams.find(({ name }) => name.toLowerCase() === typed.trim().toLowerCase());
  if (found) return found.name;
  const advice =
    teams.length > 0
      ? `Choose from ${choices(teams.map(({ name }) => name))}.`
      : 'List it under "teams" in the config.';
  throw new PodiumError(`There is no team ${JSON.stringify(typed)}. ${advice}`);
}

const choices = (names: readonly string[]) =>
  [...names.slice(0, MOST_CHOICES), ...(names.length > MOST_CHOICES ? ["…"] : [])].join(", ");
