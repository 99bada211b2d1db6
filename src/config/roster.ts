// The roster: a sign-up form's own export. Only its logins, teams and roles are kept.
import { type CsvRow, readCsv } from "../support/csv-file.js";
import { PodiumError } from "../support/errors.js";
import { groupBy } from "../support/group-by.js";
import { loginKey } from "../ledger/logins.js";
import type { Rules, Team } from "./rules.js";
import type { Hint } from "./hint.js";
import { isGarbledTeam, SAVE_AS_UTF8 } from "./text/garbled.js";
import { isBlank, loginColumnsIn, loginIn, tableIn } from "./roster-columns.js";
import { asksFor } from "./roster-headings.js";
import { MAX_TEXT, quoted } from "./schema/values.js";

const UNRANKED_ROLE = /\b(mentor|maintainer|organi[sz]er|judge|admin(istrator)?)s?\s*($|[,;/&().]|and\b)/i;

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

interface Columns {
  /** For each person in a row. */
  readonly logins: readonly (readonly number[])[];
  /** -1 for none, as `role` is. */
  readonly team: number;
  readonly role: number;
}

export function readRoster(path: string, text: string): Roster {
  const table = tableIn(readCsv(path, text).rows);
  const columnOf = (subject: string) => table.header.findIndex((heading) => asksFor(subject, heading));
  const logins = loginColumnsIn(path, table);
  const team = columnOf("team") >= 0 ? columnOf("team") : columnOf("group");
  const role = columnOf("role");
  const listed = table.rows.flatMap((row) => membersIn(row, { logins, team, role }));
  // The first row stands, so that nobody can change another's team or role by signing up under their login.
  const byLogin = [
    ...groupBy(
      listed.filter(({ login }) => login),
      ({ login }) => loginKey(login),
    ).values(),
  ];
  const members = byLogin.map(([first]) => first);
  refuseGarbledTeam(path, members);
  const read = [...logins.flat(), team, role];
  const otherColumns = table.header.filter((heading, column) => heading !== "" && !read.includes(column));
  const withoutLogin = listed.filter(({ login }) => !login);
  const repeated = byLogin.flatMap((same) => same.slice(1));
  const hints = [
    ...rowHints(path, "no-login", withoutLogin),
    ...rowHints(path, "repeated", repeated),
    ...(team < 0 ? headingHints(path, "team", otherColumns) : []),
    ...(role < 0 ? headingHints(path, "role", otherColumns) : []),
  ];
  return { path, members, otherColumns, hints };
}

/** A member's login is empty if the cell holds none. The role is that of whoever filled in the form. */
function membersIn({ line, cells }: CsvRow, columns: Columns): Member[] {
  const typedTeam = (cells[columns.team] ?? "").replace(/\s+/g, " ").normalize().slice(0, MAX_TEXT);
  const team = isBlank(typedTeam) ? "" : typedTeam;
  return columns.logins.flatMap((places, person) => {
    const typed = places.map((place) => cells[place] ?? "");
    // A small team leaves its last members' fields empty.
    if (person > 0 && typed.every(isBlank)) return [];
    const login = typed.map(loginIn).find(Boolean) ?? "";
    return [{ line, login, team, isUnranked: person === 0 && UNRANKED_ROLE.test(cells[columns.role] ?? "") }];
  });
}

function refuseGarbledTeam(path: string, members: readonly Member[]): void {
  const garbled = members.find(({ team }) => isGarbledTeam(team));
  if (!garbled) return;
  throw new PodiumError(
    `The roster ${path}, line ${garbled.line}: The team ${quoted(garbled.team)} looks garbled, so nothing was written. ${SAVE_AS_UTF8}`,
  );
}

function headingHints(path: string, meant: string, headings: readonly string[]): Hint[] {
  const heading = headings.find((each) => new RegExp(`\\b${meant}\\b`, "i").test(each));
  return heading === undefined ? [] : [{ kind: "roster-heading", path, heading, meant }];
}

export const rowHints = (
  path: string,
  problem: "no-login" | "repeated" | "unknown",
  rows: readonly { line: number }[],
): Hint[] =>
  rows.length > 0
    ? [{ kind: "roster-rows", path, problem, lines: [...new Set(rows.map(({ line }) => line))].sort((a, b) => a - b) }]
    : [];

/** Each member types the team's name anew, so "Équipe A." and "équipe a" are one team. "1.0" and "10" are two. */
const teamKey = (name: string) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/[.。](?!\d)|\p{Cf}/gu, "")
    .trim();

/** The roster acts as `only.players`, `teams` and `unranked`. */
export function withRoster(rules: Rules, { path, members }: Roster): Rules {
  const loginsOf = (some: readonly Member[]) => some.map(({ login }) => login);
  const players = [...rules.only.players, ...loginsOf(members)];
  const listed = members.filter(({ team }) => team).map(({ team, login }): Team => ({ name: team, members: [login] }));
  const teams = [...groupBy([...rules.teams, ...listed], ({ name }) => teamKey(name)).values()].map((parts) => ({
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
