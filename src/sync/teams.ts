// Keeps the members of the config's GitHub teams up to date.
import { Outage, PodiumError } from "../support/errors.js";
import type { State } from "../ledger/state.js";
import type { Unreadable } from "./source.js";
import { gitHubTeamsIn, type Rules } from "../config/rules.js";
import type { Reader } from "./reader.js";

export async function readTeams(
  rules: Rules,
  state: State,
  reader: Reader,
): Promise<{ state: State; unreadable: Map<string, Unreadable> }> {
  const teamMembers = new Map(state.teamMembers);
  const unreadable = new Map<string, Unreadable>();
  for (const [team, found] of await reader.members(gitHubTeamsIn(rules))) {
    if (!("cause" in found))
      teamMembers.set(
        team,
        [...new Set(found)].sort((a, b) => a - b),
      );
    else if (teamMembers.has(team)) unreadable.set(`@${team}`, found);
    else if (found.cause === "outage") throw new Outage(found.explanation);
    else throw new PodiumError(`Cannot read the team @${team}, so nothing was written. ${found.explanation}`);
  }
  return { state: { ...state, teamMembers }, unreadable };
}

/** Without GitHub, the last known members must do. */
export function refuseUnreadTeams(rules: Rules, { teamMembers }: State): void {
  const unread = gitHubTeamsIn(rules).find((team) => !teamMembers.has(team));
  if (unread === undefined) return;
  throw new PodiumError(
    `The members of @${unread} have never been read. Run "podium sync" with this config and a token that has read:org, or list the people.`,
  );
}
