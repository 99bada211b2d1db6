// A player's page. It holds nobody else's figures, so an event that does not concern them leaves it unchanged.
import { fileNameOf } from "../../ledger/file-names.js";
import { pullKey } from "../../ledger/records.js";
import type { Tally } from "../../report/scoreboard.js";
import type { Goal } from "../../report/statements/achievements.js";
import type { StatementLine } from "../../report/statements/lines.js";
import type { Statement } from "../../report/statements/statement.js";
import { groupBy } from "../../support/group-by.js";
import { escapeMarkdown, number, signed } from "../../support/text.js";
import { MOST_COLUMNS } from "../ranking-table.js";
import { fileUrl, playerBadgePath, playerPagePath, rawUrl } from "../site.js";
import type { View } from "../view.js";
import { highlightsOf } from "../words/highlights.js";
import { achievementName, activityName, points, TRACK_WORDS } from "../words/points.js";
import { whyNot } from "../words/reasons.js";
import { snippet } from "./page.js";
import { avatar, blocks, playerLink, pullLink, table } from "./parts.js";
import { deskMarkdown } from "./queue.js";

const GOAL_STEPS = 10;

export function statementMarkdown(view: View, statement: Statement): string {
  const { site, report } = view;
  const name = fileNameOf(statement);
  const { achievements, goals, credits, uncounted, isCut } = statement;
  const highlights = highlightsOf(achievements).map(({ icon, text }) => `- ${icon} ${text}`);
  const paid = rowsOf(view, credits, (same) => signed(same.reduce((sum, { points }) => sum + points, 0)));
  const missed = rowsOf(view, uncounted, (same) => escapeMarkdown([...new Set(same.map(whyNot))].join("; ")));
  const desk = deskMarkdown(view, statement);
  const badge = `[![My points](${rawUrl(site, playerBadgePath(name))})](${fileUrl(site, playerPagePath(name))})`;
  return blocks(
    `# ${avatar(site, statement, 40)}${playerLink(site, statement)}`,
    desk,
    desk && "## Your points",
    lead(statement),
    totals(view, statement),
    highlights.length + goals.length > 0 && blocks("## Achievements", highlights.join("\n")),
    goals.length > 0 && table(["Next milestone", "Progress"], "ll", goals.map(goalRow)),
    paid.length > 0 &&
      blocks(isCut.credits ? "## Latest points" : "## What counted", table(["Date", "What", "Points"], "ll", paid)),
    missed.length > 0 && blocks("## What did not count", table(["Date", "What", "Why not"], "lll", missed)),
    (isCut.credits || isCut.uncounted) &&
      "This page lists only the latest. The dashboard and the command `podium explain` list everything.",
    "## Your badge",
    `![Points](../${playerBadgePath(name)})`,
    snippet("markdown", badge),
    `[${escapeMarkdown(report.rules.title)}](../README.md) has the boards and the rules.\n`,
  );
}

/** The latest month with a credit, and the nearest milestone. */
function lead({ periods, goals }: Statement): string {
  const month = periods.find(({ period }) => !period.season);
  const [next] = goals.toSorted((a, b) => b.count / b.needed - a.count / a.needed);
  const sentences = [
    month && `**${points(month.total)} in ${month.period.title}.**`,
    next &&
      `Next milestone: ${achievementName({ kind: next.track, count: next.needed })}, with ${number(next.needed - next.count)} to go.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

/** One for each pull request, and for each line that has none. `lines` are newest first. */
function rowsOf<Line extends StatementLine>(
  view: View,
  lines: readonly Line[],
  lastCell: (same: Line[]) => string,
): string[][] {
  return [...groupBy(lines, (line) => (line.pull ? pullKey(line.pull) : line)).values()].map((same) => {
    const [{ day, pull }] = same;
    const what = escapeMarkdown([...new Set(same.map(activityName).reverse())].join(", "));
    return [day, pull ? `${what} ${pullLink(view, pull)}` : what, lastCell(same)];
  });
}

/** With many score types, each gets a row in place of a column. */
function totals({ report: { scoreTypes } }: View, statement: Statement): string {
  const isWide = scoreTypes.length > MOST_COLUMNS;
  const types = isWide ? scoreTypes.filter(({ id }) => statement.scores[id]) : scoreTypes;
  const row = (name: string, { total, scores }: Tally) => [
    name,
    `**${number(total)}**`,
    ...types.map(({ id }) => number(scores[id] ?? 0)),
  ];
  const periods = statement.periods.map(({ period, ...tally }) =>
    row(escapeMarkdown(period.season?.name ?? period.title), tally),
  );
  const header = ["When", "Points", ...types.map(({ title }) => escapeMarkdown(title))];
  const rows = [row("All time", statement), ...periods];
  if (!isWide) return table(header, "l", rows);
  const [heading = [], ...turned] = header.map((title, column) => [title, ...rows.map((cells) => cells[column] ?? "")]);
  return table(heading, "l", turned);
}

function goalRow({ track, count, needed }: Goal): string[] {
  const done = Math.floor((count / needed) * GOAL_STEPS);
  return [
    TRACK_WORDS[track],
    `${"▰".repeat(done)}${"▱".repeat(GOAL_STEPS - done)} ${number(count)} of ${number(needed)}`,
  ];
}
