// From the config's keys to the rules, and back.
import { formatTime, WEEKDAYS } from "../../support/calendar.js";
import type { FlowRules } from "../flow-rules.js";
import { limitText, type Rules, type Season, type VoidPull } from "../rules.js";
import { hasAdjustableWeight, scoreTypesWith, weightsOf, type ScoreType } from "../score-types.js";
import { flowRulesFrom } from "./flow.js";
import type { ParsedConfig } from "./schema.js";
import { boardsFrom, limitsFrom } from "./scores.js";

export function rulesFrom(parsed: ParsedConfig): Rules {
  const scoreTypes = scoreTypesWith(parsed.weights, parsed.scores);
  return {
    title: parsed.title,
    timezone: parsed.timezone,
    weekStart: parsed["week-starts"],
    top: parsed.top,
    since: parsed.since ?? null,
    scoreTypes,
    boards: boardsFrom(parsed.boards, scoreTypes),
    limits: limitsFrom(parsed.limits, scoreTypes),
    labels: [...parsed.labels].map(([name, points]) => ({ name, points })),
    ignore: parsed.ignore,
    only: parsed.only,
    seasons: parsed.seasons,
    featured: parsed.seasons.find(({ name }) => name.toLowerCase() === parsed.featured?.toLowerCase())?.name ?? null,
    acceptedBy: parsed["accepted-by"] ?? null,
    teams: [...parsed.teams].map(([name, members]) => ({ name, members })),
    teamRanking: parsed["team-ranking"],
    aliases: [...parsed.aliases].map(([player, others]) => ({ player, others })),
    unranked: parsed.unranked,
    bots: parsed.bots,
    agents: parsed.agents,
    typedReviews: parsed["typed-reviews"],
    mergedLabels: parsed["merged-labels"],
    awards: parsed.awards.map((award) => ({ ...award, reason: award.reason ?? "" })),
    void: parsed.void,
    teamsOnly: parsed["teams-only"],
    // Pages serves the ledger, which names people.
    pages: parsed.pages && !parsed["teams-only"],
    flow: flowRulesFrom(parsed.flow),
  };
}

/** The config that gives these rules, in the one spelling that Podium stores. */
export const keysOf = (rules: Rules): object => ({
  title: rules.title,
  timezone: rules.timezone,
  "week-starts": WEEKDAYS[rules.weekStart],
  top: rules.top,
  weights: weightsOf(rules.scoreTypes.filter(hasAdjustableWeight)),
  scores: Object.fromEntries(rules.scoreTypes.filter(({ isOwn }) => isOwn).map((type) => [type.id, scoreJson(type)])),
  boards: Object.fromEntries(rules.boards.map(({ name, weights }) => [name, weights])),
  limits: Object.fromEntries(rules.limits.map((limit) => [limit.type, limitText(limit)])),
  labels: Object.fromEntries(rules.labels.map(({ name, points }) => [name, points])),
  ignore: rules.ignore,
  only: rules.only,
  seasons: rules.seasons.map(seasonJson),
  ...(rules.featured !== null && { featured: rules.featured }),
  ...(rules.acceptedBy !== null && { "accepted-by": rules.acceptedBy }),
  teams: Object.fromEntries(rules.teams.map(({ name, members }) => [name, members])),
  "team-ranking": rules.teamRanking,
  aliases: Object.fromEntries(rules.aliases.map(({ player, others }) => [player, others])),
  unranked: rules.unranked,
  bots: rules.bots,
  agents: rules.agents,
  "typed-reviews": rules.typedReviews,
  "merged-labels": rules.mergedLabels,
  awards: rules.awards,
  void: rules.void.map(voidJson),
  ...(rules.since !== null && { since: rules.since }),
  "teams-only": rules.teamsOnly,
  pages: rules.pages,
  flow: flowJson(rules.flow),
});

const scoreJson = ({ on, labels, weight, title }: ScoreType) => ({
  ...(on !== "outside" && { on }),
  labels,
  weight,
  title,
});

/** Without `mentions`, which are never stored. */
const flowJson = (flow: FlowRules): object => ({
  show: flow.show,
  "target-hours": flow.targetHours,
  workdays: flow.workdays.map((weekday) => WEEKDAYS[weekday]),
  hours: `${formatTime(flow.hours.from)}-${formatTime(flow.hours.to)}`,
  holidays: flow.holidays,
  titles: flow.titles,
  "hold-labels": flow.holdLabels,
  "stale-days": flow.staleDays,
  away: flow.away.map(({ login, until }) => (until === null ? login : { [login]: until })),
  "request-reviews": flow.requestsReviews,
  comment: flow.comment,
});

function seasonJson({ name, from, to, fromTime, toTime, mergedBy, final }: Season): object {
  const moment = (day: string, time: number | null) => (time === null ? day : `${day} ${formatTime(time)}`);
  return {
    name,
    from: moment(from, fromTime),
    to: moment(to, toTime),
    ...(mergedBy !== null && { "merged-by": mergedBy }),
    ...(final !== null && { final }),
  };
}

function voidJson({ repository, number, reason }: VoidPull): unknown {
  const pull = `${repository ?? ""}#${number}`;
  return reason === undefined ? pull : { pull, reason };
}
