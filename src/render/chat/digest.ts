// A week's news as plain lines, which each chat service then dresses in its own way.
import type { Figures } from "../../flow/flow.js";
import { formatDay, parseDay } from "../../support/calendar.js";
import type { DigestBoard } from "../../report/digests.js";
import type { Row, TeamRow } from "../../report/standings.js";
import { loginsOf, nameIn, pointsIn } from "../boards.js";
import { duration, onTimeShare, queueHeadline, showsFlow, targetName } from "../words/flow.js";
import type { View } from "../markdown/parts.js";
import { pageUrl } from "../site.js";
import { clip, listed, unlinked } from "../../support/text.js";
import { periodName } from "../../support/date-names.js";
import { achievementName, effort, INCOMPLETE, medal, NO_DATA } from "../words/points.js";

// These keep the longest possible digest within every service's limits.
const MOST_ROWS = 10;
const MOST_NAMED = 12;
const MOST_MILESTONES = 5;
const MOST_SEASONS = 2;
const MOST_WINNERS = 3;
const NAME_LENGTH = 50;
/** Second of two would be last. */
const TOO_FEW_TO_RANK = 2;

export interface Digest {
  readonly title: string;
  readonly lead: string;
  /** Each is a few lines. */
  readonly sections: readonly (readonly string[])[];
  readonly url: string;
}

const shown = (name: string) => clip(unlinked(name), NAME_LENGTH);
const rowLine = (row: Row | TeamRow) =>
  `${medal(row.rank)}${row.rank > 3 ? "." : ""} ${shown(nameIn(row))} · ${pointsIn(row)}`;

const sentence = (start: string, names: readonly string[], most = MOST_NAMED) =>
  names.length > 0 ? [`${start} ${listed(names.map(shown), most)}.`] : [];

export function digestOf(view: View, week: DigestBoard): Digest {
  const { rules, scoreTypes, complete } = view.standings;
  const sections = [
    ...(week.participants > TOO_FEW_TO_RANK ? ranking(week) : thanks(week)),
    week.winners
      .slice(-MOST_SEASONS)
      .flatMap(({ season, rows }) => sentence(`🏁 ${shown(season)} was won by`, rows.map(nameIn), MOST_WINNERS)),
    milestunlinked(week),
    flowLine(view, week),
    complete ? [] : [INCOMPLETE],
  ];
  return {
    title: `🏆 ${clip(unlinked(rules.title), 100)}, ${periodName(week)}`,
    lead: week.participants > 0 ? `${unlinked(effort(week, scoreTypes))}.` : `${NO_DATA} for this week.`,
    sections: sections.filter((lines) => lines.length > 0),
    url: pageUrl(view.site),
  };
}

function ranking({ rows, teams, others, newcomers }: DigestBoard): string[][] {
  const welcomed = loginsOf(newcomers);
  const rest = loginsOf([...rows.slice(MOST_ROWS), ...others]).filter((login) => !welcomed.includes(login));
  return [
    rows.slice(0, MOST_ROWS).map(rowLine),
    teams.length > 0 ? ["Teams", ...teams.slice(0, MOST_ROWS).map(rowLine)] : [],
    sentence("🌱 Welcome,", welcomed),
    sentence("Thanks also to", rest.sort()),
  ];
}

function thanks({ rows, teams, others, newcomers }: DigestBoard): string[][] {
  const people = loginsOf([...rows, ...others]);
  const names = (people.length > 0 ? people : teams.map(nameIn)).sort((a, b) =>
    a.toLowerCase() < b.toLowerCase() ? -1 : 1,
  );
  return [sentence("💜 Thanks to", names), sentence("🌱 Welcome,", loginsOf(newcomers))];
}

function milestunlinked({ milestones }: DigestBoard): string[] {
  const feats = milestones.map((milestone) => `${shown(milestone.player.login)} (${achievementName(milestone)})`);
  return feats.length > 0 ? [`🎯 Milestones: ${listed(feats, MOST_MILESTONES)}.`] : [];
}

const flowFrom = ({ flow, standings }: View, from: string) =>
  showsFlow(standings) && flow.unread.all === 0 ? flow.weeks.find(({ name }) => name === from)?.figures : undefined;

/** Undefined if the flow is hidden, or would be wrong for lack of some pull requests, or the period is not one week. */
export const flowOfWeek = (view: View, { from, to }: DigestBoard): Figures | undefined =>
  parseDay(to) - parseDay(from) === 6 ? flowFrom(view, from) : undefined;

function flowLine(view: View, week: DigestBoard): string[] {
  const { lastWeek } = view.standings;
  const rules = view.standings.rules.flow;
  const medianOf = (figures: Figures | undefined) =>
    typeof figures?.medianWait === "number" && duration(figures.medianWait, rules);
  const figures = flowOfWeek(view, week);
  const [share, median] = [figures && onTimeShare(figures), medianOf(figures)];
  const earlier = medianOf(flowFrom(view, formatDay(parseDay(week.from) - 7)));
  const sentences = [
    share && `${share} of its pull requests had a review within ${targetName(rules)}.`,
    median && `The median wait was ${median}${earlier ? ` (the week before: ${earlier})` : ""}.`,
    // The queue is today's, so it belongs to the latest week alone.
    week.to === lastWeek.to && flowFrom(view, lastWeek.from) && queueHeadline(view.flow),
  ].filter(Boolean);
  return sentences.length > 0 ? [`⏳ ${sentences.join(" ")}`] : [];
}
