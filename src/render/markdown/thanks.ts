// For release notes: who did what, first-timers first, in the order of the alphabet and with no rank.
import { partition } from "es-toolkit";
import { type ActivityKind, isGiven } from "../../ledger/kinds.js";
import { byLogin, keyOf } from "../../people/people.js";
import type { Participant } from "../../report/board.js";
import type { RunReport } from "../../report/run-report.js";
import { isAllTime } from "../../support/calendar.js";
import { rangeName } from "../../support/date-names.js";
import { counted, escapeMarkdown, listed } from "../../support/text.js";
import type { Site } from "../site.js";
import { blocks, playerLink } from "./parts.js";

const DEEDS: Partial<Record<ActivityKind, (count: number) => string>> = {
  merged: (count) => `${counted(count, "pull request")} merged`,
  opened: (count) => `${counted(count, "pull request")} opened`,
  "co-authored": (count) => `${counted(count, "pull request")} co-authored`,
  reviewed: (count) => counted(count, "review"),
  "issue-reported": (count) => `${counted(count, "issue")} reported`,
  "issue-answered": (count) => `${counted(count, "issue")} answered`,
  "issue-closed": (count) => `${counted(count, "issue")} closed`,
};

export function thanksMarkdown(report: RunReport, site: Site): string {
  const { period, participants, newcomers, teams } = report.overall.with({ top: Infinity });
  const days = isAllTime(period)
    ? ""
    : ` (${(period.after ?? period.until) ? escapeMarkdown(period.name) : rangeName(period)})`;
  if (participants === 0) return blocks("## Thanks", `Nobody has taken part${days}.`);
  const isNew = new Set(newcomers.map(keyOf));
  const lineFor = (player: Participant) =>
    [`- ${playerLink(site, player)}`, deedsOf(player, report)].filter(Boolean).join(": ");
  const [firstTimers, others] = partition(report.players.toSorted(byLogin), (player) => isNew.has(keyOf(player))).map(
    (some) => some.map(lineFor).join("\n"),
  );
  const teamNames = listed(teams.map(({ name }) => escapeMarkdown(name)).sort());
  return blocks(
    "## Thanks",
    `${counted(participants, "person", "people")} took part${days}.`,
    firstTimers && blocks("🌱 Welcome, and thanks for a first contribution, to:", firstTimers),
    others && blocks(`Thanks${firstTimers ? " also" : ""} to:`, others),
    !report.showsPeople && teamNames && `Thanks to ${teamNames}.`,
  );
}

function deedsOf(player: Participant, { scoreTypes, workBy }: RunReport): string {
  const { scores } = player;
  const done = workBy(player);
  const countOf = (kind: string) => done.get(kind) ?? 0;
  const work = Object.entries(DEEDS).filter(
    ([kind]) => countOf(kind) > 0 && !(kind === "opened" && countOf("merged") > 0),
  );
  const given = scoreTypes.filter(({ on, id }) => isGiven(on) && (scores[id] ?? 0) > 0);
  return escapeMarkdown(
    [...work.map(([kind, words]) => words(countOf(kind))), ...given.map(({ title }) => title.toLowerCase())].join(", "),
  );
}
