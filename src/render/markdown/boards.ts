// The boards, as the summary, the lasting page and the `markdown` output share them.
import type { MixBoards, PeriodBoard, PointsBoard, Row, SeasonBoard, TeamRow } from "../../scoring/standings.js";
import { contendersOn, leadersOn, standingColumns, standingOf } from "../boards.js";
import { columnsFor, MOST_COLUMNS, typesInMix } from "../columns.js";
import { escapeMarkdown, listed, number, within } from "../text.js";
import { effort, medal, monthName, NO_DATA, periodName } from "../wording.js";
import { avatar, type Block, blocks, folded, link, playerLink, table, type View, widened } from "./parts.js";

/** GitHub shows only the first 500 KiB of a README, and drops a summary of over 1 MiB. */
const BOARD_BYTES = 300_000;
const MOST_ROWS = 1000;
const MOST_THANKED = 200;
const THANKED_UNFOLDED = 20;
const MOST_SEASONS = 12;
const BAR_LENGTH = 8;
/** With more, a table would be wider than GitHub's page. */
const MOST_COLUMNS_BESIDE_BARS = 4;

interface Section {
  readonly title: string;
  readonly board: PointsBoard | PeriodBoard;
}

export const boardsMarkdown = (view: View): string => within(BOARD_BYTES, MOST_ROWS, (limit) => allBoards(view, limit));

function allBoards(view: View, limit: number): string {
  const { allTime, month, lastMonth, week, lastWeek, seasons, isAboutPulls } = view.standings;
  const hasRows = ({ board }: Section) => contendersOn(board).length > 0;
  const months = [month, lastMonth].map((board) => ({ title: monthName(board.from), board }));
  const [lead, ...rest] = [...months, { title: "All time", board: allTime }].filter(hasRows);
  const weeks = [
    { title: `This week, ${periodName(week)}`, board: week },
    { title: `Last week, ${periodName(lastWeek)}`, board: lastWeek },
  ];
  const inStatus = (wanted: SeasonBoard["status"]) =>
    seasons
      .filter(({ status }) => status === wanted)
      .slice(-MOST_SEASONS)
      .map((board) => ({ title: `${board.name}, ${periodName(board)}`, board }));
  const open = ({ title, board }: Section) => blocks(`### ${escapeMarkdown(title)}`, body(view, board, limit));
  const others = [...weeks, ...rest, ...inStatus("finished")].filter(hasRows);
  return blocks(
    lead ? open(lead) : `${NO_DATA} yet.${isAboutPulls ? " Open or review a pull request to be the first." : ""}`,
    lead && lead.board !== month && `${monthName(month.from)} is wide open: the first points take the lead.`,
    ...inStatus("running").map(open),
    ...view.standings.mixes.map((mix) => mixSection(view, mix, limit)),
    typeLeaders(view),
    ...inStatus("upcoming").map(({ title }) => `Coming up: ${escapeMarkdown(title)}.`),
    others.length > 0 && "### More boards",
    ...others.map(({ title, board }) => folded(title, body(view, board, limit))),
  );
}

function body(view: View, board: PointsBoard | PeriodBoard, limit: number): string {
  if (contendersOn(board).length === 0) return `${NO_DATA} yet.`;
  return blocks(
    `${escapeMarkdown(effort(board, view.standings.scoreTypes))}.`,
    board.rows.length > 0 && ranking(view, "Player", board.rows, limit),
    "others" in board && thanks(view, board, limit),
    board.teams.length > 0 && ranking(view, "Team", board.teams, limit),
  );
}

/** This month's board leads, if it has rows. */
function mixSection(view: View, { name, weights, month, allTime }: MixBoards, limit: number): Block {
  const types = typesInMix(weights, view.standings.scoreTypes);
  const tables = ({ rows, teams }: PointsBoard) =>
    blocks(
      rows.length > 0 && ranking(view, "Player", rows, limit, types),
      teams.length > 0 && ranking(view, "Team", teams, limit, types),
    );
  const [ofMonth, ofAllTime] = [tables(month), tables(allTime)];
  const allTimeTitle = `${name}, all time`;
  if (!ofMonth) return ofAllTime && blocks(`### ${escapeMarkdown(allTimeTitle)}`, ofAllTime);
  return blocks(
    `### ${escapeMarkdown(name)}, ${monthName(view.standings.month.from)}`,
    ofMonth,
    ofAllTime && folded(allTimeTitle, ofAllTime),
  );
}

function ranking(
  view: View,
  who: string,
  rows: readonly (Row | TeamRow)[],
  limit: number,
  scoreTypes = view.standings.scoreTypes,
): string {
  const { title, moreTitles, moreIn } = standingColumns(rows);
  const columns = columnsFor(scoreTypes, rows, MOST_COLUMNS - moreTitles.length);
  const titles = [...moreTitles, ...columns.map((column) => escapeMarkdown(column.title))];
  const hasBars = titles.length <= MOST_COLUMNS_BESIDE_BARS;
  const best = (rows[0] && standingOf(rows[0])) || 1;
  const cells = (row: Row | TeamRow) => {
    const page = "team" in row ? undefined : view.pageOf(row);
    // A link is the only way to colour text on GitHub.
    const bar = link("▬".repeat(Math.max(1, Math.round((standingOf(row) / best) * BAR_LENGTH))), page);
    return [
      medal(row.rank),
      "team" in row ? escapeMarkdown(row.team) : avatar(view.site, row) + playerLink(view.site, row),
      link(`**${number(standingOf(row))}**`, page),
      ...(hasBars ? [bar] : []),
      ...[...moreIn(row), ...columns.map(({ valueIn }) => valueIn(row.scores))].map(number),
    ];
  };
  const header = ["#", widened(who), title, ...(hasBars ? [""] : []), ...titles];
  return blocks(
    table(header, hasBars ? "clrl" : "cl", rows.slice(0, limit).map(cells)),
    rows.length > limit && `${number(rows.length - limit)} more rows do not fit here.`,
  );
}

function thanks({ site }: View, { others }: PeriodBoard, limit: number): string {
  const sentence = (start: string, isNew: boolean) => {
    const names = others.filter(({ isNewcomer }) => isNewcomer === isNew).map((player) => playerLink(site, player));
    return names.length > 0 && `${start} ${listed(names, Math.min(limit, MOST_THANKED))}.`;
  };
  const text = blocks(sentence("🌱 Welcome and thanks to", true), sentence("Thanks also to", false));
  const newcomers = others.filter(({ isNewcomer }) => isNewcomer).length;
  const title = `Thanks also to ${number(others.length)} more people${newcomers > 0 ? `, ${number(newcomers)} of them new 🌱` : ""}`;
  return others.length > THANKED_UNFOLDED ? folded(title, text) : text;
}

export function winnerNames({ site }: View, rows: readonly (Row | TeamRow)[]): string {
  const name = (row: Row | TeamRow) => ("team" in row ? escapeMarkdown(row.team) : playerLink(site, row));
  return listed(leadersOn(rows).map(name), 5);
}

function typeLeaders(view: View): string | false {
  const rows = view.standings.byType
    .filter(({ rows }) => rows.length > 0)
    .map(({ id, title, rows }) => [escapeMarkdown(title), winnerNames(view, rows), number(rows[0]?.scores[id] ?? 0)]);
  return (
    rows.length > 0 && blocks("### All-time leaders", table(["Record", widened("Held by", 12), "Count"], "ll", rows))
  );
}
