import { formatDay } from "../../support/calendar.js";
import { rowJson, waitingJson } from "../json.js";
import { pageUrl, pullUrl } from "../site.js";
import { loginsOf } from "../words/points.js";
import { figuresOver } from "./digest.js";
import type { ChatFormatter } from "./formatter.js";
import { MOST_PULLS } from "./reminder.js";

export const json: ChatFormatter = {
  digest({ report, site }, { board, milestones, winners }) {
    const { period, participants, sums } = board;
    return {
      kind: "digest",
      title: report.rules.title,
      team: report.filter.team,
      from: formatDay(period.from),
      to: formatDay(period.to),
      complete: report.complete,
      url: pageUrl(site),
      rows: board.rows.map(rowJson),
      teams: board.teams.map(rowJson),
      participants,
      newcomers: loginsOf(board.newcomers),
      others: loginsOf(board.others),
      milestones: milestones.map(({ player, kind, count }) => ({ login: player.login, kind, count })),
      winners: winners.map(({ season, rows }) => ({ season, rows: rows.map(rowJson) })),
      sums,
      flow: figuresOver(report, period),
    };
  },
  reminder({ report, site }, day) {
    const { rules, flow, filter } = report;
    return {
      kind: "reminder",
      title: rules.title,
      team: filter.team,
      day,
      url: pageUrl(site),
      overdue: flow.overdue.length,
      waiting: flow.overdue.slice(0, MOST_PULLS).map((pull) => ({ ...waitingJson(pull), url: pullUrl(site, pull) })),
    };
  },
};
