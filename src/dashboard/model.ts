// The game as the views need it. It is counted once, and each choice of filters takes its part of that count.
import type { Flow } from "../flow/flow.js";
import { flowMeter, type Population, populationOf, sampleOf } from "../flow/measure.js";
import { showsFlow } from "../render/words/flow.js";
import { type Day, isWithin, monthOf, type DayRange } from "../support/calendar.js";
import { contextOf, type Count, countOf, historyOf, type ScoringContext } from "../report/context.js";
import type { PlayerKey } from "../people/people.js";
import { Scoreboard } from "../report/scoreboard.js";
import { sliceOf } from "../report/parse-slice.js";
import type { NamedPeriod, Slice } from "../report/slice.js";
import type { Query } from "./route.js";
import type { Source } from "./source.js";

/** Keeps the latest result alone, since each can be as large as the game. */
function lastOf<Result>(): (key: unknown, compute: () => Result) => Result {
  let last: { key: string; result: Result } | undefined;
  return (key, compute) => {
    if (last?.key !== JSON.stringify(key)) last = { key: JSON.stringify(key), result: compute() };
    return last.result;
  };
}

export class Model {
  readonly whole: ScoringContext;
  /** From the first credit or `today`, to the last or `today`. */
  readonly days: DayRange;
  readonly #count: Count;
  readonly #lenses = lastOf<Lens>();
  readonly #timeless = lastOf<ScoringContext>();
  #population: Population | undefined;

  constructor(readonly source: Source) {
    this.#count = countOf(source.game);
    this.whole = contextOf(source.game, this.#count);
    const { counted, today } = this.whole;
    const days = counted.map(({ day }) => day);
    this.days = {
      from: days.reduce((a, b) => Math.min(a, b), today),
      to: days.reduce((a, b) => Math.max(a, b), today),
    };
  }

  get showsFlow(): boolean {
    return showsFlow(this.whole);
  }

  get population(): Population {
    return (this.#population ??= populationOf(this.whole));
  }

  /** The one that leads the summary too. */
  get usualPeriod(): string {
    const { rules, today, counted } = this.whole;
    const hasCredit = (day: Day) => {
      const month = monthOf(day);
      return counted.some((activity) => isWithin(activity.day, month));
    };
    if (rules.featured !== null) return `season:${rules.featured}`;
    return hasCredit(today) ? "month" : hasCredit(monthOf(today).from - 1) ? "last-month" : "all-time";
  }

  /** Throws a PodiumError for a filter that names nothing. An empty one stands for all. */
  lens(query: Query, usualPeriod: string): Lens {
    const { game, filters } = this.source;
    const { repository = query.repository, team = query.team } = filters;
    const typed = { period: query.period || usualPeriod, repository: repository || undefined, team: team || undefined };
    return this.#lenses(typed, () => {
      const { period, ...place } = sliceOf(game, typed);
      const timeless = this.#timeless(place, () =>
        (place.repository ?? place.team) === undefined ? this.whole : this.contextFor(place),
      );
      return new Lens(this, period as NamedPeriod, timeless);
    });
  }

  isNewcomer(player: PlayerKey, period: DayRange): boolean {
    return Number.isFinite(period.from) && isWithin(historyOf(this.whole, player).firstDay, period);
  }

  contextFor(slice: Slice): ScoringContext {
    return contextOf({ ...this.source.game, slice }, this.#count);
  }
}

/** The game through one choice of period, repository and team. */
export class Lens {
  readonly context: ScoringContext;
  #scoreboard: Scoreboard | undefined;
  #flow: Flow | undefined;

  /** `timeless` has the same repository and team, and all time. */
  constructor(
    readonly model: Model,
    readonly period: NamedPeriod,
    readonly timeless: ScoringContext,
  ) {
    this.context = this.isAllTime ? timeless : model.contextFor({ ...timeless.slice, period });
  }

  get isAllTime(): boolean {
    return !Number.isFinite(this.period.from);
  }

  /** The period, with the game's own first and last day in place of all time. */
  get days(): DayRange {
    return this.isAllTime ? this.model.days : this.period;
  }

  get scoreboard(): Scoreboard {
    return (this.#scoreboard ??= new Scoreboard(this.context, this.context.counted));
  }

  /** Its one period is this lens's. */
  get flow(): Flow {
    const context = { ...this.context, slice: { ...this.context.slice, period: this.period } };
    return (this.#flow ??= flowMeter(context, undefined, this.model.population)(context.now));
  }

  get sample(): Population {
    return sampleOf(this.context, this.model.population);
  }
}
