// One team's or one repository's part of a game, with nothing of the rest. People outside the team become "someone".
import { acceptersIn, gitHubTeamsIn, loginsIn, namesInRules, type Rules } from "../../config/rules.js";
import type { Activity } from "../../credits/activity.js";
import { repositoryOf } from "../../credits/eligibility.js";
import { gameOf, type Visible } from "../../credits/game.js";
import { rulingOf, type Rulings } from "../../credits/rulings.js";
import { deadlinesOf } from "../../credits/seasons.js";
import { flowMeter } from "../../flow/measure.js";
import { accountsIn, ERASES_NOTHING } from "../../ledger/fields.js";
import { type FinalResult, type Identity, withIdentities } from "../../ledger/finals.js";
import { addFacts, allPulls, EMPTY_LEDGER, erase, type Ledger } from "../../ledger/ledger.js";
import { hashOf } from "../../ledger/logins.js";
import type { OutsidePoints, PullRecord } from "../../ledger/records.js";
import { maskLogins, unmasker } from "../../people/masks.js";
import { keyOf, type PlayerKey } from "../../people/people.js";
import { without, withReasonsMasked } from "../../people/shown-rules.js";
import { memoize } from "../../support/memoize.js";
import type { Seconds } from "../../support/time.js";
import { contextOf, countOf, type ScoringContext } from "../context.js";
import type { Slice } from "../slice.js";

export function narrowed(whole: Visible, slice: Omit<Slice, "period">, now: Seconds): Visible & { rulings: Rulings } {
  const { state } = whole;
  const game = { ...gameOf(whole, now), slice };
  const count = countOf(game);
  const context = contextOf(game, count);
  const activities = count.everything.filter(({ pull, player }) => context.covers(pull, player));
  const seasons = game.rules.seasons
    .filter((season) => now >= deadlinesOf(season, game).changes)
    .map((season) => ({ name: season.name, activities: context.inSeason(season).activities }));
  const all = [...activities, ...seasons.flatMap((season) => season.activities)];
  const players = new Set(all.map(({ player }) => player));
  const isShown = (player: PlayerKey | undefined) =>
    slice.team === undefined || context.teams.some(({ members }) => members.has(player ?? ""));
  const mask = outsiderMask(whole, (login, id) =>
    isShown(context.players.withAccount(id) ?? context.players.named(login)),
  );
  const pulls = pullsIn(state.ledger, all, context);
  const rules = withReasonsMasked(rulesFor(context, pulls, isShown), mask);
  const suggestions = flowMeter(
    context,
    undefined,
  )(now).waiting.flatMap(({ repository, number, suggested }) =>
    suggested && isShown(keyOf(suggested)) ? [[`${repository}#${number}`, keyOf(suggested)] as const] : [],
  );
  const ledger = ledgerFor(state.ledger, pulls, context, {
    isShown,
    mask,
    alsoNamed: new Set(suggestions.map(([, key]) => key)),
  });
  const rulingsOf = (some: readonly Activity[]) =>
    some.map((each) => rulingOf({ ...each, note: each.note && mask(each.note) }));
  const teams = gitHubTeamsIn(rules);
  const isShownMember = (id: number) => isShown(context.players.ofAccount(id));
  const repositories = state.progress.repositories.filter(
    ({ id }) => id === slice.repository?.id || ledger.pulls.has(id),
  );
  return {
    rules,
    state: {
      ...state,
      ledger,
      finals: state.finals.map((result) => termsFor(result, players, slice)),
      logins: {
        ...state.logins,
        bindings: new Map(loginsIn(rules).map((login) => [hashOf(login), game.accountOf(login) ?? null])),
      },
      teamMembers: new Map(
        [...state.teamMembers].flatMap(([team, ids]) =>
          teams.includes(team) ? [[team, ids.filter(isShownMember)]] : [],
        ),
      ),
      progress: { ...state.progress, repositories },
    },
    rulings: {
      activities: rulingsOf(activities),
      seasons: seasons.map(({ name, activities: own }) => ({ name, activities: rulingsOf(own) })),
      firstDays: [...count.firstDays].filter(([player]) => players.has(player)),
      suggestions,
    },
  };
}

