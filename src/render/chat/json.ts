import type { PeriodBoard } from "../../scoring/standings.js";
import { rowJson, waitingJson } from "../json.js";
import { pageUrl, pullUrl } from "../site.js";
import { flowOfWeek } from "./digest.js";
import type { Dress } from "./dress.js";
import { MOST_REMINDED } from "./reminder.js";

const logins = (players: PeriodBoard["newcomers"]) => players.map(({ login }) => login);

export const json: Dress = {
  digest(view, week) {
    const { rules, complete } = view.standings;
    const { from, to, participants, sums } = week;
    const boards = { rows: week.rows.map(rowJson), teams: week.teams.map(rowJson) };
    const people = { participants, newcomers: logins(week.newcomers), others: logins(week.others) };
    const heading = { kind: "digest", title: rules.title, from, to, complete, url: pageUrl(view.site) };
    return { ...heading, ...boards, ...people, sums, flow: flowOfWeek(view, from) };
  },
  reminder({ standings, site }, { pulls }) {
    return {
      kind: "reminder",
      title: standings.rules.title,
      day: standings.today,
      url: pageUrl(site),
      overdue: pulls.length,
      waiting: pulls.slice(0, MOST_REMINDED).map((pull) => ({ ...waitingJson(pull), url: pullUrl(site, pull) })),
    };
  },
};
