// The review flow, as the summary and the branch's page share it.
import type { NamedFigures } from "../../report/flow.js";
import type { NotWaiting, Waiting } from "../../report/queue.js";
import { dayName } from "../../support/date-names.js";
import { capitalized, clip, escapeMarkdown, number } from "../../support/text.js";
import type { View } from "../view.js";
import * as words from "../words/flow.js";
import { TURN_NAMES, WAITS_FOR, whoseTurn, whyTurn } from "../words/turns.js";
import { alert, type Block, blocks, folded, playerLink, pullLink, table, widened } from "./parts.js";

const MOST_LISTED = 10;
const MOST_GROUPS = 100;
const TITLE_LENGTH = 60;

/** A stored page gives dates, since running ages would be wrong as soon as it is saved. */
type WaitStyle = "ages" | "dates";

export function flowMarkdown(view: View, style: WaitStyle): Block {
  const { flow, showsFlow } = view.report;
  const unread = words.unreadNote(flow);
  const hasData = flow.waiting.length > 0 || flow.periods.some(words.hasFigures);
  if (!showsFlow) return false;
  if (!hasData) return unread && alert("NOTE", unread);
  return blocks("### ⏳ Waiting for review", unread && alert("NOTE", unread), queue(view, style), figures(view));
}

function queue(view: View, style: WaitStyle): string {
  const { flow } = view.report;
  const pulls = flow.forReview;
  const longest = pulls.length > MOST_LISTED && `These ${MOST_LISTED} have waited longest.`;
  return blocks(
    [`**${words.queueHeadline(flow)}**`, longest].filter(Boolean).join(" "),
    pulls.length > 0 && queueTable(view, pulls.slice(0, MOST_LISTED), style),
    words.restOfQueue(view.report),
  );
}

function queueTable(view: View, pulls: readonly Waiting[], style: WaitStyle): string {
  const { rules, showsPeople } = view.report;
  const cells = (pull: Waiting) => {
    const wait = style === "ages" ? words.duration(pull.waited, rules.flow) : dayName(pull.since);
    return [
      [pullLink(view, pull), escapeMarkdown(clip(pull.title ?? "", TITLE_LENGTH))].join(" ").trim(),
      (pull.overdue ? `⏰ **${wait}**` : wait).replaceAll(" ", "&nbsp;"),
      `${TURN_NAMES[pull.turn]}<br><sub>${escapeMarkdown(whyTurn(pull))}</sub>`,
      ...(showsPeople ? [reviewersOf(view, pull) || "anyone"] : []),
    ];
  };
  const header = [widened("Pull request", rules.flow.titles ? 40 : 0), style === "ages" ? "Waited" : "Since", "Needs"];
  return table(showsPeople ? [...header, widened("From", 16)] : header, "lrll", pulls.map(cells));
}

const reviewersOf = ({ site }: View, pull: Waiting) => whoseTurn(pull, (player) => playerLink(site, player));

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
  const reviewers = isForReviewer ? reviewersOf(view, pull) : "";
  const lateness = overdue ? `, which is over the target of ${words.targetName(rules)}` : "";
  return `${state}${reviewers && ` from ${reviewers}`}${lateness}: ${escapeMarkdown(whyTurn(pull))}`;
}

function settledState({ report }: View, { status, wait }: NotWaiting): string {
  if (status === "draft") return "is a draft, so it waits for nobody";
  if (status === "held") return "is on hold, so it waits for nobody";
  if (wait === null) return `was ${status} without a review`;
  return `was ${status}. It waited ${words.duration(wait, report.rules.flow)} for its first review`;
}
