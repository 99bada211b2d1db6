// The report as plain text in tables, which the terminal and the HTML page each lay out in their own way.
import { sumBy } from "es-toolkit";
import { isAlwaysWorking } from "../../config/flow-rules.js";
import type { CommunityCounts } from "../../report/community.js";
import type { Comparison, Group, GroupFigures, Pair } from "../../report/comparison.js";
import type { Report } from "../../report/report.js";
import { daysName } from "../../support/date-names.js";
import { number } from "../../support/text.js";
import { changeSentences, ENOUGH_PULLS } from "./changes.js";
import { NONE, percentage, unreadNote } from "./flow.js";
import { type Measure, type Measures, measuresFor } from "./measures.js";
import { INCOMPLETE } from "./points.js";

/** A figure, and how many pull requests it rests on. */
export interface Cell {
  readonly text: string;
  readonly basis?: number | undefined;
}

export interface ReportTable {
  readonly title: string;
  readonly note?: string;
  readonly headings: readonly string[];
  readonly rows: readonly { readonly name: string; readonly cells: readonly Pair<Cell>[] }[];
}

export interface ReportText {
  readonly title: string;
  readonly lead: string;
  readonly warnings: readonly string[];
  readonly sentences: readonly string[];
  /** These two have one cell in each row. */
  readonly overview: ReportTable;
  readonly community: ReportTable;
  readonly breakdowns: readonly ReportTable[];
  readonly trends: readonly Trend[];
  readonly definitions: readonly (readonly [term: string, meaning: string])[];
  readonly footnote: string;
}

export interface Trend {
  readonly title: string;
  readonly points: readonly (Cell & { readonly name: string; readonly value: number | null })[];
}

const GROUP_NAMES: Record<string, string> = {
  "size small": "Small: under 100 lines",
  "size medium": "Medium: under 500",
  "size large": "Large: 500 or more",
  "origin people": "People",
  "origin agents": "Coding agents",
  "origin bots": "Other bots",
};

export function cellOf({ valueIn, basisIn, format }: Measure, figures: GroupFigures): Cell {
  const value = valueIn(figures);
  return value === null ? { text: NONE } : { text: format(value), basis: basisIn?.(figures) };
}

const pairOf = <From, To>({ current, previous }: Pair<From>, change: (value: From) => To): Pair<To> => ({
  current: change(current),
  previous: change(previous),
});

export function reportText(report: Report): ReportText {
  const { comparison, rules, filter, flow, complete } = report;
  const { periods, all, trend, isRunning } = comparison;
  const measures = measuresFor(rules.flow);
  const { ready, merged, onTime, wait, reviewTime, timeToMerge, size, unreviewed, feedback } = measures;
  const names = pairOf(periods, (period) => period.season?.name ?? daysName(period));
  const sentences = changeSentences(comparison, measures, rules.flow);
  return {
    title: `Review report, ${names.current}`,
    lead: [rules.title, filter.repository?.name, filter.team, `compared with ${names.previous}`]
      .filter(Boolean)
      .join(" · "),
    warnings: [
      isRunning && "This period is not over, so its counts are still growing.",
      unreadNote(flow) ?? (!complete && INCOMPLETE),
    ].filter((each) => each !== false),
    sentences: sentences.length > 0 ? sentences : [whyNoChanges(all)],
    overview: {
      title: "Throughput and speed",
      note: "The number in brackets is how many pull requests were measured.",
      headings: [names.current, names.previous],
      rows: [ready, merged, onTime, wait, reviewTime, timeToMerge, size, unreviewed, feedback].map((measure) => ({
        name: measure.title,
        cells: [pairOf(all, (figures) => cellOf(measure, figures))],
      })),
    },
    community: { title: "Who takes part", headings: [names.current, names.previous], rows: communityRows(comparison) },
    breakdowns: breakdownsOf(comparison, measures),
    trends: (trend.length > 1 ? [merged, onTime, wait, reviewTime] : []).map((measure) => ({
      title: measure.title,
      points: trend.map(({ days, figures }) => ({
        name: daysName(days),
        value: measure.valueIn(figures),
        ...cellOf(measure, figures),
      })),
    })),
    definitions: [
      ...Object.values<Measure>(measures).map(({ title, definition }) => [title, definition] as const),
      ...Object.entries(TERMS),
    ],
    footnote: `Bots’ and agents’ pull requests are left out, except in their own rows.${isAlwaysWorking(rules.flow) ? "" : " Times are working time."}`,
  };
}

