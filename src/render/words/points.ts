// What things are called, in every format. Results are plain text, for the format to escape.
import type { Intake } from "../../credits/outside/entry.js";
import { monthName } from "../../support/date-names.js";
import type { ActivityKind } from "../../ledger/kinds.js";
import type { ScoreType } from "../../config/score-types.js";
import type { Achievement, PointsBoard, StatementLine, Track } from "../../report/standings.js";
import { clip, counted, listed, number, oneLine, ordinal } from "../../support/text.js";

// These keep a digest's first line within every service's limits.
const MOST_SUMS = 8;
const TITLE_LENGTH = 24;

export const NO_DATA = "No ranking data";
export const INCOMPLETE = "This board is incomplete: some history is still unread. The next run goes on with it.";

export const medal = (rank: number): string => ["🥇", "🥈", "🥉"][rank - 1] ?? String(rank);

export const points = (total: number): string => counted(total, "point");

/** "3 merges and 5 reviews by 4 people · Deploys: 2" */
export function effort({ sums, participants }: PointsBoard, scoreTypes: readonly ScoreType[]): string {
  const done = scoreTypes.flatMap(({ id, noun }) => (noun && sums[id] ? [counted(sums[id], noun)] : []));
  const people = counted(participants, "person", "people");
  const own = scoreTypes.flatMap(({ id, title, isOwn }) =>
    isOwn && sums[id] ? [`${clip(oneLine(title), TITLE_LENGTH)}: ${number(sums[id])}`] : [],
  );
  return [done.length > 0 ? `${listed(done)} by ${people}` : `${people} took part`, ...own.slice(0, MOST_SUMS)].join(
    " · ",
  );
}

export const TRACK_WORDS: Record<Track, string> = {
  merges: "Merges",
  reviews: "Reviews",
  authors: "People reviewed",
};

export function achievementName(achievement: Achievement | { readonly kind: Track; readonly count: number }): string {
  switch (achievement.kind) {
    case "merges":
      return `${achievement.count === 1 ? "first" : ordinal(achievement.count)} merge`;
    case "reviews":
      return `${achievement.count === 1 ? "first" : ordinal(achievement.count)} review`;
    case "authors":
      return `reviewed for ${number(achievement.count)} different people`;
    case "month-won":
      return `won ${monthName(achievement.month)}`;
    case "best-month":
      return `personal best month (${points(achievement.points)} in ${monthName(achievement.month)})`;
  }
}

const ACTIVITY_NAMES: Record<ActivityKind, string> = {
  opened: "Opened",
  merged: "Merged",
  reviewed: "Reviewed",
  approved: "Approved",
  "co-authored": "Co-authored",
  labeled: "Label",
  awarded: "Award",
  outside: "Points",
};

/** "Merged", "Award: Ran the workshop" or "Reads × 120". */
export function activityName({ kind, title, note, count = 1 }: StatementLine & { readonly count?: number }): string {
  const times = kind === "outside" && count !== 1 ? ` × ${number(count)}` : "";
  const hasNote = note && (kind === "labeled" || kind === "awarded" || kind === "outside");
  return `${title ?? ACTIVITY_NAMES[kind]}${times}${hasNote ? `: ${note}` : ""}`;
}

export function intakeLine({ added, changed, known, removed, optedOut }: Intake): string {
  return [
    `Added ${counted(added, "row")}, changed ${number(changed)} and already knew ${number(known)}.`,
    removed > 0 && `Removed ${counted(removed, "row")}.`,
    optedOut > 0 && `Left out ${counted(optedOut, "row")} for people who opted out.`,
  ]
    .filter(Boolean)
    .join(" ");
}
