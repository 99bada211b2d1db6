import type { Rules } from "../config/rules.js";
import type { ScoreType } from "../config/score-types.js";
import type { FinalResult } from "../ledger/finals.js";
import { type ActivityKind, isOnIssue } from "../ledger/kinds.js";
import { allIssues, findIssue, findPull, type Ledger, pullsOf } from "../ledger/ledger.js";
import type { PullRecord, PullRef } from "../ledger/records.js";
import { rewound } from "../ledger/rewind.js";
import { isComplete, isScanning } from "../ledger/state.js";
import { withMachinesAsBots } from "../people/machine-users.js";
import { currentFinals, People, type PlayerKey, type PlayerTeam, type Visible } from "../people/people.js";
import { withoutUnlisted } from "../people/privacy-filter.js";
import type { Day } from "../support/calendar.js";
import { dayReader } from "../support/time-zones.js";
import type { Seconds } from "../support/time.js";
import type { Activity } from "./activity.js";
import { type Filters, filtersOf } from "./filters.js";
import { asRulesRead } from "./reading.js";
import type { Rulings } from "./rulings.js";

export interface Repository {
  readonly id: number;
  readonly name: string;
  readonly formerNames: readonly string[];
  /** It could not be read at the last try. */
  readonly lost: boolean;
  readonly isArchived: boolean;
}

/** What credits are ranked by. A final season keeps the terms that it became final under. */
export interface Terms extends Pick<Rules, "limits" | "teamRanking"> {
  /** Only the types that are in play. */
  readonly scoreTypes: readonly ScoreType[];
  readonly teams: readonly PlayerTeam[];
  readonly unranked: ReadonlySet<PlayerKey>;
}

/** Everything that scoring depends on. Whoever opted out is already gone from the ledger and the rules. */
export interface Game extends Terms {
  readonly ledger: Ledger;
  readonly rules: Rules;
  readonly people: People;
  readonly finals: readonly FinalResult[];
  readonly now: Seconds;
  readonly today: Day;
  /** The repositories that count. */
  readonly repositories: readonly Repository[];
  /** The id of the repository that holds the config. */
  readonly hostId: number;
  readonly filters: Filters;
  /** False for a game of outside points alone. */
  readonly isAboutPulls: boolean;
  /** False while some history is still unread. */
  readonly complete: boolean;
  /** True while all history is being read. Until then, nobody is known to be new. */
  readonly isScanning: boolean;
  /** The accounts whose status on GitHub says that they are busy. */
  readonly busy: readonly number[];
  /** Set for a dashboard's file, which holds each suggestion, and not who is away. */
  readonly isSnapshot?: boolean | undefined;
  /** Set if the ledger holds only one team's or repository's part. The rulings then take the place of counting. */
  readonly rulings?: Rulings | undefined;
  /** The same game, with its pull requests as they stood just before this moment. */
  readonly before: (moment: Seconds) => Game;
}

export function gameOf(visible: Visible, now: Seconds): Game {
  const { state, rules } = withMachinesAsBots(visible);
  const listed = withoutUnlisted(state.ledger, state.logins);
  const people = new People({ state: { ...state, ledger: listed }, rules });
  const ledger = asRulesRead(listed, rules, people);
  const repositories = state.progress.repositories.filter(({ counted }) => counted);
  const pulls = repositories.flatMap(({ id }) => pullsOf(ledger, id));
  const isAboutPulls = pulls.length > 0 || !isForOutsidePoints(rules, repositories);
  return {
    ledger,
    rules,
    people,
    finals: currentFinals(state, rules),
    now,
    today: dayReader(rules.timezone)(now),
    repositories,
    hostId: state.host.id,
    filters: filtersOf(rules, pulls, allIssues(ledger)),
    isAboutPulls,
    complete: isComplete(state.progress),
    isScanning: isScanning(state.progress) || state.progress.owesRescan,
    busy: state.busy,
    scoreTypes: rules.scoreTypes.filter((type) => isInPlay(type, rules, isAboutPulls)),
    limits: rules.limits,
    teamRanking: rules.teamRanking,
    teams: people.teams(),
    unranked: people.unranked(),
    before: (moment) => gameOf({ state: { ...state, ledger: rewound(state.ledger, moment) }, rules }, now),
  };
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

export const pullRefOf = (
  { repository, number }: Pick<PullRecord, "repository" | "number">,
  { repositories }: Game,
): PullRef => ({
  repository: repositories.find(({ id }) => id === repository)?.name ?? "",
  number,
});

/** The pull request or the issue that a stored credit of this kind names. */
export function subjectNamed(
  kind: ActivityKind,
  place: readonly [repository: number, number: number] | null,
  { ledger }: Game,
): Pick<Activity, "pull" | "issue"> {
  if (!place) return { pull: null };
  return isOnIssue(kind)
    ? { pull: null, issue: findIssue(ledger, ...place) }
    : { pull: findPull(ledger, ...place) ?? null };
}

export const answersTo = ({ name, formerNames }: Repository, wanted: string): boolean =>
  [name, ...formerNames].some((each) => each.toLowerCase() === wanted.toLowerCase());
