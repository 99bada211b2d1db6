// What a sync could not read, in words.
import { groupBy } from "../group-by.js";
import type { Progress } from "../model/state.js";
import type { Unreadable } from "../ports.js";
import { listed } from "../render/text.js";

const MOST_NAMED = 30;

/** One warning for each cause. */
export function unreadableRepositories(unreadable: ReadonlyMap<string, Unreadable>): string[] {
  return [...groupBy([...unreadable], ([, { explanation }]) => explanation)].map(([explanation, group]) => {
    const names = listed(
      group.map(([name]) => name),
      MOST_NAMED,
    );
    return `Cannot read ${names}. Any points from there are kept, but not updated. ${explanation}`;
  });
}

export function unreadablePulls({ repositories }: Progress): string[] {
  const counted = repositories.filter(({ counted, lost }) => counted && !lost);
  const names = counted.flatMap(({ name, failed }) => failed.map((number) => `${name}#${number}`));
  return names.length > 0 ? [`GitHub could not return ${listed(names, MOST_NAMED)}. Each run tries again.`] : [];
}
