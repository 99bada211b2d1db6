// The commands that only read, and print what they find.
import { auditOf } from "../report/audit/audit.js";
import { CONFIG_PATHS, loadConfig, refuseBareExclusions } from "../config/config.js";
import { PodiumError } from "../support/errors.js";
import { flowOf } from "../report/results.js";
import { auditText } from "../render/terminal/audit.js";
import { featuredIn, listBoards, type ListedBoard } from "../render/boards.js";
import { boardCsv, creditsCsv } from "../render/csv.js";
import { figuresText, queueText } from "../render/terminal/flow.js";
import { unreadNote } from "../render/words/flow.js";
import { hintsWarning } from "../render/words/hints.js";
import { boardsJson, flowJson } from "../render/json.js";
import { thanksMarkdown } from "../render/markdown/thanks.js";
import { boardText, statementText } from "../render/terminal/boards.js";
import { counted, oneLine } from "../support/text.js";
import { INCOMPLETE } from "../render/words/points.js";
import { allCredits } from "../report/credits.js";
import { evaluate } from "../report/evaluate.js";
import type { Game } from "../credits/game.js";
import type { Standings } from "../report/standings.js";
import { wholeStatement } from "../report/statements/statement.js";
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
  refuseBareExclusions(config, () => []);
  const { rules, roster } = config;
  print(`${path} is valid.${roster ? ` Its roster has ${counted(roster.members.length, "player")}.` : ""}`);
  const hints = hintsWarning({ rules, hints: [...config.hints, ...(roster?.hints ?? [])] });
  if (hints) complain("warning", hints);
  if (roster?.otherColumns.length)
    complain(
      "note",
      `${roster.path} has columns that Podium does not read. In a public repository, anyone can read them.`,
    );
}

export async function show(options: ReadOptions): Promise<void> {
  const standings = evaluate(withTop((await open(options)).game, options.top));
  const id = options.board ?? options.period;
  const boards = id === undefined ? undefined : boardsNamed(standings, id);
  if (options.json) print(JSON.stringify(boardsJson(standings, boards), null, 2));
  else printBoards(standings, boards);
}

export async function explain(login: string, options: ReadOptions): Promise<void> {
  const { game, server } = await open(options);
  if (game.rules.teamsOnly) throw new PodiumError("The config sets teams-only, so there are no statements.");
  const statement = wholeStatement(game, login);
  if (!statement)
    throw new PodiumError(`Nobody here is called ${JSON.stringify(login)}. Check the spelling with "podium export".`);
  if (!game.complete) complain("warning", INCOMPLETE);
  print(statementText(statement, game.scoreTypes, { server }, paint));
}

export async function exportCsv(options: ReadOptions): Promise<void> {
  const { game } = await open(options);
  if (!game.complete) complain("warning", INCOMPLETE);
  print(options.credits ? exportedCredits(game, options.board) : exportedBoard(game, options.board));
}

function exportedBoard(game: Game, id = game.rules.teamsOnly ? "teams" : undefined): string {
  const standings = evaluate(withTop(game, Infinity));
  const rows =
    id === undefined
      ? standings.players
      : boardsNamed(standings, id, { allowsAll: false }).flatMap((board) => board.rows);
  return boardCsv(rows, standings.scoreTypes, id?.toLowerCase() === "teams");
}

function exportedCredits(game: Game, board: string | undefined): string {
  const ids = game.scoreTypes.map(({ id }) => id);
  const wanted = ids.filter((id) => id.toLowerCase() === (board ?? id).toLowerCase());
  if (wanted.length === 0)
    throw new PodiumError(`With --credits, --board is a score type: ${ids.join(", ")}. For a period, use --period.`);
  return creditsCsv(allCredits(game).filter(({ type }) => wanted.includes(type)));
}

export async function thanks(options: ReadOptions): Promise<void> {
  const { game, server } = await open(options);
  print(thanksMarkdown(evaluate(withTop(game, Infinity)), { server, repository: "", branch: "", directory: "" }));
  if (!game.complete) complain("warning", INCOMPLETE);
}

export async function audit(options: ReadOptions): Promise<void> {
  const { game, server } = await open(options);
  if (game.rules.teamsOnly)
    throw new PodiumError(
      "The config sets teams-only, and an audit names people. Pass a config without it as --config.",
    );
  const findings = auditOf(game);
  print(options.json ? JSON.stringify({ findings }, null, 2) : auditText(findings, { server }, paint));
  const { complete, unread } = flowOf(game);
  if (!complete)
    complain(
      "warning",
      unread.all > 0
        ? "Who merged and labelled some pull requests is still unread, so findings may be missing."
        : INCOMPLETE,
    );
}

export const showFlow =
  (part: "figures" | "queue") =>
  async (options: ReadOptions): Promise<void> => {
    const { game, server } = await open(options, { catchesUp: true });
    const flow = flowOf(game);
    if (options.json) print(JSON.stringify(flowJson(flow), null, 2));
    else if (part === "figures") print(figuresText(flow, game.rules.flow, paint));
    else print(queueText(flow, game.rules.flow, { server }, paint));
    if (!flow.complete) complain("warning", unreadNote(flow) ?? INCOMPLETE);
  };

/** By default, the featured season and all time, then this month and the teams if they have rows. */
export function printBoards(standings: Standings, chosen?: readonly ListedBoard[]): void {
  const isUsual = ({ id, rows, teams = [] }: ListedBoard) =>
    id === "all-time" ? !standings.rules.teamsOnly : ["month", "teams"].includes(id) && rows.length + teams.length > 0;
  const all = listBoards(standings);
  const featured = all.filter(({ id }) => id === featuredIn(standings)?.id);
  const boards = chosen ?? [...featured, ...all.filter(isUsual)];
  const { rules, slice } = standings;
  const title = paint(
    "bold",
    oneLine(`🏆 ${[rules.title, slice.repository?.name, slice.team].filter(Boolean).join(" · ")}`),
  );
  print([title, ...boards.map((board) => boardText(board, standings, paint))].join("\n\n"));
  if (!standings.complete) complain("warning", INCOMPLETE);
}

function boardsNamed(standings: Standings, wanted: string, { allowsAll = true } = {}): ListedBoard[] {
  const boards = listBoards(standings);
  const meant = wanted === "all-time" ? (standings.slice.period?.id ?? wanted) : wanted;
  // A score type may be called 2026, like a period.
  const found =
    allowsAll && wanted === "all"
      ? boards
      : boards.filter(({ id }) => id.toLowerCase() === meant.toLowerCase()).slice(0, 1);
  if (found.length > 0) return found;
  throw new PodiumError(
    `There is no board ${JSON.stringify(wanted)}. Choose from: ${boards.map(({ id }) => id).join(", ")}.`,
  );
}

const withTop = (game: Game, top = game.rules.top): Game => ({ ...game, rules: { ...game.rules, top } });
