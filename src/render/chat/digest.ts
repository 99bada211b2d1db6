// A week's news in about ten lines: how reviews went, what is stuck, and whom to thank.
import type { Figures } from "../../report/flow.js";
import type { Board, Row } from "../../report/board.js";
import type { Digest } from "../../report/digests.js";
import type { Report } from "../../report/report.js";
import type { DayRange } from "../../support/calendar.js";
import { groupBy } from "../../support/group-by.js";
import { clip, compareText, listed, number, unlinked } from "../../support/text.js";
import { pageUrl } from "../site.js";
import type { View } from "../view.js";
import { duration, onTimeShare, targetName } from "../words/flow.js";
import { achievementName, effort, INCOMPLETE, loginsOf, medal, NO_DATA, pointsIn } from "../words/points.js";
import { whoseTurn } from "../words/turns.js";
import { chatName, type Message, pullLine, type Section } from "./message.js";

const TOP = 3;
const MOST_STUCK = 3;
/** A longer list of names is a roll call, which nobody reads. */
const MOST_NAMED = 12;
const MOST_SEASONS = 2;
/** Rank only three or more people, so that nobody is shown in last place. */
const TOO_FEW_TO_RANK = 2;

type Line = string | false | undefined;

export function digestMessage(view: View, digest: Digest): Message {
  const { rules, filter, complete } = view.report;
  const { board } = digest;
  const uncut = board.with({ top: Infinity });
  const work = board.participants > 0 ? `${unlinked(effort(board))}.` : `${NO_DATA} for this week.`;
  const speed = speedLine(view.report, board.period);
  const lines: Line[] = [
    speed && `📦 ${work}`,
    ...(board.participants > TOO_FEW_TO_RANK
      ? [topLine("🏆 Top:", uncut.rows), teamsLine(view.report, uncut), reviewersLine(digest)]
      : [thanksLine(board)]),
    newcomersLine(board),
    ...digest.winners
      .slice(-MOST_SEASONS)
      .map(({ season, rows }) => `🏁 ${chatName(season)} was won by ${namesOrCount(rows.map(({ name }) => name))}.`),
    milestonesLine(digest),
    !complete && INCOMPLETE,
  ];
  const sections = [stuckSection(view, board.period), { lines: lines.filter((line) => typeof line === "string") }];
  return {
    title: `🏆 ${[clip(unlinked(rules.title), 80), filter.team && chatName(filter.team)].filter(Boolean).join(" · ")}, ${board.title}`,
    lead: speed ?? work,
    sections: sections.filter((section) => ("lines" in section ? section.lines : section.pulls).length > 0),
    url: pageUrl(view.site),
  };
}

const hasWholeFlow = ({ flow, showsFlow }: Report) => showsFlow && flow.unread.all === 0;

/** Undefined if the flow is hidden or lacks some pull requests. */
export const figuresOver = (report: Report, days: DayRange): Figures | undefined =>
  hasWholeFlow(report) ? report.flow.figuresIn([days])[0] : undefined;

function speedLine(report: Report, days: DayRange): string | undefined {
  const rules = report.rules.flow;
  const figures = figuresOver(report, days);
  const share = figures && onTimeShare(figures);
  if (!share) return undefined;
  const weekBefore = figuresOver(report, { from: days.from - 7, to: days.from - 1 });
  const earlier = weekBefore && onTimeShare(weekBefore);
  const median = figures.medianWait === null ? "" : ` The median wait was ${duration(figures.medianWait, rules)}.`;
  return `⏳ ${share} of pull requests had a review within ${targetName(rules)}${earlier ? ` (the week before: ${earlier})` : ""}.${median}`;
}

/** The queue is today's, so it belongs to the latest week alone. */
function stuckSection(view: View, days: DayRange): Section {
  const { report } = view;
  const overdue = hasWholeFlow(report) && days.to === report.periods.lastWeek.to ? report.flow.overdue : [];
  return {
    heading: overdue.length > MOST_STUCK ? `Waiting longest, of ${number(overdue.length)} overdue now` : "Overdue now",
    pulls: overdue
      .slice(-MOST_STUCK)
      .reverse()
      .map((pull) =>
        pullLine(
          view,
          pull,
          whoseTurn(pull, ({ login }) => chatName(login)),
        ),
      ),
  };
}

const namesOrCount = (names: readonly string[], crowd = `a tie of ${number(names.length)}`) =>
  names.length > MOST_NAMED ? crowd : listed(names.map(chatName));

/** Whoever shares third place is named too, unless they are a crowd. */
function topLine(start: string, rows: readonly Row[]): Line {
  const places = [
    ...groupBy(
      rows.filter(({ rank }) => rank <= TOP),
      ({ rank }) => rank,
    ),
  ];
  const parts = places.map(
    ([rank, tied]) => `${medal(rank)} ${namesOrCount(tied.map(({ name }) => name))} (${pointsIn(tied[0])})`,
  );
  return parts.length > 0 && `${start} ${parts.join("  ")}`;
}

const teamsLine = ({ filter }: Report, { teams }: Board): Line =>
  filter.team === undefined && topLine("👥 Teams:", teams);

function reviewersLine({ reviewers }: Digest): Line {
  const names = reviewers.slice(0, TOP).map(({ player, count }) => `${chatName(player.login)} (${number(count)})`);
  return names.length > 0 && `🔍 Most reviews: ${listed(names)}.`;
}

function thanksLine({ everyone, teams }: Board): Line {
  const names = (everyone.length > 0 ? everyone : teams)
    .map(({ name }) => name)
    .sort((a, b) => compareText(a.toLowerCase(), b.toLowerCase()));
  return names.length > 0 && `💜 Thanks to ${namesOrCount(names)}.`;
}

const newcomersLine = ({ newcomers }: Board): Line =>
  newcomers.length > 0 &&
  `🌱 Welcome to ${namesOrCount(loginsOf(newcomers), `${number(newcomers.length)} people`)}, who took part for the first time.`;

function milestonesLine({ milestones }: Digest): Line {
  const feats = milestones
    .slice(0, TOP)
    .map((milestone) => `${chatName(milestone.player.login)} (${achievementName(milestone)})`);
  return feats.length > 0 && `🎯 ${milestones.length > TOP ? "Biggest milestones" : "Milestones"}: ${listed(feats)}.`;
}
