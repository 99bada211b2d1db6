// The boards of the job summary: the leading one in sight, and a few others folded. The branch's page has them all.
import type { Board, Row } from "../../report/board.js";
import { isDecided } from "../../report/boards.js";
import { escapeMarkdown, listed, number } from "../../support/text.js";
import type { View } from "../view.js";
import { phaseLine } from "../words/phases.js";
import { effort, NO_DATA } from "../words/points.js";
import { invitation, ranking } from "./boards.js";
import { type Block, blocks, folded, playerLink } from "./parts.js";

const ROWS_IN_SIGHT = 10;
const MOST_ROWS = 100;
const MOST_WELCOMED = 12;
const MOST_FOLDS = 8;

export function leadingMarkdown(view: View): string {
  const { leading, featured, month } = view.report;
  const { contenders, title } = leading;
  if (!featured && contenders.length === 0) return invitation(view);
  const phase = phaseLine(leading);
  const opening = [
    phase && `**${phase}**`,
    contenders.length > 0 ? `${escapeMarkdown(effort(leading))}.` : `${NO_DATA} yet.`,
    !featured && leading !== month && `${month.title} is wide open: the first points take the lead.`,
  ];
  const rest = contenders.slice(ROWS_IN_SIGHT);
  return blocks(
    `### ${escapeMarkdown(title)}`,
    opening.filter(Boolean).join(" "),
    briefRanking(view, leading, contenders.slice(0, ROWS_IN_SIGHT)),
    rest.length > 0 && folded(`The next ${number(rest.length)}`, briefRanking(view, leading, rest, contenders)),
    welcome(view, leading),
  );
}

export function foldedBoards(view: View): string {
  const { leading, overall, seasons, mixes, periods } = view.report;
  const running = seasons.filter((board) => board !== leading && board.phase !== "not-begun" && !isDecided(board));
  const ofMonth = mixes.map((mix) =>
    mix.with({ period: periods.month, title: `${mix.title}, ${periods.month.title}` }),
  );
  const others = [...running, ...ofMonth].slice(0, MOST_FOLDS).concat(leading === overall ? [] : [overall]);
  const fold = (title: string, board: Board, rows: readonly Row[]) =>
    rows.length > 0 && folded(title, briefRanking(view, board, rows));
  return blocks(
    ...others.map((board) => fold(board.title, board, board.rows)),
    // Where no player is ranked, the leading board's teams are in sight already.
    ...[leading, ...others].map(
      (board) => (board !== leading || board.rows.length > 0) && fold(`Teams: ${board.title}`, board, board.teams),
    ),
  );
}

/** A score type that weighs nothing gets no column. */
const briefRanking = (view: View, { scoreTypes }: Board, rows: readonly Row[], all = rows): string =>
  ranking(view, rows, { scoreTypes: scoreTypes.filter(({ weight }) => weight !== 0) }, MOST_ROWS, all) || "";

function welcome({ site }: View, { newcomers }: Board): Block {
  if (newcomers.length > MOST_WELCOMED) return `🌱 Welcome and thanks to ${number(newcomers.length)} newcomers.`;
  return (
    newcomers.length > 0 && `🌱 Welcome and thanks to ${listed(newcomers.map((player) => playerLink(site, player)))}.`
  );
}
