// The review flow, as the summary and the lasting page share it.
import { isReviewersTurn, type NamedFigures, type Settled, type Waiting } from "../../flow/flow.js";
import * as words from "../words/flow.js";
import { capitalized, clip, escapeMarkdown, number } from "../../support/text.js";
import { dayName } from "../../support/date-names.js";
import { alert, type Block, blocks, folded, playerLink, pullLink, table, type View, widened } from "./parts.js";

const MOST_LISTED = 10;
const MOST_GROUPS = 100;
const TITLE_LENGTH = 60;

/** A stored page gives dates, since running ages would be wrong as soon as it is saved. */
type Clock = "ages" | "dates";

export function flowMarkdown(view: View, clock: Clock): Block {
  const { flow, standings } = view;
  const unread = words.unreadNote(flow);
  const hasData = flow.waiting.length > 0 || flow.periods.some(words.hasFigures);
  if (!words.showsFlow(standings)) return false;
  if (!hasData) return unread && alert("NOTE", unread);
  return blocks("### ⏳ Waiting for review", unread && alert("NOTE", unread), queue(view, clock), figures(view));
}

function queue(view: View, clock: Clock): string {
  const { flow } = view;
  const pulls = flow.waiting.filter(({ turn, stale }) => isReviewersTurn(turn) && !stale);
  const longest = pulls.length > MOST_LISTED && `These ${MOST_LISTED} have waited longest.`;
  return blocks(
    [`**${words.queueHeadline(flow)}**`, longest].filter(Boolean).join(" "),
    pulls.length > 0 && queueTable(view, pulls.slice(0, MOST_LISTED), clock),
    words.restOfQueue(flow),
  );
}

function queueTable(view: View, pulls: readonly Waiting[], clock: Clock): string {
  const { rules } = view.standings;
  const cells = (pull: Waiting) => {
    const wait = clock === "ages" ? words.duration(pull.waited, rules.flow) : dayName(pull.since);
    return [
      [pullLink(view, pull), escapeMarkdown(clip(pull.title ?? "", TITLE_LENGTH))].join(" ").trim(),
      (pull.overdue ? `⏰ **${wait}**` : wait).replaceAll(" ", "&nbsp;"),
      words.TURN_NAMES[pull.turn],
      ...(rules.teamsOnly ? [] : [reviewersOf(view, pull) || "anyone"]),
    ];
  };
  const header = [widened("Pull request", rules.flow.titles ? 40 : 0), clock === "ages" ? "Waited" : "Since", "Needs"];
  return table(rules.teamsOnly ? header : [...header, widened("From", 16)], "lrll", pulls.map(cells));
}

const reviewersOf = ({ site }: View, pull: Waiting) => words.whoseTurn(pull, (player) => playerLink(site, player));

function figures(view: View): Block {
  const { flow } = view;
  const rules = view.standings.rules.flow;
  const periods = flow.periods
    .filter(words.hasFigures)
    .map(({ name, figures }) => ({ name: capitalized(words.periodWords(name)), figures }));
  const headline = words.onTimeHeadline(flow, rules);
  const breakdown = (heading: string, rows: readonly NamedFigures[]) =>
    rows.length > 0 &&
    folded(`By ${heading.toLowerCase()}, ${words.periodWords(flow.focus.name)}`, figuresTable(view, heading, rows));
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

function figuresTable({ standings }: View, heading: string, rows: readonly NamedFigures[]): string {
  const cells = ({ name, figures }: NamedFigures) => [
    escapeMarkdown(name),
    ...words.figureCells(figures, standings.rules.flow).map((cell) => cell.replaceAll(" ", "&nbsp;")),
  ];
  return blocks(
    table([widened(heading, 10), ...words.FIGURE_HEADINGS], "l", rows.slice(0, MOST_GROUPS).map(cells)),
    rows.length > MOST_GROUPS && `${number(rows.length - MOST_GROUPS)} more rows do not fit here.`,
  );
}

/** Where the pull request that started the run stands. */
export function subjectLine(view: View): Block {
  const { subject } = view.flow;
  if (!subject || !words.showsFlow(view.standings)) return false;
  return `${pullLink(view, subject)} ${"turn" in subject ? waitingState(view, subject) : settledState(view, subject)}.`;
}

function waitingState(view: View, pull: Waiting): string {
  const { turn, waited, overdue, reviewers, suggested } = pull;
  const rules = view.standings.rules.flow;
  const verb = waited < 60 ? "now waits" : `has waited ${words.duration(waited, rules)}`;
  const state = `${turn === "merge" ? "is approved, and " : ""}${verb} for ${words.WAITS_FOR[turn]}`;
  const isAsked = isReviewersTurn(turn) && (reviewers.length > 0 || suggested !== null);
  const lateness = overdue ? `, which is over the target of ${words.targetName(rules)}` : "";
  return `${state}${isAsked ? ` from ${reviewersOf(view, pull)}` : ""}${lateness}`;
}

function settledState({ standings }: View, { status, wait }: Settled): string {
  if (status === "draft") return "is a draft, so it waits for nobody";
  if (wait === null) return `was ${status} without a review`;
  return `was ${status}. It waited ${words.duration(wait, standings.rules.flow)} for its first review`;
}
