// The files that people look at, other than each player's own.
import type { ScoreType } from "../config/score-types.js";
import type { Report } from "../report/report.js";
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
import { boardCard } from "./images/board-card.js";
import { podiumCard } from "./images/podium-card.js";
import { THEMES } from "./images/svg.js";
import { waitChart } from "./images/wait-chart.js";
import { pageMarkdown } from "./markdown/page.js";
import { typeBadgePath } from "./site.js";
import type { View } from "./view.js";

/** The badges whose names a user may already have given to a file of their own. */
export const claimableBadges = (scoreTypes: readonly ScoreType[]): string[] => [
  ...new Set(["board", "board-dark", ...scoreTypes.filter(({ isOwn }) => isOwn).map(({ id }) => id)]),
];

/** An image that `exists` is kept current even if the config no longer calls for it, since a README may link it. */
export function sharedFiles(view: View, exists: (path: string) => boolean): Map<string, string> {
  const { report } = view;
  const leader = leaderBadge(report);
  const types = report.rules.scoreTypes.filter(
    (type) => report.scoreTypes.includes(type) || exists(typeBadgePath(type.id)),
  );
  return new Map([
    ["README.md", pageMarkdown(view)],
    ["badges/leader.svg", badgeSvg(leader)],
    ["badges/leader.json", badgeEndpoint(leader)],
    ["badges/contributors.svg", badgeSvg(contributorsBadge(report))],
    ["badges/podium.svg", podiumCard(report, THEMES.light)],
    ["badges/podium-dark.svg", podiumCard(report, THEMES.dark)],
    ["badges/activity.svg", activityChart(report, THEMES.light)],
    ["badges/activity-dark.svg", activityChart(report, THEMES.dark)],
    ["badges/board.svg", boardCard(report, THEMES.light)],
    ["badges/board-dark.svg", boardCard(report, THEMES.dark)],
    ...types.map((type) => [typeBadgePath(type.id), badgeSvg(typeBadge(report, type))] as const),
    ...flowImages(report).filter(([path]) => report.showsFlow || exists(path)),
  ]);
}

function flowImages({ flow, rules }: Report): [string, string][] {
  return [
    ["badges/wait.svg", waitChart(flow, rules.flow, THEMES.light)],
    ["badges/wait-dark.svg", waitChart(flow, rules.flow, THEMES.dark)],
    ["badges/median-wait.svg", badgeSvg(medianWaitBadge(flow, rules.flow))],
    ["badges/waiting.svg", badgeSvg(waitingBadge(flow))],
  ];
}
