// For release notes: everyone who took part, with no rank and no figure.
import { byLogin, keyOf, type Player } from "../../people/people.js";
import type { Report } from "../../report/report.js";
import { isAllTime } from "../../support/calendar.js";
import { rangeName } from "../../support/date-names.js";
import { counted, escapeMarkdown, listed } from "../../support/text.js";
import type { Site } from "../site.js";
import { blocks, playerLink } from "./parts.js";

export function thanksMarkdown({ overall, players }: Report, site: Site): string {
  const { period, participants, newcomers, teams } = overall.with({ top: Infinity });
  const days = isAllTime(period) ? "" : ` (${rangeName(period)})`;
  if (participants === 0) return blocks("## Thanks", `Nobody has taken part${days}.`);
  const isNew = new Set(newcomers.map(keyOf));
  const names = (some: readonly Player[]) => listed(some.toSorted(byLogin).map((player) => playerLink(site, player)));
  const firstTimers = names(players.filter((player) => isNew.has(keyOf(player))));
  const teamNames = listed(teams.map(({ name }) => escapeMarkdown(name)).sort());
  const others = players.length > 0 ? names(players.filter((player) => !isNew.has(keyOf(player)))) : teamNames;
  return blocks(
    "## Thanks",
    `${counted(participants, "person", "people")} took part${days}.`,
    firstTimers && `🌱 Welcome, and thanks for a first contribution, to ${firstTimers}.`,
    others && `Thanks${firstTimers && " also"} to ${others}.`,
  );
}