const whyNoChanges = ({ previous }: Group) =>
  previous.ready + previous.merged === 0
    ? "The period before has no pull requests, so there is nothing to compare with."
    : `There are too few pull requests to say what changed. That takes ${ENOUGH_PULLS} in each period.`;

const TERMS = {
  "Share of reviews": "This row’s part of all the reviews that people gave. Its number in brackets counts reviews.",
  Active: "People who opened a pull request or earned points in the period. New people were active for the first time.",
  Returning: "Active people who are not new.",
  "Newcomers who stayed": "The new people of the period before who were active again.",
  Lapsed: "People who were active in the period before, and not in this one.",
  Reviewers: "People who gave a review that counts on the board.",
  "Half the reviews": "The fewest reviewers who together gave half of all reviews.",
};

function communityRows({ community, all }: Comparison): ReportTable["rows"] {
  const row = (name: string, valueIn: (counts: CommunityCounts) => number) => ({
    name,
    cells: [pairOf(community, (counts) => ({ text: number(valueIn(counts)) }))],
  });
  return [
    row("Active", ({ active }) => active),
    row("New", ({ newcomers }) => newcomers),
    row("Returning", ({ active, newcomers }) => active - newcomers),
    row("Newcomers who stayed", ({ stayed }) => stayed),
    row("Lapsed", ({ lapsed }) => lapsed),
    { name: "Reviewers", cells: [pairOf(all, ({ reviewers }) => ({ text: number(reviewers) }))] },
    {
      name: "Half the reviews came from",
      cells: [
        pairOf(all, ({ halfDoneBy, reviewers }) => ({
          text: halfDoneBy === null ? NONE : `${number(halfDoneBy)} of ${number(reviewers)}`,
        })),
      ],
    },
  ];
}

function breakdownsOf({ groups }: Comparison, measures: Measures): ReportTable[] {
  const { ready, merged, onTime, wait, reviewTime, timeToMerge, feedback, mergeRate, reviews } = measures;
  const tableOf = (by: Group["by"], title: string, columns: readonly Measure[]): ReportTable => ({
    title,
    headings: columns.map((measure) => measure.title),
    rows: groups
      .filter(
        (group) =>
          group.by === by &&
          [group.current, group.previous].some((each) => each.ready + each.merged + each.reviews > 0),
      )
      .map((group) => ({
        name: GROUP_NAMES[`${by} ${group.name}`] ?? group.name,
        cells: columns.map((measure) => pairOf(group, (figures) => cellOf(measure, figures))),
      })),
  });
  const speed = [merged, onTime, wait, reviewTime, timeToMerge];
  const repositories = tableOf("repository", "By repository", speed);
  const tables = [
    {
      ...tableOf("team", "By team", speed),
      note: "A team’s wait is how long its authors wait. It does not show how fast that team reviews.",
    },
    ...(repositories.rows.length > 1 ? [repositories] : []),
    tableOf("size", "By size", [merged, onTime, wait, reviewTime, feedback]),
    tableOf("origin", "People, agents and other bots", [ready, wait, mergeRate, reviews, reviewShare(groups)]),
  ];
  return tables.filter(({ rows }) => rows.length > 0);
}

/** An origin's part of the reviews that people gave in the same period. */
function reviewShare(groups: readonly Group[]): Measure {
  const origins = groups.filter(({ by }) => by === "origin");
  const totalBeside = (figures: GroupFigures) => {
    const side = origins.some(({ current }) => current === figures) ? "current" : "previous";
    return sumBy(origins, (origin) => origin[side].reviews);
  };
  return {
    title: "Share of reviews",
    definition: TERMS["Share of reviews"],
    basisIn: totalBeside,
    valueIn: (figures) => (totalBeside(figures) > 0 ? figures.reviews / totalBeside(figures) : null),
    format: percentage,
  };
}
