// The commands that only read: check, show, explain, export, flow and waiting.
import { systemTime } from "../clock.js";
import { CONFIG_PATHS, loadConfig, refuseBareExclusions } from "../config/config.js";
import { PodiumError } from "../errors.js";
import { flowOf } from "../flow/results.js";
import { listBoards, type ListedBoard } from "../render/boards.js";
import { csv } from "../render/csv.js";
import { figuresText, queueText } from "../render/flow-text.js";
import { unreadNote } from "../render/flow-wording.js";
import { boardsJson, flowJson } from "../render/json.js";
import { boardText, statementText } from "../render/terminal.js";
import { oneLine } from "../render/text.js";
import { INCOMPLETE } from "../render/wording.js";
import { evaluate } from "../scoring/evaluate.js";
import type { Standings } from "../scoring/standings.js";
import { wholeStatement } from "../scoring/statements.js";
import { BranchStore } from "../github/branch-store.js";
import { FolderStore } from "../folder/folder-store.js";
import { branchNamed, innerPath } from "../github/location.js";
import { BRIEF_RETRIES } from "../github/retry-budget.js";
import { storedGame } from "../update/inspect.js";
import { configAt, localConfigPath } from "./files.js";
import { connect, repositoryNamed } from "./github.js";
import { complain, paint, print } from "./terminal.js";

export interface ReadOptions {
  readonly dir: string;
  readonly config?: string;
  readonly repo?: string;
  readonly branch: string;
  readonly directory?: string;
  readonly board?: string;
  readonly top?: number;
  readonly json?: boolean;
}

export async function check(file: string | undefined, options: { config?: string }): Promise<void> {
  const path = file ?? options.config ?? localConfigPath();
  if (path === undefined)
    throw new PodiumError(`There is no ${CONFIG_PATHS.join(" or ")} here. Name the file to check.`);
  refuseBareExclusions(await loadConfig(configAt(path)), () => []);
  print(`${path} is valid.`);
}

export async function show(options: ReadOptions): Promise<void> {
  const standings = await inspect(options);
  const boards = options.board === undefined ? undefined : boardsNamed(standings, options.board);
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
  const standings = await inspect({ ...options, top: Infinity });
  const id = options.board ?? (standings.rules.teamsOnly ? "teams" : undefined);
  const rows =
    id === undefined ? standings.players : boardsNamed(standings, id, { allowsAll: false }).flatMap(({ rows }) => rows);
  if (!standings.complete) complain("warning", INCOMPLETE);
  print(csv(rows, standings.scoreTypes));
}

export const showFlow =
  (part: "figures" | "queue") =>
  async (options: ReadOptions): Promise<void> => {
    const { game, server } = await open(options);
    const flow = flowOf(game);
    if (options.json) print(JSON.stringify(flowJson(flow), null, 2));
    else if (part === "figures") print(figuresText(flow, game.rules.flow, paint));
    else print(queueText(flow, game.rules.flow, { server }, paint));
    if (!flow.complete) complain("warning", unreadNote(flow) ?? INCOMPLETE);
  };

/** By default, all time, then this month and the teams if they have rows. */
export function printBoards(standings: Standings, chosen?: readonly ListedBoard[]): void {
  const isUsual = ({ id, rows, teams = [] }: ListedBoard) =>
    id === "all-time" ? !standings.rules.teamsOnly : ["month", "teams"].includes(id) && rows.length + teams.length > 0;
  const boards = chosen ?? listBoards(standings).filter(isUsual);
  const title = paint("bold", `🏆 ${oneLine(standings.rules.title)}`);
  print([title, ...boards.map((board) => boardText(board, standings, paint))].join("\n\n"));
  if (!standings.complete) complain("warning", INCOMPLETE);
}

function boardsNamed(standings: Standings, wanted: string, { allowsAll = true } = {}): ListedBoard[] {
  const boards = listBoards(standings);
  const found = boards.filter(({ id }) => (allowsAll && wanted === "all") || id.toLowerCase() === wanted.toLowerCase());
  if (found.length > 0) return found;
  throw new PodiumError(
    `There is no board ${JSON.stringify(wanted)}. Choose from: ${boards.map(({ id }) => id).join(", ")}.`,
  );
}

function open({ dir, repo, branch, directory = "", config }: ReadOptions) {
  if (repo === undefined) return storedGame(new FolderStore(dir), configAt(config), systemTime);
  const place = {
    repository: repositoryNamed(repo),
    name: branchNamed(branch),
    directory: innerPath(directory, "--directory"),
  };
  const client = connect(BRIEF_RETRIES);
  return storedGame(new BranchStore(client, place), configAt(config), () => client.now());
}

async function inspect(options: ReadOptions): Promise<Standings> {
  const { game } = await open(options);
  return evaluate({ ...game, rules: { ...game.rules, top: options.top ?? game.rules.top } });
}
