// The job summary: this run's news, then the boards.
import type { Hint, News } from "../../scoring/standings.js";
import { pageUrl } from "../site.js";
import { counted, escapeMarkdown, listed, ordinal, signed } from "../text.js";
import { achievementName, dayName, activityName, INCOMPLETE, uncountedReason } from "../wording.js";
import { alert, blocks, link, playerLink, pullLink, type View } from "./parts.js";
import { rulesMarkdown } from "./rules.js";

const MOST_HINTS = 20;

export interface RunReport {
  /** From `boardsMarkdown`. */
  readonly boards: string;
  /** When the data was read, in ISO form. */
  readonly time: string;
  /** Whether the lasting page exists. */
  readonly hasPage: boolean;
  /** Why nothing was saved, if that is so. */
  readonly note: string | undefined;
}

export function summaryMarkdown(view: View, { boards, time, hasPage, note }: RunReport): string {
  const { standings, site } = view;
  const footer = [
    `Data as of ${dayName(time.slice(0, 10))}, ${time.slice(11, 16)} UTC`,
    hasPage && link("The lasting page, with badges", pageUrl(site)),
  ];
  return blocks(
    `## 🏆 ${escapeMarkdown(standings.rules.title)}`,
    ...standings.news.map((news) => newsLine(view, news)),
    note !== undefined && alert("NOTE", escapeMarkdown(note)),
    !standings.complete && alert("WARNING", INCOMPLETE),
    boards,
    hints(view),
    rulesMarkdown(standings.rules),
    `<sub>${footer.filter(Boolean).join(" · ")}</sub>\n`,
  );
}

/** For a run that has no board to show. */
export const troubleMarkdown = (message: string): string =>
  blocks("## 🏆 Podium", alert("WARNING", message.split("\n").map(escapeMarkdown).join("<br>")), "");

function newsLine(view: View, { player, points, credits, uncounted, achievements, climbedTo }: News): string {
  const name = playerLink(view.site, player);
  const ref = (credits[0] ?? uncounted[0])?.pull;
  const pull = ref ? pullLink(view, ref) : "";
  const [line] = uncounted;
  if (line) return `No points for ${name} on ${pull} this time: ${escapeMarkdown(uncountedReason(line))}.`;
  const feats = [...achievements.map(achievementName), ...(climbedTo ? [`now ${ordinal(climbedTo)} this month`] : [])];
  const activities = credits.map((credit) => escapeMarkdown(activityName(credit))).join(", ");
  return `🎉 ${[`**${points === 0 ? name : `${name} ${signed(points)}`}**`, ...feats].join(", ")}<br><sub>${pull}: ${activities}</sub>`;
}

function hints(view: View): string | false {
  const all = view.standings.hints;
  const lines = all.slice(0, MOST_HINTS).map((hint) => `- ${hintLine(view, hint)}`);
  const rest = all.length > MOST_HINTS ? [`- And ${counted(all.length - MOST_HINTS, "more", "more")}.`] : [];
  return all.length > 0 && blocks("### Worth a look", [...lines, ...rest].join("\n"));
}

function hintLine(view: View, hint: Hint): string {
  if (hint.kind === "near-label") {
    const pulls = listed(
      hint.pulls.map((pull) => pullLink(view, pull)),
      5,
    );
    return `The label “${escapeMarkdown(hint.label)}” on ${pulls} earns nothing. Was “${escapeMarkdown(hint.meant)}” meant?`;
  }
  if (hint.kind === "unlisted-login") {
    return `A login under \`${hint.key}\` in the config is not in \`only.players\`, so it counts for nobody. Check the spelling.`;
  }
  const who = view.standings.rules.teamsOnly ? "A login" : `“${escapeMarkdown(hint.login)}”`;
  return `${who} under \`${hint.key}\` in the config matches nobody with a pull request or review. Check the spelling.`;
}
