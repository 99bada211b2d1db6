// A player's page. It holds nobody else's figures, so another player's event leaves it unchanged.
import { fileNameOf } from "../../model/file-names.js";
import type { Achievement, Goal, Statement, StatementLine, Tally } from "../../scoring/standings.js";
import { MOST_COLUMNS } from "../columns.js";
import { whyNot } from "../reasons.js";
import { fileUrl, playerBadgePath, playerPagePath, rawUrl } from "../site.js";
import { capitalized, escapeMarkdown, number, signed } from "../text.js";
import { achievementName, dayName, activityName, monthName, TRACK_WORDS } from "../wording.js";
import { snippet } from "./page.js";
import { avatar, blocks, playerLink, pullLink, table, type View } from "./parts.js";

const GOAL_STEPS = 10;
const ICONS: Record<Achievement["kind"], string> = {
  merges: "🚀",
  reviews: "🔍",
  authors: "🤝",
  "month-won": "🏆",
  "best-month": "📈",
};

export function statementMarkdown(view: View, statement: Statement): string {
  const { site, standings } = view;
  const name = fileNameOf(statement);
  const { achievements, goals, credits, uncounted } = statement;
  const cells = (entry: StatementLine) => [
    entry.day,
    escapeMarkdown(activityName(entry)) + (entry.pull ? ` ${pullLink(view, entry.pull)}` : ""),
  ];
  const creditRows = credits.map((credit) => [...cells(credit), signed(credit.points)]);
  const uncountedRows = uncounted.map((line) => [...cells(line), escapeMarkdown(whyNot(line))]);
  const badge = `[![My points](${rawUrl(site, playerBadgePath(name))})](${fileUrl(site, playerPagePath(name))})`;
  return blocks(
    `# ${avatar(site, statement, 40)}${playerLink(site, statement)}`,
    `![Points](../${playerBadgePath(name)})`,
    totals(view, statement),
    achievements.length + goals.length > 0 && blocks("## Achievements", achievementList(achievements)),
    goals.length > 0 && table(["Next milestone", "Progress"], "ll", goals.map(goalRow)),
    credits.length > 0 && blocks("## What counted", table(["Date", "What", "Points"], "ll", creditRows)),
    cutNote(credits.length, statement.creditCount),
    uncounted.length > 0 && blocks("## What did not count", table(["Date", "What", "Why not"], "lll", uncountedRows)),
    cutNote(uncounted.length, statement.uncountedCount),
    "## Your badge",
    snippet("markdown", badge),
    `[${escapeMarkdown(standings.rules.title)}](../README.md) has the boards and the rules.\n`,
  );
}

const cutNote = (shown: number, all: number) =>
  all > shown && `These are ${number(shown)} of ${number(all)}. The command \`podium explain\` lists them all.`;

/** With many score types, each gets a row in place of a column. */
function totals({ standings: { scoreTypes } }: View, statement: Statement): string {
  const isWide = scoreTypes.length > MOST_COLUMNS;
  const types = isWide ? scoreTypes.filter(({ id }) => statement.scores[id]) : scoreTypes;
  const row = (name: string, { total, scores }: Tally) => [
    name,
    `**${number(total)}**`,
    ...types.map(({ id }) => number(scores[id] ?? 0)),
  ];
  const periods = statement.periods.map((period) => {
    return row(period.kind === "month" ? monthName(period.name) : escapeMarkdown(period.name), period);
  });
  const header = ["When", "Points", ...types.map(({ title }) => escapeMarkdown(title))];
  const rows = [row("All time", statement), ...periods];
  if (!isWide) return table(header, "l", rows);
  const [heading = [], ...turned] = header.map((title, column) => [title, ...rows.map((cells) => cells[column] ?? "")]);
  return table(heading, "l", turned);
}

/** One line for each kind. */
function achievementList(achievements: readonly Achievement[]): string {
  const name = (each: Achievement) =>
    capitalized(achievementName(each)) + ("day" in each ? ` (${dayName(each.day)})` : "");
  const lines = Object.entries(ICONS).flatMap(([kind, icon]) => {
    const names = achievements.filter((each) => each.kind === kind).map(name);
    return names.length > 0 ? [`- ${icon} ${names.join(" · ")}`] : [];
  });
  return lines.join("\n") || "The first is one review or one merge away.";
}

function goalRow({ track, count, needed }: Goal): string[] {
  const done = Math.floor((count / needed) * GOAL_STEPS);
  return [
    TRACK_WORDS[track],
    `${"▰".repeat(done)}${"▱".repeat(GOAL_STEPS - done)} ${number(count)} of ${number(needed)}`,
  ];
}