/** Returns the function that takes the names of people outside the slice out of a title, a label or a reason. */
function outsiderMask({ state, rules }: Visible, isShown: (login: string, id: number | null) => boolean) {
  const everyone = [
    ...state.ledger.people.values(),
    ...[...loginsIn(rules), ...[...state.ledger.points.values()].map(({ player }) => player)].map((login) => ({
      login,
      id: null,
    })),
  ];
  const shown = new Set(everyone.filter(({ login, id }) => isShown(login, id)).map(({ login }) => hashOf(login)));
  const outsiders = new Set(everyone.map(({ login }) => hashOf(login)).filter((hash) => !shown.has(hash)));
  const unmask = unmasker(namesInRules(rules));
  return memoize((text: string) => unmask(maskLogins(text, outsiders)));
}

/** The slice's own pull requests whole, and of the others only what a credit on them needs. */
function pullsIn(ledger: Ledger, activities: readonly Activity[], { covers, players }: ScoringContext): PullRecord[] {
  const credited = new Set(activities.map(({ pull }) => `${pull?.repository ?? ""}#${pull?.number ?? ""}`));
  return allPulls(ledger).flatMap((pull): PullRecord[] => {
    if (covers(pull, players.withAccount(pull.author))) return [pull];
    if (!credited.has(`${pull.repository}#${pull.number}`)) return [];
    const timeline = { readTo: pull.updatedAt, events: [] };
    const people = { author: null, bot: null, mergedBy: null, doubtedCoAuthor: null, assignees: [], coAuthors: [] };
    return [{ ...pull, ...people, title: null, base: "", labels: [], reviews: [], timeline }];
  });
}

interface Audience {
  readonly isShown: (player: PlayerKey | undefined) => boolean;
  readonly mask: (text: string) => string;
  readonly alsoNamed: ReadonlySet<PlayerKey | undefined>;
}

function ledgerFor(
  ledger: Ledger,
  pulls: PullRecord[],
  { players, slice }: ScoringContext,
  audience: Audience,
): Ledger {
  const { isShown, mask, alsoNamed } = audience;
  const isHeld = ({ account, player }: OutsidePoints) => isShown(players.withAccount(account) ?? players.named(player));
  const points = slice.repository ? [] : [...ledger.points.values()].filter(isHeld);
  const named = new Set([
    ...pulls.flatMap((pull) => [...accountsIn(pull)]).map((id) => players.withAccount(id)),
    ...alsoNamed,
  ]);
  const people = [...ledger.people.values()].filter(
    ({ id }) => slice.team !== undefined || named.has(players.withAccount(id)),
  );
  const erasesAccount = (id: number) => !isShown(players.withAccount(id));
  return erase(addFacts(EMPTY_LEDGER, { pulls, people, points }), { ...ERASES_NOTHING, erasesAccount, mask });
}

function rulesFor(context: ScoringContext, pulls: readonly PullRecord[], isShown: Audience["isShown"]): Rules {
  const { rules, slice, players, unranked } = context;
  const kept = new Set(pulls.map(({ repository, number }) => `${repository}#${number}`));
  const isOutsider = (login: string) => ![...players.listed([login])].some(isShown);
  const own = {
    ...rules,
    teams: rules.teams.filter(({ name }) => name === (slice.team ?? name)),
    awards: slice.repository ? [] : rules.awards,
    void: rules.void.filter((entry) => kept.has(`${repositoryOf(entry, context)?.id ?? ""}#${entry.number}`)),
    // Who is unranked can follow from the lists that are cut here, so it is spelled out.
    unranked: [
      ...rules.unranked,
      ...acceptersIn(rules.acceptedBy).filter((entry) =>
        [...players.listed([entry])].every((key) => unranked.has(key)),
      ),
    ],
  };
  return slice.team === undefined ? own : without(own, isOutsider);
}

/** The rulings hold its credits. */
function termsFor(result: FinalResult, players: ReadonlySet<PlayerKey>, { team }: Slice): FinalResult {
  const entrants = result.entrants
    .filter((entrant) => players.has(keyOf(entrant)))
    .map((entrant) => ({ ...entrant, credits: [] }));
  const known = new Set(entrants.flatMap(({ identities }) => identities));
  let count = 0;
  const standInFor = memoize<Identity, string>(() => `#${(count += 1)}`);
  const teams = result.teams.filter(({ name }) => name === (team ?? name));
  return withIdentities({ ...result, teams, entrants }, (identity) =>
    known.has(identity) ? identity : standInFor(identity),
  );
}
