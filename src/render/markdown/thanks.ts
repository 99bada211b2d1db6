// For release notes: everyone who took part, with no rank and no figure.
import { keyOf, type Player } from "../../people/people.js";
import type { Standings } from "../../report/standings.js";
import { counted, escapeMarkdown, listed } from "../../support/text.js";
import { listBoards } from "../boards.js";
import type { Site } from "../site.js";
import { blocks, playerLink } from "./parts.js";

export function thanksMarkdown(standings: Standings, site: Site): string {
  const { players, newcomers, allTime, slice } = standings;
  const days = slice.period && Number.isFinite(slice.period.from) ? ` (${listBoards(standings)[0]?.title ?? ""})` : "";
  if (allTime.participants === 0) return blocks("## Thanks", `Nobody has taken part${days}.`);
  const isNew = new Set(days ? newcomers.map(keyOf) : []);
  const names = (some: readonly Player[]) =>
    listed(some.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)).map((player) => playerLink(site, player)));
  const firstTimers = names(players.filter((player) => isNew.has(keyOf(player))));
  const teams = listed(allTime.teams.map(({ team }) => escapeMarkdown(team)).sort());
  const others = standings.rules.teamsOnly ? teams : names(players.filter((player) => !isNew.has(keyOf(player))));
  return blocks(
    "## Thanks",
    `${counted(allTime.participants, "person", "people")} took part${days}.`,
    firstTimers && `🌱 Welcome, and thanks for a first contribution, to ${firstTimers}.`,
    others && `Thanks${firstTimers && " also"} to ${others}.`,
  );
}
