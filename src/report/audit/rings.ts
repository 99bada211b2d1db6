// Small groups who mostly review each other.
import { groupBy } from "../../support/group-by.js";
import type { PlayerKey } from "../../people/people.js";
import type { Action } from "./finding.js";

/** Two people are linked once each has reviewed this many of the other's pull requests. */
const LINK = 3;
const LEAST_REVIEWS = 10;
const LARGEST_RING = 8;
/** Of all the reviews that a group gives or gets. */
const INSIDE_SHARE = 0.8;
/** A group with this share of all the people is the project's team, who can only review each other. */
const TEAM_SHARE = 0.75;

export interface ReviewOf extends Action {
  readonly author: PlayerKey;
}

/** The reviews inside each such group. */
export function rings(reviews: readonly ReviewOf[]): ReviewOf[][] {
  const people = new Set(reviews.flatMap(({ player, author }) => [player, author]));
  return linkedGroups(reviews)
    .filter(({ size }) => size <= LARGEST_RING && size < TEAM_SHARE * people.size)
    .flatMap((group) => {
      const touching = reviews.filter(({ player, author }) => group.has(player) || group.has(author));
      const inside = touching.filter(({ player, author }) => group.has(player) && group.has(author));
      const isApart = inside.length >= INSIDE_SHARE * touching.length;
      return isApart && inside.length >= LEAST_REVIEWS ? [inside] : [];
    });
}

function linkedGroups(reviews: readonly ReviewOf[]): Set<PlayerKey>[] {
  const pairs = groupBy(reviews, ({ player, author }) => `${player}\n${author}`);
  const groups = new Map<PlayerKey, Set<PlayerKey>>();
  for (const given of pairs.values()) {
    const [{ player, author }] = given;
    if (given.length < LINK || (pairs.get(`${author}\n${player}`)?.length ?? 0) < LINK) continue;
    const joined = new Set([player, author].flatMap((each) => [...(groups.get(each) ?? [each])]));
    for (const member of joined) groups.set(member, joined);
  }
  return [...new Set(groups.values())];
}
