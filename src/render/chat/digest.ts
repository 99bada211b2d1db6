// A week's news as plain lines, which each chat service then dresses in its own way.
import type { PeriodBoard, Row, Standings, TeamRow } from "../../scoring/standings.js";
import { nameIn } from "../boards.js";
import { clip, listed, oneLine } from "../text.js";
import { effort, INCOMPLETE, medal, NO_DATA, periodName, points } from "../wording.js";

// These keep the longest possible digest within every service's limits.
const MOST_ROWS = 10;
const MOST_NAMED = 15;
const NAME_LENGTH = 50;

export interface Digest {
  readonly title: string;
  readonly lead: string;
  /** Each is a few lines. */
  readonly sections: readonly (readonly string[])[];
  readonly url: string;
}

const shown = (name: string) => clip(oneLine(name), NAME_LENGTH);
const rowLine = (row: Row | TeamRow) =>
  `${medal(row.rank)}${row.rank > 3 ? "." : ""} ${shown(nameIn(row))} · ${points(row.total)}`;

export function digestOf({ rules, scoreTypes, complete }: Standings, week: PeriodBoard, url: string): Digest {
  const newcomers = week.newcomers.map(({ login }) => login);
  const others = [...week.rows.slice(MOST_ROWS), ...week.others].map(({ login }) => login);
  const sentence = (start: string, names: readonly string[]) =>
    names.length > 0 ? [`${start} ${listed(names.map(shown), MOST_NAMED)}.`] : [];
  const sections = [
    week.rows.slice(0, MOST_ROWS).map(rowLine),
    week.teams.length > 0 ? ["Teams", ...week.teams.slice(0, MOST_ROWS).map(rowLine)] : [],
    sentence("🌱 Welcome,", newcomers),
    sentence("Thanks also to", others.filter((login) => !newcomers.includes(login)).sort()),
    complete ? [] : [INCOMPLETE],
  ];
  return {
    title: `🏆 ${clip(oneLine(rules.title), 100)}, ${periodName(week)}`,
    lead: week.participants > 0 ? `${effort(week, scoreTypes)}.` : `${NO_DATA} for this week.`,
    sections: sections.filter((lines) => lines.length > 0),
    url,
  };
}
