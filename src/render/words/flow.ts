// What the review flow is called, in every format. Results are plain text, for the format to escape.
import { type FlowRules, isAlwaysWorking, workdayLength } from "../../config/flow-rules.js";
import type { Player } from "../../people/people.js";
import type { Figures, Flow, NamedFigures } from "../../report/flow.js";
import { type Desk, forReview, type Turn, type Waiting } from "../../report/queue.js";
import type { Report } from "../../report/report.js";
import { isAllTime } from "../../support/calendar.js";
import { counted, listed, number } from "../../support/text.js";
import { HOUR, MINUTE, type Seconds } from "../../support/time.js";

export const NONE = "–";

/** Long waits are counted in working days, since that is how people would count them. */
export function duration(seconds: Seconds, rules: FlowRules): string {
  const rounded = (value: number) => Number(value.toFixed(value < 10 ? 1 : 0));
  const minutes = Math.round(seconds / MINUTE);
  if (minutes < 60) return `${minutes} min`;
  if (seconds < 2 * workdayLength(rules)) return `${number(rounded(seconds / HOUR))} h`;
  return counted(rounded(seconds / workdayLength(rules)), isAlwaysWorking(rules) ? "day" : "workday");
}

export const hoursName = (rules: FlowRules): string => (isAlwaysWorking(rules) ? "hours" : "working hours");

export const targetName = (rules: FlowRules): string =>
  counted(rules.targetHours, isAlwaysWorking(rules) ? "hour" : "working hour");

/** Never rounded to all or none. */
export const percentage = (share: number): string =>
  `${Math.min(share < 1 ? 99 : 100, Math.max(share > 0 ? 1 : 0, Math.round(100 * share)))}%`;

export const onTimeShare = ({ onTime, late }: Figures): string | undefined =>
  onTime + late === 0 ? undefined : percentage(onTime / (onTime + late));

/** Stale pull requests are counted apart, or they would drown the rest. */
export function queueCounts(waiting: readonly Waiting[]) {
  const fresh = waiting.filter(({ stale }) => !stale);
  const count = (wanted: Turn) => fresh.filter(({ turn }) => turn === wanted).length;
  return {
    forReview: forReview(waiting).length,
    overdue: fresh.filter(({ overdue }) => overdue).length,
    forMerge: count("merge"),
    forAuthor: count("author"),
    stale: waiting.length - fresh.length,
  };
}

/** "3 pull requests wait for a review, and 1 is overdue." */
export function queueHeadline(queue: readonly Waiting[]): string {
  const { forReview, overdue, stale } = queueCounts(queue);
  if (forReview === 0) return `Nothing ${stale > 0 ? "recent " : ""}waits for a review.`;
  const waiting = `${counted(forReview, "pull request waits", "pull requests wait")} for a review`;
  if (overdue === 0) return `${waiting}.`;
  if (overdue === forReview) return `${waiting}, and ${overdue === 1 ? "it is" : "all are"} overdue.`;
  return `${waiting}, and ${counted(overdue, "is", "are")} overdue.`;
}

export const deskHeadline = ({ login }: Player, { toReview }: Desk): string =>
  `${toReview.length > 0 ? counted(toReview.length, "pull request waits", "pull requests wait") : "Nothing waits"} for a review by ${login}.`;

/** The open pull requests that are not in the headline. */
export function restOfQueue({ flow, rules }: Report): string | undefined {
  const { forMerge, forAuthor, stale } = queueCounts(flow.waiting);
  const parts = [
    forMerge > 0 && `${counted(forMerge, "is", "are")} approved`,
    forAuthor > 0 && counted(forAuthor, "is with its author", "are with their authors"),
    stale > 0 && `${counted(stale, "is", "are")} stale, untouched for over ${counted(rules.flow.staleDays, "day")}`,
  ].filter((part) => part !== false);
  return parts.length > 0 ? `Of the other open ones, ${listed(parts)}.` : undefined;
}

export function unreadNote({ unread, unreadComments }: Flow): string | undefined {
  if (unread.all + unreadComments === 0) return undefined;
  if (unread.all === 0)
    return `The comments of ${counted(unreadComments, "pull request")} are still unread, so some typed reviews may be missing. Later runs read them.`;
  const open = unread.open > 0 ? `, ${number(unread.open)} of them open,` : "";
  return `The review flow is incomplete: ${counted(unread.all, "pull request")}${open} must still be read. Later runs read them.`;
}

export const hasFigures = ({ figures }: NamedFigures): boolean => figures.ready + figures.merged > 0;

export const FIGURE_HEADINGS = [
  "On time",
  "Median wait",
  "90th percentile",
  "Median response",
  "Got a review",
  "Merged unreviewed",
  "Half the reviews came from",
];

export function figureCells(figures: Figures, rules: FlowRules, format = duration): string[] {
  const time = (seconds: Seconds | null) => (seconds === null ? NONE : format(seconds, rules));
  const part = (some: number | null, all: number) => (all === 0 ? NONE : `${number(some ?? 0)} of ${number(all)}`);
  return [
    onTimeShare(figures) ?? NONE,
    time(figures.medianWait),
    time(figures.p90Wait),
    time(figures.medianResponse),
    part(figures.reviewed, figures.ready),
    part(figures.mergedUnreviewed, figures.merged),
    figures.halfDoneBy === null ? NONE : `${number(figures.halfDoneBy)} of ${counted(figures.reviewers, "reviewer")}`,
  ];
}

/** "80% of this month’s pull requests had a review within 24 hours (last month: 75%)." */
export function onTimeHeadline({ flow: { focus, periods }, rules, periods: standard }: Report): string | undefined {
  const share = onTimeShare(focus.figures);
  const before =
    focus.period === standard.month ? periods.find(({ period }) => period === standard.lastMonth) : undefined;
  const earlierShare = before && onTimeShare(before.figures);
  const isStandard = Object.values(standard).some(({ name }) => name === focus.name);
  const whose = isAllTime(focus.period) ? "all" : `${focus.name}’s`;
  const pulls = isStandard ? `${whose} pull requests` : `the pull requests of ${focus.name}`;
  const comparison = earlierShare ? ` (last month: ${earlierShare})` : "";
  return share && `${share} of ${pulls} had a review within ${targetName(rules.flow)}${comparison}.`;
}

export const figuresNote = (rules: FlowRules): string =>
  `A wait runs from ready to the first review${isAlwaysWorking(rules) ? "" : ", in working time"}. ` +
  "Nine in ten waits were no longer than the 90th percentile. A response is a review or a comment. " +
  "These figures cover every pull request that became ready, even one that was later closed and so earned no points.";
