// One team's or one repository's part of a game, with nothing of the rest. Anyone outside that part becomes "someone".
import { memoize } from "es-toolkit";
import { gitHubTeamIn } from "../../config/names.js";
import { acceptersIn, gitHubTeamsIn, loginsIn, namesInRules, type Rules } from "../../config/rules.js";
import type { Activity } from "../../credits/activity.js";
import { repositoryOf } from "../../credits/eligibility.js";
import { gameOf } from "../../credits/game.js";
import { rulingOf, type Rulings } from "../../credits/rulings.js";
import { deadlinesOf } from "../../credits/seasons.js";
import { accountsIn, eraseFromPull, ERASES_NOTHING } from "../../ledger/fields.js";
import { type FinalResult, withIdentities } from "../../ledger/finals.js";
import { addFacts, allIssues, allPulls, EMPTY_LEDGER, erase, type Ledger, withIssues } from "../../ledger/ledger.js";
import { hashOf } from "../../ledger/logins.js";
import { type IssueRecord, NO_COMMENTS, type OutsidePoints, pullKey, type PullRecord } from "../../ledger/records.js";
import type { State } from "../../ledger/state.js";
import { maskLogins, unmasker } from "../../people/masks.js";
import { keyOf, People, type PlayerKey, type Visible } from "../../people/people.js";
import { without, withReasonsMasked } from "../../people/shown-rules.js";
import { counter } from "../../support/counter.js";
import type { Seconds } from "../../support/time.js";
import type { Filter } from "../filter.js";
import { countedGame, type FilteredGame, filterGame } from "../filtered-game.js";

/** Who may be named in the part. */
interface Audience {
  readonly isShown: (player: PlayerKey | undefined) => boolean;
  /** Takes everyone else's name out of a title, a label or a reason. */
  readonly mask: (text: string) => string;
}

export function narrowed(whole: Visible, filter: Omit<Filter, "period">, now: Seconds): Visible & { rulings: Rulings } {
  const { state } = whole;
  const game = filterGame(countedGame(gameOf(whole, now)), filter);
  const seasons = game.rules.seasons
    .filter((season) => now >= deadlinesOf(season, game).changes)
    .map((season) => ({ name: season.name, activities: game.inSeason(season).activities }));
  const activities = [...game.activities, ...seasons.flatMap((season) => season.activities)];
  const players = new Set(activities.map(({ player }) => player));
  const pulls = pullsIn(state.ledger, activities, game);
  const own = new Set(pulls.filter(game.coversPull).map(pullKey));
  const involved = new Set([
    ...players,
    ...pulls.flatMap((pull) => [...accountsIn(pull)]).map((id) => game.people.withAccount(id)),
  ]);
  const isShown = (player: PlayerKey | undefined) =>
    filter.team === undefined ? involved.has(player) : game.teams.some(({ members }) => members.has(player ?? ""));
  const audience = { isShown, mask: outsiderMask(whole, game.people, isShown) };
  const rules = rulesFor(game, pulls, audience);
  const ledger = withIssues(ledgerFor(state.ledger, pulls, game, audience), bareIssuesIn(activities));
  const rulingsOf = (some: readonly Activity[]) =>
    some.map((each) => rulingOf({ ...each, note: each.note && audience.mask(each.note) }));
  const repositories = state.progress.repositories.filter(
    ({ id }) =>
      id === filter.repository?.id ||
      ledger.pulls.has(id) ||
      allIssues(ledger).some(({ repository }) => repository === id),
  );
  const bindings = new Map(loginsIn(rules).map((login) => [hashOf(login), game.people.accountOf(login) ?? null]));
  return {
    rules,
    state: {
      ...state,
      ledger,
      finals: state.finals.map((result) => termsFor(result, players, filter)),
      logins: { ...state.logins, bindings },
      teamMembers: membersFor(state, rules, (id) => isShown(game.people.member(id))),
      progress: { ...state.progress, repositories },
    },
    rulings: {
      activities: rulingsOf(game.activities),
      seasons: seasons.map(({ name, activities: own }) => ({ name, activities: rulingsOf(own) })),
      starts: [...game.whole.count.starts].filter(([player]) => players.has(player)),
      reviewsReceived: game.whole
        .reviewFlow()
        .reviewsReceived()
        .filter(({ pull }) => own.has(pull)),
      firstPulls: [...own].filter((key) => game.whole.firstPulls().has(key)),
    },
  };
}

