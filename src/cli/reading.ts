// The commands that only read, and print what they find.
import { CONFIG_PATHS, loadConfig } from "../config/config.js";
import type { Player } from "../people/people.js";
import { boardCsv, creditsCsv } from "../render/csv.js";
import { boardsJson, flowJson } from "../render/json.js";
import { thanksMarkdown } from "../render/markdown/thanks.js";
import { auditText } from "../render/terminal/audit.js";
import { boardText, statementText } from "../render/terminal/boards.js";
import { deskText, figuresText, queueText } from "../render/terminal/flow.js";
import { unreadNote } from "../render/words/flow.js";
import { hintsWarning } from "../render/words/hints.js";
import { INCOMPLETE } from "../render/words/points.js";
import type { Board } from "../report/board.js";
import type { Flow } from "../report/flow.js";
import type { Report } from "../report/report.js";
import { PodiumError } from "../support/errors.js";
import { counted, oneLine } from "../support/text.js";
import { configAt, localConfigPath } from "./files.js";
import { open, type OpenOptions } from "./open.js";
import { complain, paint, print } from "./terminal.js";

export interface ReadOptions extends OpenOptions {
  readonly board?: string;
  readonly top?: number;
  readonly json?: boolean;
  readonly credits?: boolean;
}

export async function check(file: string | undefined, options: { config?: string }): Promise<void> {
  const path = file ?? options.config ?? localConfigPath();
  if (path === undefined)
    throw new PodiumError(`There is no ${CONFIG_PATHS.join(" or ")} here. Name the file to check.`);
  const config = await loadConfig(configAt(path));
  const { roster } = config;
  print(`${path} is valid.${roster ? ` Its roster has ${counted(roster.members.length, "player")}.` : ""}`);
  const hints = hintsWarning([...config.hints, ...(roster?.hints ?? [])]);
  if (hints) complain("warning", hints);
  if (roster?.otherColumns.length)
    complain(
      "note",
      `${roster.path} has columns that Podium does not read. In a public repository, anyone can read them.`,
    );
}

export async function show(options: ReadOptions): Promise<void> {
  const { report } = await open(options);
  const id = options.board ?? options.period ?? (options.json ? "all" : undefined);
  const named = id === undefined ? usualBoards(report) : id === "all" ? report.boards : [boardNamed(id, report)];
  const boards = named.map((board) => board.with({ top: options.top ?? report.rules.top }));
  if (options.json) printJson(boardsJson(report, boards));
  else printBoards(report, boards);
}

export async function explain(login: string, options: ReadOptions): Promise<void> {
  const { report, server } = await open(options);
  const player = playerNamed(login, report);
  warnIfIncomplete(report);
  print(statementText(report.statements.inFull(player), report.scoreTypes, { server }, paint));
}

function playerNamed(login: string, report: Report): Player {
  if (!report.showsPeople) throw new PodiumError("The config sets teams-only, so nothing is shown of one person.");
  const player = report.playerNamed(login);
  if (player) return player;
  throw new PodiumError(`Nobody here is called ${JSON.stringify(login)}. Check the spelling with "podium export".`);
}

export async function exportCsv(options: ReadOptions): Promise<void> {
  const { report, server } = await open(options);
  warnIfIncomplete(report);
  print(
    options.credits ? creditsCsv(creditsOn(report, options.board), { server }) : exportedBoard(report, options.board),
  );
}

function exportedBoard(report: Report, id = report.showsPeople ? undefined : "teams"): string {
  if (id === undefined) return boardCsv(report.players, report.scoreTypes, false);
  const { ranks, rows, teams } = boardNamed(id, report).with({ top: Infinity });
  return boardCsv(ranks === "teams" ? teams : rows, report.scoreTypes, ranks === "teams");
}

function creditsOn({ scoreTypes, credits }: Report, board: string | undefined): Report["credits"] {
  const ids = scoreTypes.map(({ id }) => id);
  const wanted = ids.filter((id) => id.toLowerCase() === (board ?? id).toLowerCase());
  if (wanted.length === 0)
    throw new PodiumError(`With --credits, --board is a score type: ${ids.join(", ")}. For a period, use --period.`);
  return credits.filter(({ type }) => wanted.includes(type));
}

export async function thanks(options: ReadOptions): Promise<void> {
  const { report, server } = await open(options);
  print(thanksMarkdown(report, { server, repository: "", branch: "", directory: "" }));
  warnIfIncomplete(report);
}

export async function audit(options: ReadOptions): Promise<void> {
  const { report, server } = await open(options);
  if (!report.showsPeople)
    throw new PodiumError(
      "The config sets teams-only, and an audit names people. Pass a config without it as --config.",
    );
  if (options.json) printJson({ findings: report.audit });
  else print(auditText(report.audit, { server }, paint));
  if (report.flow.unread.all === 0) warnIfIncomplete(report);
  else complain("warning", "Who merged and labelled some pull requests is still unread, so findings may be missing.");
}

export async function showFlow(options: ReadOptions): Promise<void> {
  const { report } = await open(options, { catchesUp: true });
  if (options.json) printJson(flowJson(report.flow));
  else print(figuresText(report, paint));
  warnIfUnread(report.flow);
}

export async function showWaiting(login: string | undefined, options: ReadOptions): Promise<void> {
  const { report, server } = await open(options, { catchesUp: true });
  const { complete, periods } = report.flow;
  const player = login === undefined ? undefined : playerNamed(login, report);
  const desk = player && report.flow.deskOf(player);
  if (options.json)
    printJson(flowJson({ complete, periods, waiting: desk ? [...desk.toReview, ...desk.own] : report.flow.waiting }));
  else print(player ? deskText(player, report, { server }, paint) : queueText(report, { server }, paint));
  warnIfUnread(report.flow);
}

export function warnIfUnread(flow: Flow): void {
  if (!flow.complete) complain("warning", unreadNote(flow) ?? INCOMPLETE);
}

/** The featured season and all time, then this month and the teams if they have rows. */
function usualBoards({ boards, featured, showsPeople }: Report): Board[] {
  const isUsual = ({ id, contenders }: Board) =>
    id === "all-time" ? showsPeople : ["month", "teams"].includes(id) && contenders.length > 0;
  return [...(featured ? [featured] : []), ...boards.filter(isUsual)];
}

export function printBoards(report: Report, boards = usualBoards(report)): void {
  const { rules, filter } = report;
  const title = `🏆 ${[rules.title, filter.repository?.name, filter.team].filter(Boolean).join(" · ")}`;
  print([paint("bold", oneLine(title)), ...boards.map((board) => boardText(board, paint))].join("\n\n"));
  warnIfIncomplete(report);
}

function boardNamed(typed: string, { boards, overall }: Report): Board {
  const wanted = typed === "all-time" ? overall.id : typed;
  const found = boards.find(({ id }) => id.toLowerCase() === wanted.toLowerCase());
  if (found) return found;
  throw new PodiumError(
    `There is no board ${JSON.stringify(typed)}. Choose from: ${boards.map(({ id }) => id).join(", ")}.`,
  );
}

export function printJson(value: object): void {
  print(JSON.stringify(value, null, 2));
}

export function warnIfIncomplete({ complete }: Report): void {
  if (!complete) complain("warning", INCOMPLETE);
}
