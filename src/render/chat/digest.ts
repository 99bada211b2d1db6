// A week's news as plain lines, which each chat service then dresses in its own way.
import type { Figures } from "../../flow/flow.js";
import { formatDay, parseDay } from "../../scoring/calendar.js";
import type { PeriodBoard, Row, TeamRow } from "../../scoring/standings.js";
import { nameIn, pointsIn } from "../boards.js";
import { duration, onTimeShare, queueHeadline, showsFlow, targetName } from "../flow-wording.js";
import type { View } from "../markdown/parts.js";
import { pageUrl } from "../site.js";
import { clip, listed, oneLine } from "../text.js";
import { effort, INCOMPLETE, medal, NO_DATA, periodName } from "../wording.js";

// These keep the longest possible digest within every service's limits.
const MOST_ROWS = 10;
const MOST_NAMED = 15;
const NAME_LENGTH = 50;

export interface Digest {
  readonly title: string;
  readonly lead: string;
  /** Each is a few lines. */
  readonly sections: readonly (readonly string[])[];
  readonly url: string;
}

const shown = (name: string) => clip(oneLine(name), NAME_LENGTH);
const rowLine = (row: Row | TeamRow) =>
  `${medal(row.rank)}${row.rank > 3 ? "." : ""} ${shown(nameIn(row))} · ${pointsIn(row)}`;

export function digestOf(view: View, week: PeriodBoard): Digest {
  const { rules, scoreTypes, complete } = view.standings;
  const newcomers = week.newcomers.map(({ login }) => login);
  const others = [...week.rows.slice(MOST_ROWS), ...week.others].map(({ login }) => login);
  const sentence = (start: string, names: readonly string[]) =>
    names.length > 0 ? [`${start} ${listed(names.map(shown), MOST_NAMED)}.`] : [];
  const sections = [
    week.rows.slice(0, MOST_ROWS).map(rowLine),
    week.teams.length > 0 ? ["Teams", ...week.teams.slice(0, MOST_ROWS).map(rowLine)] : [],
    sentence("🌱 Welcome,", newcomers),
    sentence("Thanks also to", others.filter((login) => !newcomers.includes(login)).sort()),
    flowLine(view, week),
    complete ? [] : [INCOMPLETE],
  ];
  return {
    title: `🏆 ${clip(oneLine(rules.title), 100)}, ${periodName(week)}`,
    lead: week.participants > 0 ? `${effort(week, scoreTypes)}.` : `${NO_DATA} for this week.`,
    sections: sections.filter((lines) => lines.length > 0),
    url: pageUrl(view.site),
  };
}

/** Undefined if the flow is hidden, or would be wrong for lack of some pull requests. */
export const flowOfWeek = ({ flow, standings }: View, from: string): Figures | undefined =>
  showsFlow(standings) && flow.unread.all === 0 ? flow.weeks.find(({ name }) => name === from)?.figures : undefined;

function flowLine(view: View, { from }: PeriodBoard): string[] {
  const rules = view.standings.rules.flow;
  const medianOf = (figures: Figures | undefined) =>
    typeof figures?.medianWait === "number" && duration(figures.medianWait, rules);
  const figures = flowOfWeek(view, from);
  if (!figures) return [];
  const [share, median] = [onTimeShare(figures), medianOf(figures)];
  const earlier = medianOf(flowOfWeek(view, formatDay(parseDay(from) - 7)));
  const sentences = [
    share && `${share} of its pull requests had a review within ${targetName(rules)}.`,
    median && `The median wait was ${median}${earlier ? ` (the week before: ${earlier})` : ""}.`,
    // The queue is today's, so it belongs to the latest week alone.
    from === view.standings.lastWeek.from && queueHeadline(view.flow),
  ].filter(Boolean);
  return sentences.length > 0 ? [`⏳ ${sentences.join(" ")}`] : [];
}
