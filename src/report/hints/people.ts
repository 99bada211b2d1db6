// Entries about people, teams and bots that do nothing.
import type { Hint } from "../../config/hint.js";
import { isBot } from "../../config/names.js";
import { acceptersIn, loginsByKey, takesAnyName } from "../../config/rules.js";
import type { Game } from "../../credits/game.js";
import { allPulls } from "../../ledger/ledger.js";
import { canBeLogin, loginKey } from "../../ledger/logins.js";
import { editDistance } from "../../support/edit-distance.js";

const MOST_SLIPS = 2;

export const peopleHints = (game: Game, rostered: readonly string[]): Hint[] => [
  ...unknownLogins(game, new Set(rostered.map(loginKey))),
  ...(game.rules.agents.length > 0 ? wrongAgents(game) : []),
  ...(acceptersIn(game.rules.acceptedBy).some((entry) => isKnownBot(entry, game))
    ? [{ kind: "bot-accepter" } as const]
    : []),
  ...(game.rules.teamRanking === "average" && game.rules.teams.length === 0 ? [{ kind: "no-teams" } as const] : []),
];

const isKnownBot = (entry: string, { rules, people }: Game) =>
  (isBot(entry) && !people.accountOf(entry)) || rules.bots.some((bot) => loginKey(bot) === loginKey(entry));

/** A file's name, an address, a team or several names in one, which no person is called. */
const isNoName = (entry: string) => /[/@,;]/.test(entry) || /^\S*\.\S*$/.test(entry);

const EMAIL = /^[^\s@,;/]+@[^\s@,;/]+$/;

function unknownLogins({ rules, ledger, people }: Game, rostered: ReadonlySet<string>): Hint[] {
  const logins = loginsByKey(rules);
  const awarded = new Set([...rules.awards, ...ledger.points.values()].map(({ player }) => loginKey(player)));
  const members = new Set(
    (["only.players", "teams", "aliases", "unranked"] as const).flatMap((key) => logins.get(key) ?? []).map(loginKey),
  );
  const hints = new Map<string, Hint>();
  for (const [key, entries] of logins) {
    for (const login of entries) {
      const name = loginKey(login);
      // A name that has points and is also listed was typed twice, and so is a guest's.
      const isGuest = awarded.has(name) && (members.has(name) || !canBeLogin(login));
      const isUnknown = canBeLogin(login)
        ? people.accountOf(login) === null
        : isNoName(login) && !(takesAnyName(rules) && EMAIL.test(login));
      if (isUnknown && !isGuest && !isBot(login) && !rostered.has(name) && !hints.has(name))
        hints.set(name, {
          kind: "unknown-login",
          key,
          login: people.areShown ? login : null,
          isLikeTeam: login.includes("/"),
        });
    }
  }
  return [...hints.values()];
}

/** An agent that has opened nothing yet is no mistake, unless it is a person or nearly another bot. */
function wrongAgents({ rules, ledger, people }: Game): Hint[] {
  const bots = [...new Set(allPulls(ledger).flatMap(({ bot }) => bot?.toLowerCase() ?? []))].sort();
  return rules.agents
    .filter((entry) => ![...bots, ...rules.bots.map(loginKey)].includes(loginKey(entry)))
    .flatMap((entry): Hint[] => {
      const meant = bots.find((bot) => editDistance(bot, loginKey(entry)) <= MOST_SLIPS);
      if (meant) return [{ kind: "near-agent", entry, meant }];
      return people.ownerOf(entry) ? [{ kind: "person-as-agent", login: people.areShown ? entry : null }] : [];
    });
}
