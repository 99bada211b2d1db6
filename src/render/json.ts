import type { Flow, Waiting } from "../flow/flow.js";
import { jsonByLine } from "../support/json-lines.js";
import type { Row, Standings, TeamRow } from "../report/standings.js";
import { listBoards, type ListedBoard } from "./boards.js";
import { within } from "../support/text.js";

/** An output holds 1 MB, which the runner counts in UTF-16. */
const OUTPUT_BYTES = 480_000;
/** A later step can take 128 KiB as a variable. */
const FLOW_BYTES = 119_000;

export function rowJson(row: Row | TeamRow): object {
  const { rank, total, scores } = row;
  if ("team" in row) return { rank, team: row.team, total, scores, members: row.members, average: row.average };
  return { rank, id: row.id, login: row.login, total, scores };
}

const lengthOf = ({ rows, teams = [], newcomers = [] }: Pick<ListedBoard, "rows" | "teams" | "newcomers">) =>
  Math.max(rows.length, teams.length, newcomers.length);

export function boardsJson(standings: Standings, boards = listBoards(standings), limit = Infinity): object {
  const boardJson = ({ id, title, from, to, phase, weights, rows, teams, newcomers }: ListedBoard) => ({
    ...{ id, title, from, to, phase, weights },
    rows: rows.slice(0, limit).map(rowJson),
    ...(teams && { teams: teams.slice(0, limit).map(rowJson) }),
    ...(newcomers && { newcomers: newcomers.slice(0, limit) }),
    ...(lengthOf({ rows, teams, newcomers }) > limit && { truncated: true }),
  });
  return { title: standings.rules.title, complete: standings.complete, boards: boards.map(boardJson) };
}

export function jsonOutput(standings: Standings): string {
  const boards = listBoards(standings);
  const longest = Math.max(...boards.map(lengthOf));
  return within(OUTPUT_BYTES, longest, (limit) => JSON.stringify(boardsJson(standings, boards, limit)));
}

export function waitingJson(pull: Waiting): object {
  const { repository, number, title, author, turn, waited, overdue, stale, reviewers, suggested } = pull;
  return {
    repository,
    number,
    ...(title !== null && { title }),
    author: author?.login ?? null,
    turn,
    waited,
    overdue,
    stale,
    reviewers: reviewers.map(({ login }) => login),
    suggested: suggested?.login ?? null,
  };
}

export const flowJson = ({ complete, periods, waiting }: Flow, limit = Infinity): object => ({
  complete,
  periods: periods.map(({ name, figures }) => ({ id: name, ...figures })),
  waiting: waiting.slice(0, limit).map(waitingJson),
  ...(waiting.length > limit && { truncated: true }),
});

export const flowOutput = (flow: Flow): string =>
  within(FLOW_BYTES, flow.waiting.length, (limit) => JSON.stringify(flowJson(flow, limit)));

export function leaderboardJson({ players, allTime, complete }: Standings, version: number): string {
  return jsonByLine({
    version,
    complete,
    players: players.map(({ id, login, total, scores }) => ({ id, login, total, scores })),
    teams: allTime.teams.map(rowJson),
  });
}
