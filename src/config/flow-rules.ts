// The rules of the review flow: its target, and when people work.
import { type Day, formatDay, type IsoDay, weekdayOf } from "../support/calendar.js";
import { DAY, HOUR, MINUTE, type Seconds } from "../support/time.js";

export const COMMENT_MODES = ["none", "newcomers", "all"] as const;

export interface FlowRules {
  readonly show: boolean;
  /** For the first review, in working time. */
  readonly targetHours: number;
  /** 0 is Monday. Sorted. */
  readonly workdays: readonly number[];
  /** Set if the config itself lists all seven days, which asks for reminders at weekends too. It is never stored. */
  readonly listsEveryDay?: true;
  /** In minutes after midnight. If `to` is the lower, the working day ends on the next calendar day. */
  readonly hours: { readonly from: number; readonly to: number };
  readonly holidays: readonly IsoDay[];
  readonly titles: boolean;
  /** Names and patterns. A pull request with one of these labels is treated as a draft. */
  readonly holdLabels: readonly string[];
  readonly staleDays: number;
  /** Never suggested, up to and including `until` if that is set. */
  readonly away: readonly { readonly login: string; readonly until: IsoDay | null }[];
  readonly requestsReviews: boolean;
  /** Whose pull requests get a comment. */
  readonly comment: (typeof COMMENT_MODES)[number];
  /** People's ids in Slack or Discord. They are never stored. */
  readonly mentions: readonly { readonly login: string; readonly ids: readonly string[] }[];
}

export const DEFAULT_FLOW: FlowRules = {
  show: true,
  targetHours: 24,
  workdays: [0, 1, 2, 3, 4, 5, 6],
  hours: { from: 0, to: 24 * 60 },
  holidays: [],
  titles: false,
  holdLabels: ["on hold", "blocked", "wip"],
  staleDays: 30,
  away: [],
  requestsReviews: false,
  comment: "none",
  mentions: [],
};

const MONDAY_TO_FRIDAY = [0, 1, 2, 3, 4];

const isWorkday = (day: Day, { workdays, holidays }: FlowRules): boolean =>
  workdays.includes(weekdayOf(day)) && !holidays.includes(formatDay(day));

/** Without `workdays` in the config, every day counts for a wait, but nobody is disturbed at the weekend. */
export function isReminderDay(day: Day, flow: FlowRules): boolean {
  const hasDefaultDays = flow.workdays.length === 7 && !flow.listsEveryDay;
  return isWorkday(day, hasDefaultDays ? { ...flow, workdays: MONDAY_TO_FRIDAY } : flow);
}

export const workdayLength = ({ hours: { from, to } }: FlowRules): Seconds =>
  (to - from) * MINUTE + (to < from ? DAY : 0);

export const targetOf = ({ targetHours }: FlowRules): Seconds => targetHours * HOUR;

export const isAlwaysWorking = (flow: FlowRules): boolean =>
  flow.workdays.length === 7 && flow.holidays.length === 0 && workdayLength(flow) === DAY;
