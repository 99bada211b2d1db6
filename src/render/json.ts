import type { Board, Row } from "../report/board.js";
import type { Flow } from "../report/flow.js";
import type { Period } from "../report/period.js";
import type { Waiting } from "../report/queue.js";
import type { Report } from "../report/report.js";
import { formatDay, isAllTime } from "../support/calendar.js";
import { jsonByLine } from "../support/json-lines.js";
import { within } from "../support/text.js";
import { loginsOf } from "./words/points.js";
import { whySuggested, whyTurn } from "./words/turns.js";

/** An output holds 1 MB, which the runner counts in UTF-16. */
const OUTPUT_BYTES = 480_000;
/** A later step can take 128 KiB as a variable. */
const FLOW_BYTES = 119_000;

export function rowJson(row: Row): object {
  const { rank, total, scores } = row;
  if ("team" in row) return { rank, team: row.team, total, scores, members: row.members, average: row.average };
  return { rank, id: row.id, login: row.login, total, scores };
}

const lengthOf = ({ rows, teams, newcomers }: BoardJson) =>
  Math.max(rows.length, teams?.length ?? 0, newcomers?.length ?? 0);

type BoardJson = ReturnType<typeof boardJson>;

function boardJson(board: Board, hasTeams: boolean) {
  const { id, title, period, phase, weights, ranks, teams } = board;
  const hasDays = !isAllTime(period);
  return {
    ...{ id, title },
    ...(hasDays && { from: formatDay(period.from), to: formatDay(period.to) }),
    ...{ phase, weights },
    rows: (ranks === "teams" ? teams : board.rows).map(rowJson),
    teams: ranks === "both" && (hasTeams || teams.length > 0) ? teams.map(rowJson) : undefined,
    newcomers: ranks === "both" && hasDays && !weights ? loginsOf(board.newcomers) : undefined,
  };
}

function cutTo(limit: number, board: BoardJson): object {
  if (lengthOf(board) <= limit) return board;
  const [rows, teams, newcomers] = [board.rows, board.teams, board.newcomers].map((list) => list?.slice(0, limit));
  return { ...board, rows, teams, newcomers, truncated: true };
}

export function boardsJson({ rules, complete }: Report, boards: readonly Board[]) {
  return { title: rules.title, complete, boards: boards.map((board) => boardJson(board, rules.teams.length > 0)) };
}

export function jsonOutput(report: Report): string {
  const whole = boardsJson(report, report.boards);
  return within(OUTPUT_BYTES, Math.max(...whole.boards.map(lengthOf)), (limit) =>
    JSON.stringify({ ...whole, boards: whole.boards.map((board) => cutTo(limit, board)) }),
  );
}

export function waitingJson(pull: Waiting): object {
  const { repository, number, title, author, turn, waited, overdue, stale, reviewers, suggested } = pull;
  return {
    repository,
    number,
    ...(title !== null && { title }),
    author,
    turn,
    why: whyTurn(pull),
    waited,
    overdue,
    stale,
    reviewers: reviewers.map(({ login }) => login),
    suggested: suggested?.login ?? null,
    reason: whySuggested(pull),
    newcomer: pull.isNewcomers,
  };
}

export const flowJson = (
  { complete, periods, waiting }: Pick<Flow, "complete" | "periods" | "waiting">,
  limit = Infinity,
): object => ({
  complete,
  periods: periods.map(({ period, figures }) => ({ id: period.id, ...figures })),
  waiting: waiting.slice(0, limit).map(waitingJson),
  ...(waiting.length > limit && { truncated: true }),
});

export const flowOutput = (flow: Flow): string =>
  within(FLOW_BYTES, flow.waiting.length, (limit) => JSON.stringify(flowJson(flow, limit)));

export function leaderboardJson({ players, overall, complete }: Report, version: number): string {
  return jsonByLine({
    version,
    complete,
    players: players.map(({ id, login, total, scores }) => ({ id, login, total, scores })),
    teams: overall.teams.map(rowJson),
  });
}

export function comparisonJson({ comparison: { periods, groups, community }, flow }: Report): object {
  const periodJson = ({ id, from, to }: Period) => ({ id, from: formatDay(from), to: formatDay(to) });
  return {
    period: periodJson(periods.current),
    previous: periodJson(periods.previous),
    complete: flow.complete,
    groups,
    community,
  };
}
