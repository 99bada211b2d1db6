// The time of day that a cell may hold beside its date.

/** Hours ahead of UTC. Some names stand for several zones. */
const ZONES: Readonly<Record<string, readonly number[]>> = {
  ...{ Z: [0], UT: [0], UTC: [0], GMT: [0], WET: [0], WEST: [1], BST: [1], CET: [1], CEST: [2], EET: [2], EEST: [3] },
  ...{ EST: [-5], EDT: [-4], CDT: [-5], MST: [-7], MDT: [-6], PST: [-8], PDT: [-7], AKST: [-9], AKDT: [-8] },
  ...{ HST: [-10], ADT: [-3], MSK: [3], SGT: [8], HKT: [8], JST: [9], KST: [9], AEST: [10], AEDT: [11] },
  ...{ NZST: [12], NZDT: [13], CST: [-6, 8], IST: [5.5, 2, 1], AST: [-4, 3] },
};

// Hours stand before a colon, before "pm", or as in "2026 19.30" before a point.
const HOURS = String.raw`(?<hours>\d\d?(?=:| ?[ap]\.?m\b)|(?<=\d{4},? )\d\d?(?=\.\d\d))`;
const REST = String.raw`(?:[:.](?<minutes>\d\d)(?:[:.](?<seconds>\d\d)(?:[.,]\d+)?)?)?(?: ?(?<half>[ap])\.? ?m\b\.?)?`;
const OFFSET = String.raw`(?<sign>[-+−])(?<offsetHours>\d\d?)(?::?(?<offsetMinutes>\d\d))?`;
const ZONE = String.raw`(?: ?(?<zone>${Object.keys(ZONES).join("|")})\b)?(?: ?${OFFSET}(?: UTC| \(.*\))?)?`;
const TIME = new RegExp(String.raw`(?:(?<=\d)T|(?: at)? |^)${HOURS}${REST}${ZONE}(?= |,|$)`, "i");

export interface Time {
  /** After midnight. NaN if no clock shows it. */
  readonly seconds: number;
  /** The seconds by which its zone may be ahead of UTC. Empty if it names no zone. */
  readonly offsets: readonly number[];
}

type Parts = Partial<Record<string, string>>;

/** Parts "3 Oct 2026 7:30 PM" into "3 Oct 2026" and its time. */
export function splitTime(typed: string): { day: string; time: Time | null } {
  const text = typed.replace(/\s+/g, " ");
  const match = TIME.exec(text);
  if (!match?.groups) return { day: text, time: null };
  const day = text.slice(0, match.index) + text.slice(match.index + match[0].length);
  return { day, time: { seconds: secondsIn(match.groups), offsets: offsetsIn(match.groups) } };
}

function secondsIn({ hours, minutes = "0", seconds = "0", half }: Parts): number {
  const isOnTwelveHourClock = half !== undefined && Number(hours) <= 12;
  const hour = isOnTwelveHourClock ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  const total = hour * 3600 + Number(minutes) * 60 + Number(seconds);
  return Number(minutes) < 60 && Number(seconds) < 60 && total <= 24 * 3600 ? total : NaN;
}

function offsetsIn({ zone = "", sign, offsetHours, offsetMinutes = "0" }: Parts): number[] {
  if (sign === undefined) return (ZONES[zone.toUpperCase()] ?? []).map((hours) => hours * 3600);
  return [(sign === "+" ? 60 : -60) * (Number(offsetHours) * 60 + Number(offsetMinutes))];
}
