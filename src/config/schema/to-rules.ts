import type { Rules } from "../rules.js";
import { scoreTypesWith } from "../score-types.js";
import { flowRulesFrom } from "./flow.js";
import type { ParsedConfig } from "./schema.js";
import { boardsFrom, limitsFrom } from "./scores.js";

// From the config's keys to the rules.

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
    agents: parsed.agents,
    mergedLabels: parsed["merged-labels"],
    awards: parsed.awards.map((award) => ({ ...award, reason: award.reason ?? "" })),
    void: parsed.void,
    teamsOnly: parsed["teams-only"],
    // Pages serves the ledger, which names people.
    pages: parsed.pages && !parsed["teams-only"],
    flow: flowRulesFrom(parsed.flow),
  };
}
