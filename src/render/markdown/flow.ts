// The review flow, as the summary and the branch's page share it.
import type { NamedFigures } from "../../report/flow.js";
import type { NotWaiting, Waiting } from "../../report/queue.js";
import { capitalized, escapeMarkdown, number } from "../../support/text.js";
import type { View } from "../view.js";
import * as words from "../words/flow.js";
import { WAITS_FOR, whyTurn } from "../words/turns.js";
import { alert, type Block, blocks, folded, pullLink, table, widened } from "./parts.js";
import { peopleCell, queueMarkdown } from "./queue.js";

const MOST_LISTED = 10;
const MOST_IN_SUMMARY = 5;
const MOST_GROUPS = 100;
const HEADING = "### ⏳ Waiting for review";

/** For the branch's page. */
export const flowMarkdown = (view: View): Block =>
  section(view, () => [queueMarkdown(view, "dates", MOST_LISTED), words.restOfQueue(view.report), figures(view)]);

/** For the summary. */
export const briefFlowMarkdown = (view: View): Block =>
  section(view, () => [queueMarkdown(view, "ages", MOST_IN_SUMMARY), words.onTimeHeadline(view.report)]);

function section({ report: { flow, showsFlow } }: View, body: () => Block[]): Block {
  if (!showsFlow) return false;
  const unread = words.unreadNote(flow);
  const note = unread && alert("NOTE", unread);
  return flow.waiting.length > 0 || flow.periods.some(words.hasFigures) ? blocks(HEADING, note, ...body()) : note;
}

function figures(view: View): Block {
  const { flow } = view.report;
  const rules = view.report.rules.flow;
  const periods = flow.periods
    .filter(words.hasFigures)
    .map(({ name, figures }) => ({ name: capitalized(name), figures }));
  const headline = words.onTimeHeadline(view.report);
  const breakdown = (heading: string, rows: readonly NamedFigures[]) =>
    rows.length > 0 && folded(`By ${heading.toLowerCase()}, ${flow.focus.name}`, figuresTable(view, heading, rows));
  return (
    periods.length > 0 &&
    blocks(
      "### Review flow",
      headline && `**${headline}**`,
      figuresTable(view, "Period", periods),
      breakdown("Repository", flow.repositories),
      breakdown("Team", flow.teams),
      `<sub>${words.figuresNote(rules)}</sub>`,
    )
  );
}

function figuresTable({ report }: View, heading: string, rows: readonly NamedFigures[]): string {
  const cells = ({ name, figures }: NamedFigures) => [
    escapeMarkdown(name),
    ...words.figureCells(figures, report.rules.flow).map((cell) => cell.replaceAll(" ", "&nbsp;")),
  ];
  return blocks(
    table([widened(heading, 10), ...words.FIGURE_HEADINGS], "l", rows.slice(0, MOST_GROUPS).map(cells)),
    rows.length > MOST_GROUPS && `${number(rows.length - MOST_GROUPS)} more rows do not fit here.`,
  );
}

/** Where the pull request that started the run stands. */
export function subjectLine(view: View): Block {
  const { subject } = view.report.flow;
  if (!subject || !view.report.showsFlow) return false;
  return `${pullLink(view, subject)} ${"turn" in subject ? waitingState(view, subject) : settledState(view, subject)}.`;
}

function waitingState(view: View, pull: Waiting): string {
  const { turn, waited, overdue, isForReviewer } = pull;
  const rules = view.report.rules.flow;
  const verb = waited < 60 ? "now waits" : `has waited ${words.duration(waited, rules)}`;
  const state = `${verb} for ${WAITS_FOR[turn]}`;
  const reviewers = isForReviewer ? peopleCell(view, pull) : "";
  const lateness = overdue ? `, which is over the target of ${words.targetName(rules)}` : "";
  return `${state}${reviewers && ` from ${reviewers}`}${lateness}: ${escapeMarkdown(whyTurn(pull))}`;
}

function settledState({ report }: View, { status, hasReviews, wait }: NotWaiting): string {
  if (status === "draft") return "is a draft, so it waits for nobody";
  if (status === "held") return "is on hold, so it waits for nobody";
  if (wait === null)
    return hasReviews ? `was ${status}. It was reviewed only as a draft` : `was ${status} without a review`;
  return `was ${status}. It waited ${words.duration(wait, report.rules.flow)} for its first review`;
}
