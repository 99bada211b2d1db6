// The files that people look at, other than each player's own.
import { showsFlow } from "./words/flow.js";
import { activityChart } from "./images/activity-chart.js";
import {
  badgeEndpoint,
  badgeSvg,
  contributorsBadge,
  leaderBadge,
  medianWaitBadge,
  typeBadge,
  waitingBadge,
} from "./images/badges.js";
import { podiumCard } from "./images/podium-card.js";
import { THEMES } from "./images/svg.js";
import { waitChart } from "./images/wait-chart.js";
import { pageMarkdown } from "./markdown/page.js";
import type { View } from "./markdown/parts.js";
import { typeBadgePath } from "./site.js";

/** An image that `exists` is kept current even if the config no longer calls for it, since a README may link it. */
export function sharedFiles(view: View, exists: (path: string) => boolean): Map<string, string> {
  const { standings } = view;
  const leader = leaderBadge(standings);
  const types = standings.rules.scoreTypes.filter(
    (type) => standings.scoreTypes.includes(type) || exists(typeBadgePath(type.id)),
  );
  return new Map([
    ["README.md", pageMarkdown(view)],
    ["badges/leader.svg", badgeSvg(leader)],
    ["badges/leader.json", badgeEndpoint(leader)],
    ["badges/contributors.svg", badgeSvg(contributorsBadge(standings))],
    ["badges/podium.svg", podiumCard(standings, THEMES.light)],
    ["badges/podium-dark.svg", podiumCard(standings, THEMES.dark)],
    ["badges/activity.svg", activityChart(standings, THEMES.light)],
    ["badges/activity-dark.svg", activityChart(standings, THEMES.dark)],
    ...types.map((type) => [typeBadgePath(type.id), badgeSvg(typeBadge(standings, type))] as const),
    ...flowImages(view).filter(([path]) => showsFlow(standings) || exists(path)),
  ]);
}

function flowImages({ flow, standings: { rules } }: View): [string, string][] {
  return [
    ["badges/wait.svg", waitChart(flow, rules.flow, THEMES.light)],
    ["badges/wait-dark.svg", waitChart(flow, rules.flow, THEMES.dark)],
    ["badges/median-wait.svg", badgeSvg(medianWaitBadge(flow, rules.flow))],
    ["badges/waiting.svg", badgeSvg(waitingBadge(flow))],
  ];
}
