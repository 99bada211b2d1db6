// The overdue pull requests, by the person whom they wait for.
import type { Player } from "../../people/people.js";
import { nextUp, type Waiting } from "../../report/queue.js";
import type { Report } from "../../report/report.js";
import { groupBy } from "../../support/group-by.js";
import { counted } from "../../support/text.js";
import { pageUrl } from "../site.js";
import type { View } from "../view.js";
import { duration, targetName } from "../words/flow.js";
import { whySuggested } from "../words/turns.js";
import { chatName, type Message, pullLine, type PullLine } from "./message.js";

export const MOST_PULLS = 10;
/** More would be a backlog, which nobody acts on, and would crowd other people out. */
const MOST_FOR_EACH = 3;
/** With a heading for each, this stays within the 50 blocks of a Slack message. */
const MOST_LINES = 22;

/** What has most recently fallen overdue comes first, since that can still be saved. */
function remindedOf(report: Report): { pull: Waiting; players: readonly Player[] }[] {
  const counts = new Map<Player, number>();
  const reminded = report.flow.overdue.flatMap((pull) => {
    const all = addressees(pull, report);
    const players = all.filter((player) => (counts.get(player) ?? 0) < MOST_FOR_EACH);
    for (const player of players) counts.set(player, (counts.get(player) ?? 0) + 1);
    return all.length > 0 && players.length === 0 ? [] : { pull, players };
  });
  return reminded.slice(0, MOST_PULLS);
}

/** A team hears of another team's pull request only for its own members. */
function addressees(pull: Waiting, { filter: { team }, teamsOf }: Report): readonly Player[] {
  const isMember = (player: Player) => team === undefined || teamsOf(player).includes(team);
  return pull.owners.some(isMember) ? nextUp(pull) : nextUp(pull).filter(isMember);
}

export function reminderMessage(view: View): Message {
  const { report, site } = view;
  const { flow, filter, rules } = report;
  const lines = remindedOf(report)
    .flatMap(({ pull, players }) => (players.length > 0 ? players : [null]).map((player) => ({ pull, player })))
    .slice(0, MOST_LINES);
  const sections = [...groupBy(lines, ({ player }) => player)].map(([player, own]) => ({
    heading: player
      ? { login: chatName(player.login), ids: report.chatIdsOf(player) }
      : report.showsPeople
        ? "For anyone"
        : "",
    pulls: own.map(({ pull }) => withSuggestion(pullLine(view, pull), pull)),
  }));
  const backlog = flow.overdue.filter((pull) => !lines.some((each) => each.pull === pull));
  const oldest = duration(backlog.at(-1)?.waited ?? 0, rules.flow);
  const team = filter.team === undefined ? "" : `${chatName(filter.team)}: `;
  return {
    title: `⏰ ${team}${counted(flow.overdue.length, "review is", "reviews are")} overdue`,
    lead: `The target is ${targetName(rules.flow)}. The most recently overdue come first.`,
    sections: [
      ...sections,
      ...(backlog.length > 0
        ? [{ lines: [`The backlog is ${counted(backlog.length, "pull request")}, with a wait of up to ${oldest}.`] }]
        : []),
    ],
    url: pageUrl(site),
  };
}

const withSuggestion = (line: PullLine, pull: Waiting): PullLine =>
  pull.suggested ? { ...line, state: `${line.state} · suggested: ${whySuggested(pull) ?? ""}` } : line;
