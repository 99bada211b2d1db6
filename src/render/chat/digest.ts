// A week's news as plain lines, which each chat service then formats in its own way.
import type { Board, Row } from "../../report/board.js";
import type { Digest } from "../../report/digests.js";
import type { Figures } from "../../report/flow.js";
import type { Report } from "../../report/report.js";
import { type DayRange, formatDay } from "../../support/calendar.js";
import { clip, listed, unlinked } from "../../support/text.js";
import { pageUrl } from "../site.js";
import type { View } from "../view.js";
import { duration, onTimeShare, queueHeadline, targetName } from "../words/flow.js";
import { achievementName, effort, INCOMPLETE, loginsOf, medal, NO_DATA, pointsIn } from "../words/points.js";

// These keep the longest possible digest within every service's limits.
const MOST_ROWS = 10;
const MOST_NAMED = 12;
const MOST_MILESTONES = 5;
const MOST_SEASONS = 2;
const MOST_WINNERS = 3;
const NAME_LENGTH = 50;
/** Rank only three or more people, so that nobody is shown in last place. */
const TOO_FEW_TO_RANK = 2;

export interface DigestMessage {
  readonly title: string;
  readonly lead: string;
  /** Each is a few lines. */
  readonly sections: readonly (readonly string[])[];
  readonly url: string;
}

const shown = (name: string) => clip(unlinked(name), NAME_LENGTH);
const rowLine = (row: Row) => `${medal(row.rank)}${row.rank > 3 ? "." : ""} ${shown(row.name)} · ${pointsIn(row)}`;

const sentence = (start: string, names: readonly string[], most = MOST_NAMED) =>
  names.length > 0 ? [`${start} ${listed(names.map(shown), most)}.`] : [];

export function digestMessage({ report, site }: View, digest: Digest): DigestMessage {
  const { rules, complete } = report;
  const { board: week } = digest;
  const sections = [
    ...(week.participants > TOO_FEW_TO_RANK ? ranking(week) : thanks(week)),
    digest.winners.slice(-MOST_SEASONS).flatMap(({ season, rows }) =>
      sentence(
        `🏁 ${shown(season)} was won by`,
        rows.map(({ name }) => name),
        MOST_WINNERS,
      ),
    ),
    milestoneLines(digest),
    flowLines(report, week.period),
    complete ? [] : [INCOMPLETE],
  ];
  return {
    title: `🏆 ${clip(unlinked(rules.title), 100)}, ${week.title}`,
    lead: week.participants > 0 ? `${unlinked(effort(week))}.` : `${NO_DATA} for this week.`,
    sections: sections.filter((lines) => lines.length > 0),
    url: pageUrl(site),
  };
}

function ranking({ rows, teams, others, newcomers }: Board): string[][] {
  const welcomed = loginsOf(newcomers);
  const rest = loginsOf([...rows.slice(MOST_ROWS), ...others]).filter((login) => !welcomed.includes(login));
  return [
    rows.slice(0, MOST_ROWS).map(rowLine),
    teams.length > 0 ? ["Teams", ...teams.slice(0, MOST_ROWS).map(rowLine)] : [],
    sentence("🌱 Welcome,", welcomed),
    sentence("Thanks also to", rest.sort()),
  ];
}

function thanks({ rows, teams, others, newcomers }: Board): string[][] {
  const people = loginsOf([...rows, ...others]);
  const names = (people.length > 0 ? people : teams.map(({ name }) => name)).sort((a, b) =>
    a.toLowerCase() < b.toLowerCase() ? -1 : 1,
  );
  return [sentence("💜 Thanks to", names), sentence("🌱 Welcome,", loginsOf(newcomers))];
}

function milestoneLines({ milestones }: Digest): string[] {
  const feats = milestones.map((milestone) => `${shown(milestone.player.login)} (${achievementName(milestone)})`);
  return feats.length > 0 ? [`🎯 Milestones: ${listed(feats, MOST_MILESTONES)}.`] : [];
}

/** Undefined if the flow is hidden or lacks some pull requests, or if the days are not one of the charted weeks. */
export function flowOfWeek({ flow, showsFlow }: Report, { from, to }: DayRange): Figures | undefined {
  if (!showsFlow || flow.unread.all > 0 || to - from !== 6) return undefined;
  return flow.weeks.find(({ name }) => name === formatDay(from))?.figures;
}

function flowLines(report: Report, days: DayRange): string[] {
  const { lastWeek } = report.periods;
  const rules = report.rules.flow;
  const medianOf = (figures: Figures | undefined) =>
    typeof figures?.medianWait === "number" && duration(figures.medianWait, rules);
  const figures = flowOfWeek(report, days);
  const [share, median] = [figures && onTimeShare(figures), medianOf(figures)];
  const earlier = medianOf(flowOfWeek(report, { from: days.from - 7, to: days.from - 1 }));
  const sentences = [
    share && `${share} of its pull requests had a review within ${targetName(rules)}.`,
    median && `The median wait was ${median}${earlier ? ` (the week before: ${earlier})` : ""}.`,
    // The queue is today's, so it belongs to the latest week alone.
    days.to === lastWeek.to && flowOfWeek(report, lastWeek) && queueHeadline(report.flow),
  ].filter(Boolean);
  return sentences.length > 0 ? [`⏳ ${sentences.join(" ")}`] : [];
}
