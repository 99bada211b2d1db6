// What things are called, in every format. Results are plain text, for the format to escape.
import { KINDS } from "../../ledger/kinds.js";
import type { Player } from "../../people/people.js";
import type { Board, Row } from "../../report/board.js";
import type { Achievement, Track } from "../../report/statements/achievements.js";
import type { StatementLine } from "../../report/statements/lines.js";
import { monthName } from "../../support/date-names.js";
import { clip, counted, listed, number, oneLine, ordinal } from "../../support/text.js";

// These keep a digest's first line within every service's limits.
const MOST_SUMS = 8;
const TITLE_LENGTH = 24;

export const NO_DATA = "No ranking data";
export const INCOMPLETE = "This board is incomplete: some history is still unread. The next run continues reading it.";

export const medal = (rank: number): string => ["🥇", "🥈", "🥉"][rank - 1] ?? String(rank);

export const points = (total: number): string => counted(total, "point");

/** "12 points", or for a team that is ranked by its average, "1.5 points each". */
export const pointsIn = (row: Row): string =>
  `${points(row.standing)}${"team" in row && row.isByAverage ? " each" : ""}`;

export const loginsOf = (players: readonly Player[]): string[] => players.map(({ login }) => login);

/** "3 merges and 5 reviews by 4 people · Deploys: 2" */
export function effort({ sums, participants, scoreTypes }: Board): string {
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

/** "Merged", "Reviewed (typed)", "Award: Ran the workshop" or "Reads × 120". */
export function activityName({
  kind,
  title,
  note,
  isTyped,
  count = 1,
}: StatementLine & { readonly count?: number }): string {
  const times = kind === "outside" && count !== 1 ? ` × ${number(count)}` : "";
  const hasNote = note && (kind === "labeled" || kind === "awarded" || kind === "outside");
  return `${title ?? KINDS[kind].name}${isTyped && kind === "reviewed" ? " (typed)" : ""}${times}${hasNote ? `: ${note}` : ""}`;
}
