import { makeBadge } from "badge-maker";
import { type FlowRules, targetOf } from "../../config/flow-rules.js";
import type { ScoreType } from "../../config/score-types.js";
import type { Row } from "../../report/board.js";
import { isDecided } from "../../report/boards.js";
import type { Flow } from "../../report/flow.js";
import type { Report } from "../../report/report.js";
import { clip, listed, number, oneLine } from "../../support/text.js";
import { duration, queueCounts } from "../words/flow.js";
import { NO_DATA, points, pointsIn } from "../words/points.js";

export interface Badge {
  readonly label: string;
  readonly message: string;
  readonly color: string;
}

// Each is dark enough for white text.
const GOLD = "#9a6700";
const PURPLE = "#8250df";
const GREEN = "#1a7f37";
const ORANGE = "#bc4c00";
const GREY = "#6e7781";

const ROOM_FOR_NAMES = 40;

const shown = (name: string) => clip(oneLine(name), 60);

function holders(label: string, rows: readonly Row[], score: string, color: string): Badge {
  const all = rows
    .filter(({ rank }) => rank === 1)
    .map(({ name }) => name)
    .map(shown);
  const names = listed(all, all.slice(0, 3).join("").length <= ROOM_FOR_NAMES ? 3 : 1);
  return names ? { label, message: `${names} · ${score}`, color } : { label, message: NO_DATA, color: GREY };
}

export function leaderBadge({ featured, overall }: Report): Badge {
  const rows = (featured ?? overall).contenders;
  const label = featured ? `${shown(featured.period.name)} ${isDecided(featured) ? "winner" : "leader"}` : "leader";
  return holders(label, rows, rows[0] ? pointsIn(rows[0]) : "", GOLD);
}

export function typeBadge({ byType, overall, showsPeople }: Report, type: ScoreType): Badge {
  if (!showsPeople)
    return { label: type.title.toLowerCase(), message: number(overall.sums[type.id] ?? 0), color: PURPLE };
  const rows = byType.find(({ id }) => id === type.id)?.rows ?? [];
  return holders(type.boardTitle.toLowerCase(), rows, number(rows[0]?.scores[type.id] ?? 0), PURPLE);
}

export const contributorsBadge = ({ overall }: Report): Badge => {
  return { label: "contributors", message: number(overall.participants), color: GREEN };
};

export const playerBadge = (login: string, total: number): Badge => {
  return { label: shown(login), message: points(total), color: GREEN };
};

export function medianWaitBadge({ focus }: Flow, rules: FlowRules): Badge {
  const { medianWait } = focus.figures;
  const label = "median wait for review";
  if (medianWait === null) return { label, message: "no reviews yet", color: GREY };
  return { label, message: duration(medianWait, rules), color: medianWait > targetOf(rules) ? ORANGE : GREEN };
}

export function waitingBadge(flow: Flow): Badge {
  const { forReview, overdue, stale } = queueCounts(flow.waiting);
  const label = "waiting for review";
  if (flow.unread.open > 0) return { label, message: "not known yet", color: GREY };
  const message = `${number(forReview)}${stale > 0 ? ` · ${number(stale)} stale` : ""}`;
  return { label, message, color: overdue > 0 ? ORANGE : GREEN };
}

export const badgeSvg = (badge: Badge): string => `${makeBadge({ ...badge })}\n`;

/** What img.shields.io/endpoint reads. */
export const badgeEndpoint = (badge: Badge): string => `${JSON.stringify({ schemaVersion: 1, ...badge })}\n`;
