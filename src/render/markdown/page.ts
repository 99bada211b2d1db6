// The lasting page. It holds no time of day, so an unchanged board leaves it unchanged.
import { contendersOn, standingOf } from "../boards.js";
import { showsFlow } from "../words/flow.js";
import { isDecided } from "../words/phases.js";
import { pageUrl, rawUrl } from "../site.js";
import { escapeAltText, escapeMarkdown, listed, number } from "../../support/text.js";
import { dayName, monthName } from "../../support/date-names.js";
import { INCOMPLETE } from "../words/points.js";
import { boardsMarkdown, winnerNames } from "./boards.js";
import { flowMarkdown } from "./flow.js";
import { alert, blocks, folded, table, type View } from "./parts.js";
import { rulesMarkdown } from "./rules.js";

const RECENT_WINNERS = 12;
const MOST_WINNERS = 240;
const PICTURES = {
  podium: "The top three",
  activity: "Activity per week",
  wait: "Wait for a first review, per week",
};

function picture(name: keyof typeof PICTURES, urlOf: (path: string) => string): string {
  return [
    "<picture>",
    `  <source media="(prefers-color-scheme: dark)" srcset="${urlOf(`badges/${name}-dark.svg`)}">`,
    `  <img src="${urlOf(`badges/${name}.svg`)}" alt="${PICTURES[name]}" width="410">`,
    "</picture>",
  ].join("\n");
}

export const snippet = (language: string, code: string): string => `\`\`\`${language}\n${code}\n\`\`\``;

export function pageMarkdown(view: View): string {
  const flow = flowMarkdown(view, "dates");
  const { rules, complete, lastActive, repositories, statements, isAboutPulls } = view.standings;
  const sources = listed(repositories.toSorted().map(escapeMarkdown), 12);
  return blocks(
    `# 🏆 ${escapeMarkdown(rules.title)}`,
    isAboutPulls &&
      sources &&
      `Pull requests and reviews in ${sources}${lastActive ? `, up to ${dayName(lastActive)}` : ""}.`,
    !isAboutPulls && lastActive !== null && `Points up to ${dayName(lastActive)}.`,
    !complete && alert("WARNING", INCOMPLETE),
    `<p>\n${picture("podium", String)}\n${picture("activity", String)}\n</p>`,
    boardsMarkdown(view),
    flow,
    flow && `<p>\n${picture("wait", String)}\n</p>`,
    pastWinners(view),
    rulesMarkdown(view.standings),
    statements.length > 0 && whereToLook(view),
    badges(view),
    "<sub>Podium writes this page, and overwrites any change to it.</sub>\n",
  );
}

/** GitHub lists only 1,000 files of a folder, so people need the pattern too. */
function whereToLook({ standings: { hasAllPages, isAboutPulls } }: View): string {
  const pattern = isAboutPulls ? ", at `players/LOGIN.md` with your login in lower case" : "";
  const others =
    " Only the top 100 and the most recently active have one. The dashboard and `podium explain LOGIN` show anyone’s.";
  return `Where are your points? [Your own page](players) has your totals and your latest${pattern}.${hasAllPages ? "" : others}`;
}

function pastWinners(view: View): string | false {
  const { seasons, monthWinners } = view.standings;
  const finished = seasons.filter((season) => isDecided(season) && contendersOn(season).length > 0);
  const rows = [
    ...finished.map((board) => ({ name: board.season.name, end: board.to, rows: contendersOn(board) })),
    ...monthWinners.map(({ month, rows, teams }) => {
      return { name: monthName(month), end: `${month}-31`, rows: rows.length > 0 ? rows : teams };
    }),
  ]
    .sort((a, b) => (a.end < b.end ? 1 : a.end > b.end ? -1 : 0))
    .map(({ name, rows }) => [
      escapeMarkdown(name),
      winnerNames(view, rows),
      number(rows[0] ? standingOf(rows[0]) : 0),
    ]);
  const winners = (from: number, to: number) => table(["When", "Winner", "Points"], "ll", rows.slice(from, to));
  return (
    rows.length > 0 &&
    blocks(
      "### Past winners",
      winners(0, RECENT_WINNERS),
      rows.length > RECENT_WINNERS && folded("Earlier winners", winners(RECENT_WINNERS, MOST_WINNERS)),
    )
  );
}

function badges({ site, standings }: View): string {
  const raw = (path: string) => rawUrl(site, path);
  const code = (name: string, alt: string) =>
    snippet("markdown", `[![${alt}](${raw(`badges/${name}.svg`)})](${pageUrl(site)})`);
  const badge = (name: string, alt: string) => blocks(`![${alt}](badges/${name}.svg)`, code(name, alt));
  const pictureCode = (name: keyof typeof PICTURES) =>
    blocks(`${PICTURES[name]}:`, snippet("html", picture(name, raw)));
  const hasFlow = showsFlow(standings);
  const hasLogins = !standings.rules.teamsOnly && standings.isAboutPulls;
  const more = blocks(
    badge("contributors", "Contributors"),
    ...standings.scoreTypes.map(({ id, boardTitle }) => badge(id, escapeAltText(boardTitle))),
    ...(hasFlow ? [badge("median-wait", "Median wait"), badge("waiting", "Waiting for review")] : []),
    hasLogins && "Your own, with your login in lower case:",
    hasLogins && code("players/LOGIN", "My points"),
    pictureCode("podium"),
    pictureCode("activity"),
    hasFlow && pictureCode("wait"),
  );
  return blocks(
    "### Badges for your README",
    badge("leader", "Leader"),
    folded("More badges, the card and the charts", more),
  );
}