function outsiderMask({ state: { ledger }, rules }: Visible, people: People, isShown: Audience["isShown"]) {
  const names = [...loginsIn(rules), ...[...ledger.points.values()].map(({ player }) => player)];
  const everyone = [
    ...[...ledger.people.values()].map(({ id, login }) => ({ hash: hashOf(login), key: people.withAccount(id) })),
    ...names.map((name) => ({ hash: hashOf(name), key: people.named(name) })),
  ];
  const shown = new Set(everyone.filter(({ key }) => isShown(key)).map(({ hash }) => hash));
  const outsiders = new Set(everyone.map(({ hash }) => hash).filter((hash) => !shown.has(hash)));
  const unmask = unmasker(namesInRules(rules));
  return memoize((text: string) => unmask(maskLogins(text, outsiders)));
}

/** The part's own pull requests whole, and of the others only what a credit on them needs. */
function pullsIn(ledger: Ledger, activities: readonly Activity[], { coversPull }: FilteredGame): PullRecord[] {
  const credited = new Set(activities.map(({ pull }) => pull && pullKey(pull)));
  return allPulls(ledger).flatMap((pull): PullRecord[] => {
    if (coversPull(pull)) return [pull];
    if (!credited.has(pullKey(pull))) return [];
    const timeline = { readTo: pull.updatedAt, events: [] };
    const nameless = eraseFromPull(pull, { ...ERASES_NOTHING, erasesAccount: () => true });
    const blanks = {
      bot: null,
      mergedBy: null,
      title: null,
      base: "",
      labels: [],
      assignees: [],
      size: null,
      needsApproval: null,
      suggestion: null,
    };
    return [{ ...nameless, ...blanks, reviews: [], comments: NO_COMMENTS, commits: [], timeline }];
  });
}

/** Only what a link needs, since the rulings hold the credits. */
const bareIssuesIn = (activities: readonly Activity[]): IssueRecord[] =>
  activities.flatMap(({ issue }) =>
    issue ? { ...issue, author: null, closer: null, labels: [], answers: NO_COMMENTS } : [],
  );

function ledgerFor(
  ledger: Ledger,
  pulls: PullRecord[],
  { people, filter }: FilteredGame,
  { isShown, mask }: Audience,
): Ledger {
  const isHeld = ({ account, player }: OutsidePoints) => isShown(people.withAccount(account) ?? people.named(player));
  const points = filter.repository ? [] : [...ledger.points.values()].filter(isHeld);
  const part = addFacts(EMPTY_LEDGER, { pulls, people: [...ledger.people.values()], points });
  return erase(part, { ...ERASES_NOTHING, erasesAccount: (id) => !isShown(people.withAccount(id)), mask });
}

function rulesFor(game: FilteredGame, pulls: readonly PullRecord[], { isShown, mask }: Audience): Rules {
  const { rules, filter, people, unranked } = game;
  const kept = new Set(pulls.map(pullKey));
  const isOutsider = (login: string) => ![...people.listed([login])].some(isShown);
  const isUnranked = (entry: string) => [...people.listed([entry])].every((key) => unranked.has(key));
  const own = {
    ...rules,
    awards: filter.repository ? [] : rules.awards,
    void: rules.void.filter((entry) => kept.has(`${repositoryOf(entry, game)?.id ?? ""}#${entry.number}`)),
    // Who is unranked can follow from the lists that are cut here, so it is spelled out.
    unranked: [...rules.unranked, ...acceptersIn(rules.acceptedBy).filter(isUnranked)],
  };
  // A team keeps its size, with a number in place of each outsider.
  const numberFor = counter();
  const memberFor = (entry: string) =>
    gitHubTeamIn(entry) || !isOutsider(entry) ? entry : `#${-numberFor(people.named(entry))}`;
  const teams = rules.teams
    .filter(({ name }) => name === (filter.team ?? name))
    .map(({ name, members }) => ({ name, members: members.map(memberFor) }));
  return withReasonsMasked({ ...without(own, isOutsider), teams }, mask);
}

function membersFor({ teamMembers }: State, rules: Rules, isShown: (account: number) => boolean): State["teamMembers"] {
  const numberFor = counter();
  const kept = [...teamMembers].filter(([team]) => gitHubTeamsIn(rules).includes(team));
  return new Map(kept.map(([team, ids]) => [team, ids.map((id) => (isShown(id) ? id : -numberFor(id)))]));
}

/** The rulings hold its credits. */
function termsFor(result: FinalResult, players: ReadonlySet<PlayerKey>, { team }: Filter): FinalResult {
  const entrants = result.entrants
    .filter((entrant) => players.has(keyOf(entrant)))
    .map((entrant) => ({ ...entrant, credits: [] }));
  const known = new Set(entrants.flatMap(({ identities }) => identities));
  const numberFor = counter();
  const teams = result.teams.filter(({ name }) => name === (team ?? name));
  return withIdentities({ ...result, teams, entrants }, (identity) =>
    known.has(identity) ? identity : `#${numberFor(identity)}`,
  );
}
