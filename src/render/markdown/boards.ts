// The boards, as the summary, the lasting page and the `markdown` output share them.
import { keyOf, type Player } from "../../people/people.js";
import type { MixBoards, PeriodBoard, PointsBoard, Row, SeasonBoard, TeamRow } from "../../report/standings.js";
import { monthName, periodName } from "../../support/date-names.js";
import { escapeMarkdown, listed, number, within } from "../../support/text.js";
import { contendersOn, featuredIn, leadersOn, seasonTitle, standingColumns, standingOf } from "../boards.js";
import { columnsFor, MOST_COLUMNS, typesInMix } from "../columns.js";
import { isDecided, phaseLine } from "../words/phases.js";
import { effort, medal, NO_DATA } from "../words/points.js";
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
  readonly board: PointsBoard | PeriodBoard | SeasonBoard;
}

export const boardsMarkdown = (view: View): string => within(BOARD_BYTES, MOST_ROWS, (limit) => allBoards(view, limit));

function allBoards(view: View, limit: number): string {
  const { allTime, month, lastMonth, week, lastWeek, seasons, mixes } = view.standings;
  const featured = featuredIn(view.standings);
  const hasRows = ({ board }: Section) => contendersOn(board).length > 0;
  const usual = [
    ...[month, lastMonth].map((board) => ({ title: monthName(board.from), board })),
    { title: "All time", board: allTime },
  ];
  const [lead, ...rest] = [...(featured ? [seasonSection(featured)] : []), ...usual.filter(hasRows)];
  const weeks = [
    { title: `This week, ${periodName(week)}`, board: week },
    { title: `Last week, ${periodName(lastWeek)}`, board: lastWeek },
  ];
  const seasonsThat = (fit: (board: SeasonBoard) => boolean) =>
    seasons
      .filter((board) => board !== featured && fit(board))
      .slice(-MOST_SEASONS)
      .map(seasonSection);
  const open = ({ title, board }: Section) => blocks(`### ${escapeMarkdown(title)}`, body(view, board, limit));
  const others = [...weeks, ...rest, ...seasonsThat(isDecided)].filter(hasRows);
  return blocks(
    lead ? open(lead) : invitation(view),
    lead &&
      !featured &&
      lead.board !== month &&
      `${monthName(month.from)} is wide open: the first points take the lead.`,
    ...seasonsThat((board) => board.phase !== "not-begun" && !isDecided(board)).map(open),
    ...mixes.map((mix) => mixSection(view, mix, limit)),
    typeLeaders(view),
    ...seasonsThat(({ phase }) => phase === "not-begun").map(({ title }) => `Coming up: ${escapeMarkdown(title)}.`),
    others.length > 0 && "### More boards",
    ...others.map(({ title, board }) => folded(title, body(view, board, limit))),
  );
}

const seasonSection = (board: SeasonBoard): Section => ({ title: seasonTitle(board), board });

const invitation = ({ standings }: View) =>
  `${NO_DATA} yet.${standings.isAboutPulls ? " Open or review a pull request to be the first." : ""}`;

function body(view: View, board: Section["board"], limit: number): string {
  const phase = "phase" in board && `**${phaseLine(board)}**`;
  if (contendersOn(board).length === 0) return blocks(phase, `${NO_DATA} yet.`);
  const { scoreTypes } = "phase" in board ? board : view.standings;
  return blocks(
    phase,
    `${escapeMarkdown(effort(board, scoreTypes))}.`,
    board.rows.length > 0 && ranking(view, "Player", board.rows, limit, scoreTypes),
    "others" in board && thanks(view, board, limit),
    board.teams.length > 0 && ranking(view, "Team", board.teams, limit, scoreTypes),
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

/** A newcomer is welcomed wherever they stand. */
function thanks({ site }: View, { others, newcomers }: PeriodBoard, limit: number): string {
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
