// The boards, as the branch's page and the `markdown` output share them.
import { keyOf, type Player } from "../../people/people.js";
import type { Board, Row } from "../../report/board.js";
import { isDecided, type SeasonBoard } from "../../report/boards.js";
import { isAllTime } from "../../support/calendar.js";
import { escapeMarkdown, listed, number, within } from "../../support/text.js";
import { averageColumns, MOST_COLUMNS, rankingTable } from "../ranking-table.js";
import type { View } from "../view.js";
import { phaseLine } from "../words/phases.js";
import { effort, medal, NO_DATA } from "../words/points.js";
import { avatar, type Block, blocks, folded, link, playerLink, table, widened } from "./parts.js";

/** GitHub shows only the first 500 KiB of a README, and drops a summary of over 1 MiB. */
const BOARD_BYTES = 300_000;
const MOST_ROWS = 1000;
const MOST_THANKED = 200;
const THANKED_UNFOLDED = 20;
const MOST_SEASONS = 12;
const BAR_LENGTH = 8;
/** With more, a table would be wider than GitHub's page. */
const MOST_COLUMNS_BESIDE_BARS = 4;

export const boardsMarkdown = (view: View): string => within(BOARD_BYTES, MOST_ROWS, (limit) => allBoards(view, limit));

function allBoards(view: View, limit: number): string {
  const { leading, featured, month, lastMonth, overall, week, lastWeek, seasons, mixes } = view.report;
  const hasRows = (board: Board) => board.contenders.length > 0;
  const seasonsThat = (fit: (board: SeasonBoard) => boolean) =>
    seasons.filter((board) => board !== featured && fit(board)).slice(-MOST_SEASONS);
  const open = (board: Board) => blocks(`### ${escapeMarkdown(board.title)}`, body(view, board, limit));
  const others = [week, lastWeek, month, lastMonth, overall, ...seasonsThat(isDecided)].filter(
    (board) => board !== leading && hasRows(board),
  );
  return blocks(
    featured || hasRows(leading) ? open(leading) : invitation(view),
    !featured && leading !== month && `${month.title} is wide open: the first points take the lead.`,
    ...seasonsThat((board) => board.phase !== "not-begun" && !isDecided(board)).map(open),
    ...mixes.map((mix) => mixSection(view, mix, limit)),
    typeLeaders(view),
    ...seasonsThat(({ phase }) => phase === "not-begun").map(({ title }) => `Coming up: ${escapeMarkdown(title)}.`),
    others.length > 0 && "### More boards",
    ...others.map((board) => folded(board.title, body(view, board, limit))),
  );
}

export const invitation = ({ report }: View) =>
  `${NO_DATA} yet.${report.isAboutPulls ? " Open or review a pull request to be the first." : ""}`;

function body(view: View, board: Board, limit: number): string {
  const phase = phaseLine(board);
  if (board.contenders.length === 0) return blocks(phase && `**${phase}**`, `${NO_DATA} yet.`);
  return blocks(
    phase && `**${phase}**`,
    `${escapeMarkdown(effort(board))}.`,
    ranking(view, board.rows, board, limit),
    !isAllTime(board.period) && thanks(view, board, limit),
    ranking(view, board.teams, board, limit),
  );
}

/** This month's board leads, if it has rows. */
function mixSection(view: View, mix: Board, limit: number): Block {
  const { month } = view.report.periods;
  const tables = (board: Board) =>
    blocks(ranking(view, board.rows, board, limit), ranking(view, board.teams, board, limit));
  const [ofMonth, ofAllTime] = [tables(mix.with({ period: month })), tables(mix)];
  const allTimeTitle = `${mix.title}, all time`;
  if (!ofMonth) return ofAllTime && blocks(`### ${escapeMarkdown(allTimeTitle)}`, ofAllTime);
  return blocks(
    `### ${escapeMarkdown(mix.title)}, ${month.title}`,
    ofMonth,
    ofAllTime && folded(allTimeTitle, ofAllTime),
  );
}

export function ranking(
  view: View,
  rows: readonly Row[],
  { scoreTypes }: Pick<Board, "scoreTypes">,
  limit: number,
  [first] = rows,
): Block {
  if (!rows[0]) return false;
  const { who, standing, columns } = rankingTable(rows, scoreTypes, MOST_COLUMNS - averageColumns(rows).length);
  const hasBars = columns.length <= MOST_COLUMNS_BESIDE_BARS;
  const best = first?.standing || 1;
  const cells = (row: Row) => {
    const page = "team" in row ? undefined : view.pageOf(row);
    // A link is the only way to colour text on GitHub.
    const bar = link("▬".repeat(Math.max(1, Math.round((row.standing / best) * BAR_LENGTH))), page);
    return [
      medal(row.rank),
      "team" in row ? escapeMarkdown(row.team) : avatar(view.site, row) + playerLink(view.site, row),
      link(`**${number(row.standing)}**`, page),
      ...(hasBars ? [bar] : []),
      ...columns.map(({ valueIn }) => number(valueIn(row))),
    ];
  };
  const titles = columns.map(({ shortTitle }) => escapeMarkdown(shortTitle));
  const header = ["#", widened(who), standing, ...(hasBars ? [""] : []), ...titles];
  return blocks(
    table(header, hasBars ? "clrl" : "cl", rows.slice(0, limit).map(cells)),
    rows.length > limit && `${number(rows.length - limit)} more rows do not fit here.`,
  );
}

/** A newcomer is welcomed wherever they stand. */
function thanks({ site }: View, { others, newcomers }: Board, limit: number): string {
  const isNew = new Set(newcomers.map(keyOf));
  const sentence = (start: string, players: readonly Player[], title: string): Block => {
    const text = `${start} ${listed(
      players.map((player) => playerLink(site, player)),
      Math.min(limit, MOST_THANKED),
    )}.`;
    return players.length > THANKED_UNFOLDED
      ? folded(`${start} ${number(players.length)} ${title}`, text)
      : players.length > 0 && text;
  };
  return blocks(
    sentence("🌱 Welcome and thanks to", newcomers, "newcomers"),
    sentence(
      "Thanks also to",
      others.filter((player) => !isNew.has(keyOf(player))),
      "more people",
    ),
  );
}

export function winnerNames({ site }: View, rows: readonly Row[]): string {
  const name = (row: Row) => ("team" in row ? escapeMarkdown(row.team) : playerLink(site, row));
  return listed(rows.filter(({ rank }) => rank === 1).map(name), 5);
}

function typeLeaders(view: View): string | false {
  const rows = view.report.byType
    .filter(({ rows }) => rows.length > 0)
    .map(({ id, title, rows }) => [escapeMarkdown(title), winnerNames(view, rows), number(rows[0]?.scores[id] ?? 0)]);
  return (
    rows.length > 0 && blocks("### All-time leaders", table(["Record", widened("Held by", 12), "Count"], "ll", rows))
  );
}
