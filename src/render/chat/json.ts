import { loginsOf } from "../boards.js";
import { rowJson, waitingJson } from "../json.js";
import { pageUrl, pullUrl } from "../site.js";
import { flowOfWeek } from "./digest.js";
import type { Dress } from "./formatter.js";
import { MOST_REMINDED } from "./reminder.js";

export const json: Dress = {
  digest(view, week) {
    const { rules, complete } = view.standings;
    const { from, to, participants, sums } = week;
    const boards = { rows: week.rows.map(rowJson), teams: week.teams.map(rowJson) };
    const people = { participants, newcomers: loginsOf(week.newcomers), others: loginsOf(week.others) };
    const heading = { kind: "digest", title: rules.title, from, to, complete, url: pageUrl(view.site) };
    const milestones = week.milestones.map(({ player, kind, count }) => ({ login: player.login, kind, count }));
    const winners = week.winners.map(({ season, rows }) => ({ season, rows: rows.map(rowJson) }));
    return { ...heading, ...boards, ...people, milestones, winners, sums, flow: flowOfWeek(view, week) };
  },
  reminder({ standings, site }, { day, pulls }) {
    return {
      kind: "reminder",
      title: standings.rules.title,
      day,
      url: pageUrl(site),
      overdue: pulls.length,
      waiting: pulls.slice(0, MOST_REMINDED).map((pull) => ({ ...waitingJson(pull), url: pullUrl(site, pull) })),
    };
  },
};
