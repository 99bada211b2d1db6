// One period of the flow in detail: by repository, by team, and pull request by pull request.
import { once } from "es-toolkit";
import { type Game, pullRefOf } from "../credits/game.js";
import { type Cohort, cohortOf, figuresOf, loadsOf, pullsBehind } from "../flow/figures.js";
import type { Sample, Stopwatch } from "../flow/review-flow.js";
import type { ReviewTimeline } from "../flow/review-timeline.js";
import type { PullRecord } from "../ledger/records.js";
import { keyOf, type Player, type PlayerKey } from "../people/people.js";
import { type DayRange, formatDay } from "../support/calendar.js";
import { groupBy } from "../support/group-by.js";
import { withLazy } from "../support/lazy.js";
import { compareText } from "../support/text.js";
import { dayReader } from "../support/time-zones.js";
import type { FilteredGame } from "./filtered-game.js";
import type { Flow, ListedPull, NamedFigures, PullList } from "./flow.js";

export type NamedSample = readonly [name: string, sample: Sample];

const byName = ([a]: NamedSample, [b]: NamedSample) => compareText(a.toLowerCase(), b.toLowerCase());

/** Empty unless there are several to compare. */
export const compared = (groups: readonly NamedSample[], days: DayRange, stopwatch: Stopwatch): NamedFigures[] =>
  (groups.length > 1 ? groups : [])
    .map(([name, sample]) => ({ name, figures: figuresOf(cohortOf(sample, days), stopwatch) }))
    .filter(({ figures }) => figures.ready + figures.merged > 0);

export function byRepository(sample: Sample, { repositories, filter }: FilteredGame): NamedSample[] {
  const partWith = splitter(sample, (pull) => pull?.repository);
  return repositories
    .filter(({ id }) => id === (filter.repository?.id ?? id))
    .map(({ id, name }): NamedSample => [name, partWith([id])])
    .sort(byName);
}

/** A team's pull requests and reviews are its members'. */
export function byTeam(sample: Sample, { teams, people }: FilteredGame): NamedSample[] {
  const partWith = splitter(sample, (pull, reviewer) => reviewer ?? people.withAccount(pull?.author ?? null));
  return teams.map(({ name, members }): NamedSample => [name, partWith([...members])]).sort(byName);
}

/** Returns the function that gives the part of a sample that has one of some keys. */
function splitter<Key>(sample: Sample, keyOf: (pull: PullRecord | null, reviewer?: PlayerKey) => Key) {
  // Most boards have one repository and no teams, so no part is ever read.
  const timelines = once(() => groupBy(sample.timelines, ({ pull }) => keyOf(pull)));
  const credits = once(() => groupBy(sample.credits, ({ pull, player }) => keyOf(pull, player)));
  return (keys: readonly Key[]): Sample =>
    withLazy(
      {},
      {
        timelines: () => keys.flatMap((key) => timelines().get(key) ?? []),
        credits: () => keys.flatMap((key) => credits().get(key) ?? []),
      },
    );
}

export function longestFirst(
  list: Exclude<PullList, "reviews">,
  cohort: Cohort,
  stopwatch: Stopwatch,
  game: Game,
): ListedPull[] {
  const timeOf = (timeline: ReviewTimeline) =>
    (list.startsWith("merged") ? timeline.timeToMerge : list === "responded" ? timeline.response : null) ??
    stopwatch.waitOf(timeline);
  const timelines = pullsBehind(cohort, stopwatch)[list];
  return timelines
    .map((each) => ({ ...listedPull(each.pull, game), time: timeOf(each) }))
    .sort((a, b) => b.time - a.time);
}

/** Newest first. They come without times, since speed is never shown by person. */
export function pullsReviewed({ credits }: Cohort, reviewer: Player | null | undefined, game: Game): ListedPull[] {
  const own = credits.filter(({ player }) => !reviewer || player === keyOf(reviewer));
  return [...new Set(own.flatMap(({ pull }) => pull ?? []))]
    .sort((a, b) => b.createdAt - a.createdAt)
    .map((pull) => listedPull(pull, game));
}

const listedPull = (pull: PullRecord, game: Game): ListedPull => ({
  ...pullRefOf(pull, game),
  title: pull.title,
  opened: formatDay(dayReader(game.rules.timezone)(pull.createdAt)),
  state: pull.mergedAt !== null ? "merged" : pull.closedAt !== null ? "closed" : "open",
});

export const shownLoads = (cohort: Cohort, { people }: Game): Flow["loads"] =>
  loadsOf(cohort).flatMap(({ player: key, count }) => {
    const player = people.shown(key);
    return player ? { player, count } : [];
  });
