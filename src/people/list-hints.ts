// Hints about entries that erasing takes out of the rules. They name nobody.
import type { Config } from "../config/config.js";
import type { Hint } from "../config/hint.js";
import { gitHubTeamIn, isBot } from "../config/names.js";
import { rowHints } from "../config/roster.js";
import { loginsByKey, takesAnyName, type Rules } from "../config/rules.js";
import { amendsFinalResult } from "../ledger/finals.js";
import { canBeLogin, hashOf, loginKey } from "../ledger/logins.js";
import type { State } from "../ledger/state.js";
import { privacyFilter } from "./privacy-filter.js";

/** `state` still holds the people who are about to be erased. */
export function listHints({ rules, roster }: Config, state: State): Hint[] {
  const { isUnlisted, hidesLogin } = privacyFilter(state.logins);
  const logins = loginsByKey({ ...rules, awards: rules.awards.filter((award) => !amendsFinalResult(state, award)) });
  const isEmptyTeam = (entry: string) => state.teamMembers.get(gitHubTeamIn(entry) ?? "")?.length === 0;
  const unlisted = (["teams", "awards", "flow.away", "flow.mentions"] as const).filter((key) =>
    logins.get(key)?.some((login) => isUnlisted(login) && !isBot(login)),
  );
  return [
    ...unmatchedOptOuts(rules, state).map((position): Hint => ({ kind: "unmatched-opt-out", position })),
    // A team whose members are all erased is no mistake.
    ...rules.teams
      .filter(({ members }) => members.every(isEmptyTeam))
      .map(({ name }): Hint => ({ kind: "empty-team", entry: name })),
    ...(logins.get("accepted-by")?.some(hidesLogin) ? [{ kind: "erased-accepter" } as const] : []),
    ...(rules.bots.some(hidesLogin) ? [{ kind: "erased-bot" } as const] : []),
    ...(roster
      ? rowHints(
          roster.path,
          "unknown",
          roster.members.filter(({ login }) => state.logins.bindings.get(hashOf(login)) === null),
        )
      : []),
    ...unlisted.map((key): Hint => ({ kind: "unlisted-login", key })),
  ];
}

/** Counted from 1. */
function unmatchedOptOuts(rules: Rules, { logins }: State): number[] {
  const { ignore, awards, aliases } = rules;
  if (ignore.players.length === 0) return [];
  const guests = new Set([...awards, ...aliases].map(({ player }) => loginKey(player)));
  // A name's outside points are gone once it has opted out, so nothing shows whether it ever had any.
  const hidesNobody = (entry: string) =>
    !takesAnyName(rules) && (!canBeLogin(entry) || logins.bindings.get(hashOf(entry)) === null);
  return ignore.players.flatMap((entry, index) =>
    !gitHubTeamIn(entry) && !isBot(entry) && !guests.has(loginKey(entry)) && hidesNobody(entry) ? index + 1 : [],
  );
}
