// The same game with numbers in place of people, so that its teams can be added up without naming anyone.
import { memoize } from "es-toolkit";
import { gitHubTeamIn } from "../../config/names.js";
import { loginsIn, namesInRules, type Rules } from "../../config/rules.js";
import { ERASES_NOTHING, issueWithAccounts, pullWithAccounts } from "../../ledger/fields.js";
import { withCredits, withIdentities } from "../../ledger/finals.js";
import { isGiven } from "../../ledger/kinds.js";
import { addFacts, allIssues, allPulls, EMPTY_LEDGER, erase } from "../../ledger/ledger.js";
import { hashOf, loginKey } from "../../ledger/logins.js";
import type { Comments, PullRecord } from "../../ledger/records.js";
import { maskLogins, unmasker } from "../../people/masks.js";
import type { Visible } from "../../people/people.js";
import { counter } from "../../support/counter.js";

export function anonymous({ state, rules }: Visible): Visible {
  const { ledger, logins } = state;
  const numberOf = counter();
  const accountOf = (login: string) => logins.bindings.get(hashOf(login)) ?? null;
  const nameOf = (login: string, account = accountOf(login)) => `#${numberOf(account ?? loginKey(login))}`;
  const renumbered = (account: number | null) => (account === null ? null : numberOf(account));
  const named = new Set([...[...ledger.people.values()].map(({ login }) => login), ...loginsIn(rules)].map(hashOf));
  const unmask = unmasker(namesInRules(rules));
  const mask = memoize((text: string) => unmask(maskLogins(text, named)));
  const facts = {
    pulls: allPulls(ledger).map((pull) => pullWithAccounts(withoutPostIds(pull), numberOf)),
    issues: allIssues(ledger).map((issue) =>
      issueWithAccounts({ ...issue, answers: withoutIds(issue.answers, 0) }, numberOf),
    ),
    people: [...ledger.people.values()].map((person) => ({
      ...person,
      id: numberOf(person.id),
      login: nameOf(person.login, person.id),
      seenAt: 0,
    })),
    points: [...ledger.points.values()].map((row, index) => {
      const account = row.account ?? accountOf(row.player);
      return {
        ...row,
        key: String(index),
        player: nameOf(row.player, account),
        account: renumbered(row.account),
        reason: "",
        revision: 0,
      };
    }),
  };
  const finals = state.finals.map((result) => {
    const entrants = result.entrants.map((entrant) => {
      return { ...entrant, id: renumbered(entrant.id), login: nameOf(entrant.login, entrant.id ?? undefined) };
    });
    return withCredits(withIdentities({ ...result, entrants }, numberOf), (credit) => ({
      ...credit,
      note: isGiven(credit.kind) ? null : credit.note,
      voidReason: credit.voidReason && "",
    }));
  });
  return {
    rules: renamed(rules, (login) => nameOf(login)),
    state: {
      ...state,
      ledger: erase(addFacts(EMPTY_LEDGER, facts), { ...ERASES_NOTHING, mask }),
      finals,
      logins: {
        ...logins,
        bindings: new Map(loginsIn(rules).map((login) => [hashOf(nameOf(login)), renumbered(accountOf(login))])),
      },
      teamMembers: new Map([...state.teamMembers].map(([team, ids]) => [team, ids.map(numberOf)])),
    },
  };
}

/** The id of a review or a comment leads to its author. */
const withoutPostIds = (pull: PullRecord): PullRecord => ({
  ...pull,
  reviews: pull.reviews.map((review, id) => ({ ...review, id })),
  comments: withoutIds(pull.comments, pull.reviews.length),
});

const withoutIds = ({ readTo, list }: Comments, first: number): Comments => ({
  readTo,
  list: list.map((comment, index) => ({ ...comment, id: first + index })),
});

function renamed(rules: Rules, nameOf: (login: string) => string): Rules {
  const names = (entries: readonly string[]) => entries.map((entry) => (gitHubTeamIn(entry) ? entry : nameOf(entry)));
  return {
    ...rules,
    only: { ...rules.only, players: names(rules.only.players) },
    teams: rules.teams.map(({ name, members }) => ({ name, members: names(members) })),
    aliases: rules.aliases.map(({ player, others }) => ({ player: nameOf(player), others: names(others) })),
    unranked: names(rules.unranked),
    acceptedBy: rules.acceptedBy === "anyone" ? "anyone" : rules.acceptedBy && names(rules.acceptedBy),
    awards: rules.awards.map((award) => ({ ...award, player: nameOf(award.player), reason: "" })),
    void: rules.void.map(({ repository, number }) => ({ repository, number })),
    flow: { ...rules.flow, mentions: [] },
  };
}
