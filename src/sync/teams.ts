// Keeps the members of GitHub teams up to date.
import { Outage, PodiumError } from "../support/errors.js";
import type { State } from "../ledger/state.js";
import type { Unreadable } from "./source.js";
import type { Reader } from "./reader.js";

type TeamMembers = State["teamMembers"];

/** A team that cannot be read keeps its `known` members. Throws if it has never been read. */
export async function readTeams(teams: readonly string[], known: TeamMembers, reader: Reader) {
  const teamMembers = new Map(known);
  const unreadable = new Map<string, Unreadable>();
  for (const [team, found] of await reader.members(teams)) {
    if (Array.isArray(found)) teamMembers.set(team, distinctSorted(found));
    else if (known.has(team)) unreadable.set(`@${team}`, found);
    else if (found.cause === "outage") throw new Outage(found.explanation);
    else throw new PodiumError(`Cannot read the team @${team}, so nothing was written. ${found.explanation}`);
  }
  return { teamMembers, unreadable };
}

const distinctSorted = (ids: readonly number[]) => [...new Set(ids)].sort((a, b) => a - b);

/** For a run without GitHub, which can only use the last known members. */
export function refuseUnreadTeams(teams: readonly string[], known: TeamMembers): void {
  const unread = teams.find((team) => !known.has(team));
  if (unread === undefined) return;
  throw new PodiumError(
    `The members of @${unread} have never been read. Run "podium sync" with this config and a token that has read:org, or list the people.`,
  );
}
