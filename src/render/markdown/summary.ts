// The job summary: this run's news, the leading board and the queue, short enough for a screen or two.
import type { PullRef } from "../../ledger/records.js";
import type { News } from "../../report/news.js";
import { dayName } from "../../support/date-names.js";
import { escapeMarkdown, number, ordinal, signed } from "../../support/text.js";
import { artifactsUrl, pagesUrl, pageUrl } from "../site.js";
import type { View } from "../view.js";
import { hintLines } from "../words/hints.js";
import { achievementName, activityName, INCOMPLETE } from "../words/points.js";
import { uncountedReason } from "../words/reasons.js";
import { foldedBoards, leadingMarkdown } from "./brief-boards.js";
import { briefFlowMarkdown, subjectLine } from "./flow.js";
import { alert, blocks, folded, link, playerLink, pullLink } from "./parts.js";
import { RULES_TITLE, rulesMarkdown } from "./rules.js";

const MOST_CREDITS = 8;
const HINTS_IN_SIGHT = 2;

export interface RunDetails {
  /** When the data was read, in ISO form. */
  readonly time: string;
  /** Whether the data branch has its README. */
  readonly hasPage: boolean;
  /** The id of the run, if it wrote the dashboard to a file. */
  readonly dashboardRun: string | undefined;
  /** Why nothing was saved, if that is so. */
  readonly note: string | undefined;
  /** What could not be read. */
  readonly warnings: readonly string[];
}

export function summaryMarkdown(view: View, { time, hasPage, dashboardRun, note, warnings }: RunDetails): string {
  const { report, site } = view;
  const problems = [...(report.complete ? [] : [INCOMPLETE]), ...warnings.map(escapeMarkdown)];
  const footer = [
    hasPage && report.rules.pages
      ? link("Dashboard", pagesUrl(site))
      : dashboardRun !== undefined && link("Dashboard (under Artifacts)", artifactsUrl(site, dashboardRun)),
    hasPage && link("All boards, figures and badges", pageUrl(site)),
    `As of ${dayName(time.slice(0, 10))}, ${time.slice(11, 16)} UTC`,
  ];
  return blocks(
    `## 🏆 ${escapeMarkdown(report.rules.title)}`,
    ...report.news.map((news) => newsLine(view, news)),
    subjectLine(view),
    note !== undefined && alert("NOTE", escapeMarkdown(note)),
    problems.length > 0 && alert("WARNING", problems.join("<br>")),
    leadingMarkdown(view),
    briefFlowMarkdown(view),
    hints(view),
    foldedBoards(view),
    folded(RULES_TITLE, rulesMarkdown(report)),
    `${footer.filter(Boolean).join(" · ")}\n`,
  );
}

/** For a run that has no board to show. */
export const troubleMarkdown = (message: string): string =>
  blocks("## 🏆 Podium", alert("WARNING", message.split("\n").map(escapeMarkdown).join("<br>")), "");

function newsLine(view: View, { player, points, credits, uncounted, milestones, rank }: News): string {
  const name = playerLink(view.site, player);
  const ref = (credits[0] ?? uncounted[0])?.pull;
  const pull = ref ? pullLink(view, ref) : "";
  const [miss] = uncounted;
  if (miss && credits.length === 0)
    return `No points for ${name}${pull && ` on ${pull}`} this time: ${escapeMarkdown(uncountedReason(miss))}.`;
  const feats = [...milestones.map(achievementName), ...(rank ? [`now ${ordinal(rank)} this month`] : [])];
  const details = [
    credits.slice(0, MOST_CREDITS).map(activityName).join(", ") + (credits.length > MOST_CREDITS ? ", …" : ""),
    ...uncounted.slice(0, MOST_CREDITS).map((line) => `${activityName(line)}: ${uncountedReason(line)}`),
  ];
  const headline = [`**${points === 0 ? name : `${name} ${signed(points)}`}**`, ...feats].join(", ");
  return `🎉 ${headline}<br><sub>${pull && `${pull}: `}${escapeMarkdown(details.join(". "))}</sub>`;
}

function hints(view: View): string | false {
  const style = {
    text: escapeMarkdown,
    key: (key: string) => `\`${key}\``,
    pull: (pull: PullRef) => pullLink(view, pull),
  };
  const lines = hintLines(view.report.hints, style).map((line) => `- ${line}`);
  if (lines.length > HINTS_IN_SIGHT)
    return folded(`⚠️ Worth a look: ${number(view.report.hints.length)} things`, lines.join("\n"));
  return lines.length > 0 && blocks("### Worth a look", lines.join("\n"));
}
