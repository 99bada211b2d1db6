// The queue as tables: on the summary, on the branch's page, and on each player's.
import { sortBy } from "es-toolkit";
import type { Player } from "../../people/people.js";
import { forReview, type Waiting } from "../../report/queue.js";
import { dayName } from "../../support/date-names.js";
import { clip, escapeMarkdown, number } from "../../support/text.js";
import type { View } from "../view.js";
import { duration, queueHeadline } from "../words/flow.js";
import { NEWCOMERS_MARK, TURN_NAMES, whoseTurn, whySuggested, whyTurn } from "../words/turns.js";
import { type Block, blocks, playerLink, pullLink, table, widened } from "./parts.js";

const TITLE_LENGTH = 60;
const MOST_ON_DESK = 10;
const NEEDS = widened("Needs", 18);

/** A stored page gives dates, since running ages would be wrong as soon as it is saved. */
type WaitStyle = "ages" | "dates";

export function queueMarkdown(view: View, style: WaitStyle, most: number): string {
  const { flow, rules, showsPeople } = view.report;
  const pulls = forReview(flow.waiting);
  const cells = (pull: Waiting) => {
    const wait = style === "ages" ? duration(pull.waited, rules.flow) : dayName(pull.since);
    return [
      pullCell(view, pull),
      unbroken(pull.overdue ? `⏰ **${wait}**` : wait),
      needsCell(pull),
      ...(showsPeople ? [withNote(peopleCell(view, pull) || "anyone", whySuggested(pull))] : []),
    ];
  };
  const header = [
    pullHeading(view),
    style === "ages" ? "Waited" : "Since",
    NEEDS,
    ...(showsPeople ? [widened("From", 34)] : []),
  ];
  return blocks(
    `**${queueHeadline(flow.waiting)}**${pulls.length > most ? ` These ${most} need one most.` : ""}`,
    pulls.length > 0 && table(header, "lrll", pulls.slice(0, most).map(cells)),
  );
}

/** What waits for a player. It shows nothing that the time of day changes. */
export function deskMarkdown(view: View, player: Player): Block {
  if (!view.report.showsFlow) return false;
  const { toReview, own } = view.report.flow.deskOf(player);
  const section = (heading: string, all: readonly Waiting[], last: string, lastCell: (pull: Waiting) => string) => {
    if (all.length === 0) return false;
    const pulls = sortBy(all, [({ wasStale }) => Number(wasStale), "since", "repository", "number"]);
    const cells = (pull: Waiting) => [
      pullCell(view, pull),
      unbroken(dayName(pull.since)),
      needsCell(pull),
      lastCell(pull),
    ];
    return blocks(
      heading,
      table([pullHeading(view), "Since", NEEDS, widened(last, 28)], "lrll", pulls.slice(0, MOST_ON_DESK).map(cells)),
      pulls.length > MOST_ON_DESK &&
        `These are ${MOST_ON_DESK} of ${number(pulls.length)}. The dashboard and \`podium waiting\` list them all.`,
    );
  };
  return blocks(
    section("## Waiting for your review", toReview, "You are", (pull) =>
      pull.suggested ? withNote("suggested", whySuggested(pull)) : "asked",
    ),
    section("## Your open pull requests", own, "From", (pull) =>
      pull.isForReviewer ? peopleCell(view, pull) || "anyone" : "you",
    ),
  );
}

const unbroken = (text: string) => text.replaceAll(" ", "&nbsp;");
const withNote = (cell: string, note: string | false | null) =>
  note ? `${cell}<br><sub>${escapeMarkdown(note)}</sub>` : cell;

const pullHeading = ({ report }: View) => widened("Pull&nbsp;request", report.rules.flow.titles ? 24 : 0);

function pullCell(view: View, pull: Waiting): string {
  const cell = [pullLink(view, pull), escapeMarkdown(clip(pull.title ?? "", TITLE_LENGTH))].join(" ").trim();
  return withNote(cell, pull.isNewcomers && NEWCOMERS_MARK);
}

const needsCell = (pull: Waiting) => withNote(TURN_NAMES[pull.turn], whyTurn(pull));

export const peopleCell = ({ site }: View, pull: Waiting): string =>
  whoseTurn(pull, (player) => playerLink(site, player));
