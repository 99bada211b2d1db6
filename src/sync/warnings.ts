// What a sync could not read, in words.
import { groupBy } from "../group-by.js";
import type { Progress } from "../model/state.js";
import type { Unreadable } from "../ports.js";
import { listed } from "../render/text.js";

const MOST_NAMED = 30;

/** One warning for each cause. */
function byCause(unreadable: ReadonlyMap<string, Unreadable>, consequence: string): string[] {
  return [...groupBy([...unreadable], ([, { explanation }]) => explanation)].map(([explanation, group]) => {
    const names = group.map(([name]) => name);
    return `Cannot read ${listed(names, MOST_NAMED)}. ${consequence} ${explanation}`;
  });
}

export const unreadableRepositories = (unreadable: ReadonlyMap<string, Unreadable>): string[] =>
  byCause(unreadable, "Any points from there are kept, but not updated.");

export const unreadableTeams = (unreadable: ReadonlyMap<string, Unreadable>): string[] =>
  byCause(unreadable, "The last known members stand.");

export function unreadablePulls({ repositories }: Progress): string[] {
  const counted = repositories.filter(({ counted, lost }) => counted && !lost);
  const names = counted.flatMap(({ name, failed }) => failed.map((number) => `${name}#${number}`));
  return names.length > 0 ? [`GitHub could not return ${listed(names, MOST_NAMED)}. Each run tries again.`] : [];
}
