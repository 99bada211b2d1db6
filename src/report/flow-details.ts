// One period of the flow in detail: by repository, by team, and pull request by pull request.
import { type Game, pullRefOf } from "../credits/game.js";
import { type Cohort, figuresOf, loadsOf, pullsBehind } from "../flow/figures.js";
import type { Stopwatch } from "../flow/review-flow.js";
import type { ReviewTimeline } from "../flow/review-timeline.js";
import type { PullRecord } from "../ledger/records.js";
import type { PlayerKey } from "../people/people.js";
import { formatDay } from "../support/calendar.js";
import { groupBy } from "../support/group-by.js";
import { dayReader } from "../support/time-zones.js";
import type { FilteredGame } from "./filtered-game.js";
import type { Flow, ListedPull, NamedFigures, PullList } from "./flow.js";

type Group = readonly [name: string, cohort: Cohort];

/** Sorted by name, since speed is never ranked. */
export const compared = (groups: readonly Group[], stopwatch: Stopwatch): NamedFigures[] =>
  groups
    .filter(([, { ready, merged }]) => ready.length + merged.length > 0)
    .map(([name, cohort]) => ({ name, figures: figuresOf(cohort, stopwatch) }))
    .sort((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1));

export function byRepository(cohort: Cohort, { repositories, filter }: FilteredGame): Group[] {
  if (repositories.length < 2 || filter.repository) return [];
  const partWith = splitter(cohort, (pull) => pull?.repository);
  return repositories.map(({ id, name }) => [name, partWith([id])]);
}

/** A team's pull requests and reviews are its members'. */
export function byTeam(cohort: Cohort, { teams, people }: FilteredGame): Group[] {
  if (teams.length < 2) return [];
  const partWith = splitter(cohort, (pull, reviewer) => reviewer ?? people.withAccount(pull?.author ?? null));
  return teams.map(({ name, members }) => [name, partWith([...members])]);
}

/** Returns the function that gives the part of a cohort that has one of some keys. */
function splitter<Key>(cohort: Cohort, keyOf: (pull: PullRecord | null, reviewer?: PlayerKey) => Key) {
  const ready = groupBy(cohort.ready, ({ pull }) => keyOf(pull));
  const merged = groupBy(cohort.merged, ({ pull }) => keyOf(pull));
  const credits = groupBy(cohort.credits, ({ pull, player }) => keyOf(pull, player));
  return (keys: readonly Key[]): Cohort => ({
    ready: keys.flatMap((key) => ready.get(key) ?? []),
    merged: keys.flatMap((key) => merged.get(key) ?? []),
    credits: keys.flatMap((key) => credits.get(key) ?? []),
  });
}

export function longestFirst(
  list: Exclude<PullList, "reviews">,
  cohort: Cohort,
  stopwatch: Stopwatch,
  game: Game,
): ListedPull[] {
  const lengthOf = list.startsWith("merged") ? ({ timeToMerge }: ReviewTimeline) => timeToMerge ?? 0 : stopwatch.waitOf;
  const timelines = pullsBehind(cohort, stopwatch)[list];
  return timelines
    .toSorted((a, b) => lengthOf(b) - lengthOf(a))
    .map((each) => ({ ...listedPull(each.pull, game), wait: stopwatch.waitOf(each), timeToMerge: each.timeToMerge }));
}

/** Newest first. They come without times, since speed is never shown by person. */
export function pullsReviewed({ credits }: Cohort, reviewer: string | undefined, game: Game): ListedPull[] {
  const own = credits.filter(({ player }) => !reviewer || game.people.shown(player)?.login === reviewer);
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
