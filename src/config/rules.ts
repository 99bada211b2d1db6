import { isOnIssue, type Limit, type TEAM_RANKINGS } from "../ledger/kinds.js";
import { type Day, type DayRange, type IsoDay, parseDay } from "../support/calendar.js";
import type { FlowRules } from "./flow-rules.js";
import { gitHubTeamIn } from "./names.js";
import type { ScoreType } from "./score-types.js";

export interface Season {
  readonly name: string;
  readonly from: IsoDay;
  /** The last day, which is part of the season. */
  readonly to: IsoDay;
  /** When it starts and ends on those days, in minutes after midnight. Null for the whole day. */
  readonly fromTime: number | null;
  readonly toTime: number | null;
  /** With this, what is paid at a merge goes by when the pull request was opened, if it is merged by this day. */
  readonly mergedBy: IsoDay | null;
  /** After this day, the season is scored from the pull requests as they stood at its end. */
  readonly final: IsoDay | null;
}

export const daysOf = ({ from, to }: Season): DayRange => ({ from: parseDay(from), to: parseDay(to) });

/** Tells one season's result from another's. */
export const datesOf = ({ from, fromTime, to, toTime, mergedBy, final }: Season): string =>
  [from, fromTime, to, toTime, mergedBy, final].join();

export interface Team {
  readonly name: string;
  readonly members: readonly string[];
}

/** One person with several accounts or names. */
export interface Alias {
  /** The name that they are shown under. */
  readonly player: string;
  readonly others: readonly string[];
}

export const namesOf = ({ player, others }: Alias): string[] => [player, ...others];

export interface Award {
  readonly player: string;
  readonly points: number;
  readonly date: IsoDay;
  readonly reason: string;
}

export interface VoidPull {
  /** `OWNER/NAME`, or null for the repository that holds the config. */
  readonly repository: string | null;
  readonly number: number;
  readonly reason?: string | undefined;
}

/** A board that ranks by its own weights. */
export interface Mix {
  readonly name: string;
  /** By the id of a score type. */
  readonly weights: Readonly<Record<string, number>>;
}

/** As the config writes it. */
export const limitText = ({ count, per }: Limit): string => (per ? `${count} per ${per}` : String(count));

/** The game, as its config describes it. Logins are as typed, without a leading `@`, which a GitHub team keeps. */
export interface Rules {
  readonly title: string;
  /** An IANA name. */
  readonly timezone: string;
  /** 0 is Monday. */
  readonly weekStart: number;
  readonly top: number;
  readonly since: IsoDay | null;
  readonly scoreTypes: readonly ScoreType[];
  readonly boards: readonly Mix[];
  readonly limits: readonly Limit[];
  readonly labels: readonly { readonly name: string; readonly points: number }[];
  readonly ignore: { readonly labels: readonly string[]; readonly players: readonly string[] };
  /** An empty list restricts nothing. Branches may hold `*`. */
  readonly only: {
    readonly labels: readonly string[];
    readonly players: readonly string[];
    readonly branches: readonly string[];
  };
  readonly seasons: readonly Season[];
  /** The name of the season that leads the page. */
  readonly featured: string | null;
  /** Who must approve or merge a pull request before it counts. Null if nobody must. */
  readonly acceptedBy: readonly string[] | "anyone" | null;
  readonly teams: readonly Team[];
  readonly teamRanking: (typeof TEAM_RANKINGS)[number];
  readonly aliases: readonly Alias[];
  readonly unranked: readonly string[];
  /** User accounts that are machines. */
  readonly bots: readonly string[];
  /** Whether a comment can be a review. */
  readonly typedReviews: boolean;
  /** Bots whose pull requests are in effect their assignees'. Copilot is one without being listed. */
  readonly agents: readonly string[];
  readonly mergedLabels: readonly string[];
  readonly awards: readonly Award[];
  readonly void: readonly VoidPull[];
  /** Shows teams, and no individual. */
  readonly teamsOnly: boolean;
  /** Keeps the dashboard beside the data, for GitHub Pages. */
  readonly pages: boolean;
  readonly flow: FlowRules;
}

export const firstDayOf = ({ since }: Rules): Day => (since === null ? -Infinity : parseDay(since));

/** The part of these days that is in the game. */
export const daysInGame = ({ from, to, after, until }: DayRange, rules: Rules): DayRange => ({
  from: Math.max(from, firstDayOf(rules)),
  to,
  after,
  until,
});

/** Outside points can go to any name, whether or not it is a login. */
export const takesAnyName = ({ scoreTypes }: Rules): boolean => scoreTypes.some(({ on }) => on === "outside");

export const paysForIssues = ({ scoreTypes }: Rules): boolean => scoreTypes.some(({ on }) => isOnIssue(on));

/** Empty if everyone may take part. The unranked, those who accept and machine users need no second entry. */
export const admittedBy = (rules: Rules): string[] =>
  rules.only.players.length > 0
    ? [...rules.only.players, ...rules.unranked, ...acceptersIn(rules.acceptedBy), ...rules.bots]
    : [];

export const acceptersIn = (acceptedBy: Rules["acceptedBy"]): readonly string[] =>
  acceptedBy === "anyone" ? [] : (acceptedBy ?? []);

const entriesByKey = ({ only, teams, aliases, unranked, acceptedBy, awards, bots, flow }: Rules) => ({
  "only.players": only.players,
  teams: teams.flatMap(({ members }) => members),
  aliases: aliases.flatMap(namesOf),
  unranked,
  "accepted-by": acceptersIn(acceptedBy),
  awards: awards.map(({ player }) => player),
  bots,
  "flow.away": flow.away.map(({ login }) => login),
  "flow.mentions": flow.mentions.map(({ login }) => login),
});

/** A key of the config that names players who take part. */
export type PeopleKey = keyof ReturnType<typeof entriesByKey>;

const isPerson = (entry: string) => gitHubTeamIn(entry) === undefined;

/** Without the GitHub teams. */
export const loginsByKey = (rules: Rules): Map<PeopleKey, string[]> =>
  new Map(Object.entries(entriesByKey(rules)).map(([key, entries]) => [key as PeopleKey, entries.filter(isPerson)]));

/** Every login in the rules. */
export const loginsIn = (rules: Rules): string[] => [
  ...rules.ignore.players.filter(isPerson),
  ...[...loginsByKey(rules).values()].flat(),
];

/** Every GitHub team in the rules, as `ORG/TEAM`. */
export function gitHubTeamsIn(rules: Rules): string[] {
  const entries = [rules.ignore.players, ...Object.values(entriesByKey(rules))].flat();
  return [...new Set(entries.flatMap((entry) => gitHubTeamIn(entry) ?? []))];
}

/** The labels and branches that the rules spell out. */
export const namesInRules = ({ labels, ignore, only, scoreTypes, mergedLabels, flow }: Rules): string[] => [
  ...labels.map(({ name }) => name),
  ...scoreTypes.flatMap((type) => type.labels ?? []),
  ...mergedLabels,
  ...flow.holdLabels,
  ...ignore.labels,
  ...only.labels,
  ...only.branches,
];
