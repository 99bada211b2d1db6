import { datesOf, type Rules } from "../config/rules.js";
import type { ScoreType } from "../config/score-types.js";
import type { FinalResult } from "../ledger/finals.js";
import { type Ledger, pullsOf } from "../ledger/ledger.js";
import { hashOf } from "../ledger/logins.js";
import type { PullRecord, PullRef } from "../ledger/records.js";
import { rewound } from "../ledger/rewind.js";
import { isComplete, type State } from "../ledger/state.js";
import { withoutUnlisted } from "../people/privacy-filter.js";
import type { Slice } from "../report/slice.js";
import type { Seconds } from "../support/time.js";
import { type Filters, filtersOf } from "./filters.js";
import { type AccountOf, asRulesRead } from "./reading.js";
import type { Rulings } from "./rulings.js";

export interface Repository {
  readonly id: number;
  readonly name: string;
  readonly formerNames: readonly string[];
  /** It could not be read at the last try. */
  readonly lost: boolean;
}

/** All that the standings depend on. Whoever opted out is already gone from the ledger and the rules. */
export interface Game {
  readonly ledger: Ledger;
  readonly rules: Rules;
  /** Those of the seasons in the rules. */
  readonly finals: readonly FinalResult[];
  readonly now: Seconds;
  /** The repositories that count. */
  readonly repositories: readonly Repository[];
  /** The id of the repository that holds the config. */
  readonly hostId: number;
  /** The account that a login in the config is tied to. */
  readonly accountOf: AccountOf;
  readonly teamMembers: State["teamMembers"];
  readonly filters: Filters;
  /** False for a game of outside points alone, which says nothing of pull requests. */
  readonly isAboutPulls: boolean;
  /** Only the types that are in play. */
  readonly scoreTypes: readonly ScoreType[];
  readonly complete: boolean;
  /** The part to show. What counts is always decided on the whole. */
  readonly slice: Slice;
  /** Set if the ledger holds one slice alone. They take the place of counting it. */
  readonly rulings?: Rulings | undefined;
  /** The same game, with its pull requests as they stood just before this moment. */
  readonly before: (moment: Seconds) => Game;
}

/** A state and rules that name nobody who opted out. */
export interface Visible {
  readonly state: State;
  readonly rules: Rules;
}

export function gameOf({ state, rules }: Visible, now: Seconds): Game {
  const accountOf = (login: string) => state.logins.bindings.get(hashOf(login));
  const ledger = asRulesRead(withoutUnlisted(state.ledger, state.logins), rules, accountOf);
  const repositories = state.progress.repositories.filter(({ counted }) => counted);
  const pulls = repositories.flatMap(({ id }) => pullsOf(ledger, id));
  const isAboutPulls = pulls.length > 0 || !isForOutsidePoints(rules, repositories);
  return {
    ledger,
    rules,
    finals: currentFinals(state, rules),
    now,
    repositories,
    hostId: state.host.id,
    accountOf,
    teamMembers: shownMembers(state),
    filters: filtersOf(rules, pulls),
    isAboutPulls,
    scoreTypes: rules.scoreTypes.filter((type) => isInPlay(type, rules, isAboutPulls)),
    complete: isComplete(state.progress),
    slice: {},
    before: (moment) => gameOf({ state: { ...state, ledger: rewound(state.ledger, moment) }, rules }, now),
  };
}

export function currentFinals({ finals }: State, { seasons }: Rules): FinalResult[] {
  const current = new Set(seasons.map(datesOf));
  return finals.filter(({ dates }) => current.has(dates));
}

function isForOutsidePoints({ scoreTypes }: Rules, repositories: readonly Repository[]): boolean {
  const isOutside = scoreTypes.filter(({ isOwn }) => isOwn).map(({ on }) => on === "outside");
  return isOutside.includes(true) && (repositories.length === 0 || !isOutside.includes(false));
}

/** Label and award points are left out until the config has labels or awards. */
function isInPlay({ on }: ScoreType, { labels, awards }: Rules, isAboutPulls: boolean): boolean {
  if (on === "awarded") return awards.length > 0;
  return on === "outside" || (isAboutPulls && (on !== "labeled" || labels.length > 0));
}

/** Those of a team that opted out are stored, so that they stay out while it cannot be read. */
export function shownMembers({ teamMembers, logins }: State): State["teamMembers"] {
  const ignored = new Set(logins.ignored.map((hash) => logins.bindings.get(hash)));
  return new Map([...teamMembers].map(([team, ids]) => [team, ids.filter((id) => !ignored.has(id))]));
}

export const pullRefOf = ({ repository, number }: PullRecord, { repositories }: Game): PullRef => ({
  repository: repositories.find(({ id }) => id === repository)?.name ?? "",
  number,
});

export const answersTo = ({ name, formerNames }: Repository, wanted: string): boolean =>
  [name, ...formerNames].some((each) => each.toLowerCase() === wanted.toLowerCase());
