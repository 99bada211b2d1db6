// The roster: a sign-up form's own export. Only its logins, teams and roles are kept.
import { type CsvRow, readCsv } from "../csv-file.js";
import { PodiumError } from "../errors.js";
import { groupBy } from "../group-by.js";
import { canBeLogin, loginKey } from "../model/logins.js";
import type { Rules, Team } from "../scoring/rules.js";
import type { Hint } from "../scoring/standings.js";
import { MAX_TEXT, playerIn, quoted } from "./values.js";

/** The header is looked for in this many rows. */
const TOP_ROWS = 30;
const LOGIN_HEADING = /login|git ?hub|user[ _-]?name/i;
const UNRANKED_ROLE = /\b(mentor|maintainer|organi[sz]er|judge|admin(istrator)?)s?\s*($|[,;/&()]|and\b)/i;

export interface Member {
  readonly line: number;
  readonly login: string;
  /** Empty for none. */
  readonly team: string;
  readonly isUnranked: boolean;
}

export interface Roster {
  readonly path: string;
  readonly members: readonly Member[];
  /** The headings of the columns that are not read. */
  readonly otherColumns: readonly string[];
  /** They give lines and no cells, since a cell may hold anything about anyone. */
  readonly hints: readonly Hint[];
}

export function readRoster(path: string, text: string): Roster {
  const { header, rows } = splitHeader(path, readCsv(path, text).rows);
  const loginColumns = loginColumnsIn(path, header, rows);
  const [team = -1, role = -1] = ["team", "role"].map((name) =>
    header.findIndex((heading) => isHeadingOf(name, heading)),
  );
  const entries = rows.map(({ line, cells }) => ({
    line,
    login: loginColumns.map((column) => loginIn(cells[column])).find(Boolean) ?? "",
    team: (cells[team] ?? "").replace(/\s+/g, " ").slice(0, MAX_TEXT),
    isUnranked: UNRANKED_ROLE.test(cells[role] ?? ""),
  }));
  // The first row stands, so that nobody can change another's team or role by signing up under their login.
  const byLogin = [
    ...groupBy(
      entries.filter(({ login }) => login),
      ({ login }) => loginKey(login),
    ).values(),
  ];
  const otherColumns = header.filter(
    (heading, column) => heading !== "" && ![...loginColumns, team, role].includes(column),
  );
  const hints = [
    ...rowHints(
      path,
      "no-login",
      entries.filter(({ login }) => !login),
    ),
    ...rowHints(
      path,
      "repeated",
      byLogin.flatMap((same) => same.slice(1)),
    ),
    ...Object.entries({ team, role }).flatMap(([meant, column]): Hint[] => {
      const heading =
        column < 0 ? otherColumns.find((each) => new RegExp(`\\b${meant}\\b`, "i").test(each)) : undefined;
      return heading === undefined ? [] : [{ kind: "roster-heading", path, heading, meant }];
    }),
  ];
  return { path, members: byLogin.map(([first]) => first), otherColumns, hints };
}

export const rowHints = (
  path: string,
  problem: "no-login" | "repeated" | "unknown",
  rows: readonly { line: number }[],
): Hint[] =>
  rows.length > 0
    ? [{ kind: "roster-rows", path, problem, lines: rows.map(({ line }) => line).sort((a, b) => a - b) }]
    : [];

/** Empty if the cell holds none. */
function loginIn(cell = ""): string {
  const login = playerIn(cell);
  return canBeLogin(login) ? login : "";
}

/** Strict, since a column such as "Team lead's e-mail" must not be published as a team's name. */
const isHeadingOf = (name: string, heading: string) =>
  new RegExp(`^(your )?${name}([ _-]?name)?\\W*$`, "i").test(heading);

/** A title may speak of GitHub too, but has fewer cells than the header. */
function splitHeader(path: string, rows: readonly CsvRow[]): { header: readonly string[]; rows: CsvRow[] } {
  const widthOf = ({ cells }: CsvRow) => cells.filter(Boolean).length;
  const candidates = rows
    .slice(0, TOP_ROWS)
    .filter(({ cells }) => cells.some((cell) => LOGIN_HEADING.test(cell) && !/\w\.\w+\/|@/.test(cell)));
  const header = candidates.find((row) => widthOf(row) > 1) ?? candidates[0];
  if (!header) throw noLoginColumn(path);
  return { header: header.cells, rows: rows.slice(rows.indexOf(header) + 1) };
}

const noLoginColumn = (path: string) =>
  new PodiumError(
    `The roster ${path} has no column of logins, so nothing was written. Give that column a heading with "login", "GitHub" or "username" in it.`,
  );

/** Several columns will do if they agree, as a login and a profile's address do. */
function loginColumnsIn(path: string, header: readonly string[], rows: readonly CsvRow[]): number[] {
  const named = [...header.keys()].filter((column) => LOGIN_HEADING.test(header[column] ?? ""));
  const filled = named.filter((column) => rows.some(({ cells }) => loginIn(cells[column])));
  const ofGitHub = filled.filter((column) => /git ?hub/i.test(header[column] ?? ""));
  const columns = [ofGitHub, filled, named].find(({ length }) => length > 0) ?? [];
  const conflicts = rows.filter(
    ({ cells }) => new Set(columns.map((column) => loginKey(loginIn(cells[column]))).filter(Boolean)).size > 1,
  );
  if (conflicts.length * 2 <= rows.length) return columns;
  const headings = columns.map((column) => quoted(header[column])).join(" and ");
  throw new PodiumError(
    `In the roster ${path}, ${headings} could each be the logins, so nothing was written. Rename or remove all but one.`,
  );
}

/** The roster acts as `only.players`, `teams` and `unranked`. */
export function withRoster(rules: Rules, { path, members }: Roster): Rules {
  const loginsOf = (some: readonly Member[]) => some.map(({ login }) => login);
  const players = [...rules.only.players, ...loginsOf(members)];
  const listed = members.filter(({ team }) => team).map(({ team, login }): Team => ({ name: team, members: [login] }));
  const teams = [...groupBy([...rules.teams, ...listed], ({ name }) => name.toLowerCase()).values()].map((parts) => ({
    name: parts[0].name,
    members: parts.flatMap((part) => part.members),
  }));
  if (players.length === 0)
    throw new PodiumError(
      `The roster ${path} lists nobody. That would erase everyone, so nothing was written. Add a row, such as your own.`,
    );
  if (rules.teamsOnly && teams.length === 0)
    throw new PodiumError(`teams-only is set, but the roster ${path} names no team. Give it a column headed "team".`);
  const unranked = [...rules.unranked, ...loginsOf(members.filter(({ isUnranked }) => isUnranked))];
  return { ...rules, only: { ...rules.only, players }, teams, unranked };
}
