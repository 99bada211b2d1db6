// The README on the data branch. It holds no time of day, so an unchanged board leaves it unchanged.
import { isDecided } from "../../report/boards.js";
import { formatDay } from "../../support/calendar.js";
import { dayName } from "../../support/date-names.js";
import { escapeAltText, escapeMarkdown, listed, number, shellWord } from "../../support/text.js";
import { pagesUrl, pageUrl, rawUrl, type Site } from "../site.js";
import type { View } from "../view.js";
import { INCOMPLETE } from "../words/points.js";
import { boardsMarkdown, winnerNames } from "./boards.js";
import { flowMarkdown } from "./flow.js";
import { alert, blocks, folded, link, table } from "./parts.js";
import { RULES_TITLE, rulesMarkdown } from "./rules.js";

const RECENT_WINNERS = 12;
const MOST_WINNERS = 240;
const PICTURES = {
  podium: "The top three",
  board: "The top ten",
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

/** The top ten, for a README. */
export const boardSnippet = (site: Site): string => picture("board", (path) => rawUrl(site, path));

export const snippet = (language: string, code: string): string => `\`\`\`${language}\n${code}\n\`\`\``;

export function pageMarkdown(view: View): string {
  const flow = flowMarkdown(view);
  const { rules, complete, activeDays, today, repositories, statements, isAboutPulls } = view.report;
  const lastDay = activeDays.findLast((day) => day <= today);
  const lastActive = lastDay === undefined ? null : formatDay(lastDay);
  const sources = listed(repositories.toSorted().map(escapeMarkdown), 12);
  return blocks(
    `# 🏆 ${escapeMarkdown(rules.title)}`,
    isAboutPulls &&
      sources &&
      `Pull requests and reviews in ${sources}${lastActive ? `, up to ${dayName(lastActive)}` : ""}.`,
    !isAboutPulls && lastActive !== null && `Points up to ${dayName(lastActive)}.`,
    !complete && alert("WARNING", INCOMPLETE),
    dashboardLine(view),
    `<p>\n${picture("podium", String)}\n${picture("activity", String)}\n</p>`,
    boardsMarkdown(view),
    flow,
    flow && `<p>\n${picture("wait", String)}\n</p>`,
    pastWinners(view),
    `### ${RULES_TITLE}`,
    rulesMarkdown(view.report),
    statements.pageOwners.length > 0 && whereToLook(view),
    badges(view),
    "<sub>Podium writes this page, and overwrites any change to it.</sub>\n",
  );
}

function dashboardLine({ report, site }: View): string {
  const offer = "has charts, a search and any period";
  if (site.repository === "") return `The dashboard ${offer}. To get it as a file, run \`podium dashboard\`.`;
  if (report.rules.pages) return `${link("The dashboard", pagesUrl(site))} ${offer}.`;
  const options = [
    `--repo ${site.repository}`,
    `--branch ${shellWord(site.branch)}`,
    site.directory && `--directory ${shellWord(site.directory)}`,
  ];
  const command = `podium dashboard ${options.filter(Boolean).join(" ")}`;
  return folded(
    `The dashboard ${offer}`,
    blocks(
      "If a workflow uploads its `dashboard-file` as an artifact, that run’s summary links it. The command below also writes it. For data in a local folder, give `--dir` in place of `--repo`.",
      snippet("sh", command),
    ),
  );
}

/** GitHub lists only 1,000 files of a folder, so people need the pattern too. */
function whereToLook({ report: { statements, isAboutPulls } }: View): string {
  const pattern = isAboutPulls ? ", at `players/LOGIN.md` with your login in lower case" : "";
  const others =
    " Only the top 100 and the most recently active have one. The dashboard and `podium explain LOGIN` show anyone’s.";
  return `Where are your points? [Your own page](players) has your totals and your latest${pattern}.${statements.hasAllPages ? "" : others}`;
}

function pastWinners(view: View): string | false {
  const { seasons, pastMonths } = view.report;
  // A month comes before a season that ends with it.
  const rows = [...pastMonths, ...seasons.filter(isDecided)]
    .sort((a, b) => b.period.to - a.period.to)
    .flatMap(({ period, winners }) =>
      winners[0]
        ? [
            [
              escapeMarkdown(period.season?.name ?? period.title),
              winnerNames(view, winners),
              number(winners[0].standing),
            ],
          ]
        : [],
    );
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

function badges({ site, report }: View): string {
  const raw = (path: string) => rawUrl(site, path);
  const code = (name: string, alt: string) =>
    snippet("markdown", `[![${alt}](${raw(`badges/${name}.svg`)})](${pageUrl(site)})`);
  const badge = (name: string, alt: string) => blocks(`![${alt}](badges/${name}.svg)`, code(name, alt));
  const pictureCode = (name: keyof typeof PICTURES) =>
    blocks(`${PICTURES[name]}:`, snippet("html", picture(name, raw)));
  const hasFlow = report.showsFlow;
  const hasLogins = report.showsPeople && report.isAboutPulls;
  const more = blocks(
    badge("contributors", "Contributors"),
    ...report.scoreTypes.map(({ id, boardTitle }) => badge(id, escapeAltText(boardTitle))),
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
    folded("The top ten, as an image", blocks(picture("board", String), snippet("html", boardSnippet(site)))),
    folded("More badges and charts", more),
  );
}
