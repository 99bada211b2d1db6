// Finds a roster's header and its logins. The wrong column would erase the real players, so doubt stops the run.
import type { CsvRow } from "../support/csv-file.js";
import { PodiumError } from "../support/errors.js";
import { groupBy } from "../support/group-by.js";
import { canBeLogin, loginKey } from "../ledger/logins.js";
import { unquoted } from "./yaml/curly-quotes.js";
import {
  asksOnlyForLogin,
  mayAskForLogin,
  memberNumberIn,
  mentionsGitHub,
  surelyAsksForLogin,
  weightAsHeading,
} from "./roster-headings.js";
import { MAX_TEXT, playerIn, quoted } from "./schema/values.js";

/** The header is looked for in this many rows. */
const TOP_ROWS = 30;
/** Answers that could pass for logins. */
const ANSWER = /^(yes|y|no|n|true|false|maybe|ja|nein|oui|non|si|sim|\d+)$/i;
/** An e-mail or profile address, which a heading holds only as an example. */
const ADDRESS = /^\S+(@|\w\.\w+\/)\S*$/;

export interface Table {
  readonly header: readonly string[];
  readonly rows: readonly CsvRow[];
}

interface Column {
  readonly place: number;
  readonly heading: string;
  /** One for each row. */
  readonly cells: readonly string[];
}

/** What people type into a field that they cannot leave empty. */
export const isBlank = (cell: string): boolean =>
  /^([\s\p{Pd}./?]*|#?n\.? ?\/? ?a|none( yet)?|nil|null|tb[ad]|no( team| group)?( yet)?|not applicable)\.?$/iu.test(
    cell,
  );

/** Empty if the cell holds none. */
export function loginIn(cell = ""): string {
  const login = playerIn(unquoted(cell.replace(/\p{Cf}/gu, "")));
  return canBeLogin(login) && /[^-]/.test(login) ? login : "";
}

/** A title may speak of GitHub too, so the header is the row that reads most like one. */
export function tableIn(rows: readonly CsvRow[]): Table {
  const [best] = rows
    .slice(0, TOP_ROWS)
    .filter(({ cells }) => !cells.some((cell) => ADDRESS.test(cell.slice(0, MAX_TEXT))))
    .map((row) => ({ row, weight: weightAsHeader(row), width: row.cells.filter(Boolean).length }))
    .sort((a, b) => b.weight - a.weight || b.width - a.width);
  const header = best?.row.cells.map((cell) => cell.slice(0, MAX_TEXT)) ?? [];
  const below = best ? rows.slice(rows.indexOf(best.row) + 1) : [];
  return { header, rows: below.filter(({ cells }) => cells.join() !== header.join()) };
}

const weightAsHeader = ({ cells }: CsvRow) =>
  cells.reduce((sum, cell) => sum + weightAsHeading(cell.slice(0, MAX_TEXT)), 0);

/** For each person in a row, the columns that hold their login. Several will do if they agree. */
export function loginColumnsIn(path: string, table: Table): number[][] {
  const columns = candidatesIn(table);
  if (columns.length === 0)
    throw new PodiumError(
      `The roster ${path} has no column of logins, so nothing was written. Head the column that holds them "GitHub login".`,
    );
  const people = [...groupBy(columns, ({ heading }) => memberNumberIn(heading)).values()];
  const rivals = people.find((same) => disagree(same) || same.some((column) => mayBeAnothers(column, same)));
  if (!rivals) return people.map((same) => same.map(({ place }) => place));
  const headings = rivals.map(({ heading }) => quoted(heading)).join(" and ");
  throw new PodiumError(
    `In the roster ${path}, ${headings} could each be the logins, so nothing was written. Rename or remove all but one. If each is a player, number them, as in "Member 2 GitHub".`,
  );
}

function candidatesIn({ header, rows }: Table): Column[] {
  const all = header.map((heading, place) => ({ place, heading, cells: rows.map(({ cells }) => cells[place] ?? "") }));
  const named = all.filter(({ heading }) => mayAskForLogin(heading));
  const fitting = named.filter(holdsLogins);
  // Beside a "GitHub username", a plain "Username" is that of the school or the form. Beside a mentor's, it may not be.
  const isOfGitHub = ({ heading }: Column) => mentionsGitHub(heading);
  const isSettled = named.some(
    (column) => isOfGitHub(column) && asksOnlyForLogin(column.heading) && holdsLogins(column),
  );
  if (fitting.length > 0)
    return fitting.filter((column) => !isSettled || isOfGitHub(column) || memberNumberIn(column.heading) > 0);
  const ofProfiles = all.filter(holdsProfiles);
  // A form that nobody has answered yet has no values to judge by.
  return ofProfiles.length > 0 ? ofProfiles : named.filter(({ cells }) => cells.every((cell) => cell === ""));
}

/** Answers such as Yes, account numbers and a choice that many rows share are no logins. */
function holdsLogins({ heading, cells }: Column): boolean {
  const filled = cells.filter((cell) => !isBlank(cell));
  const logins = filled.map((cell) => loginKey(loginIn(cell))).filter((login) => login !== "" && !ANSWER.test(login));
  const different = new Set(logins).size;
  if (!surelyAsksForLogin(heading)) return different > 0 && different * 2 >= filled.length;
  return logins.length > 0 && (mentionsGitHub(heading) || logins.length * 2 >= filled.length);
}

function holdsProfiles(column: Column): boolean {
  const profiles = column.cells.filter((cell) => cell.includes("/") && loginIn(cell) !== "");
  return holdsLogins({ ...column, cells: profiles }) && profiles.length * 2 > column.cells.length;
}

/** Of the rows that fill in several of the columns, a few may have a slip in one. */
function disagree(columns: readonly Column[]): boolean {
  const compared = (columns[0]?.cells ?? []).map((_, row) => loginsAt(row, columns)).filter(({ length }) => length > 1);
  return compared.filter((logins) => new Set(logins).size > 1).length * 2 > compared.length;
}

/** A heading such as "Referred by (GitHub username)" stands in for another column only if it mostly repeats that one. */
function mayBeAnothers(column: Column, columns: readonly Column[]): boolean {
  const others = columns.filter((other) => other !== column);
  if (others.length === 0 || asksOnlyForLogin(column.heading)) return false;
  const repeats = column.cells.flatMap((_, row) =>
    loginsAt(row, [column]).map((login) => loginsAt(row, others).includes(login)),
  );
  return repeats.length > 0 && repeats.filter(Boolean).length * 2 <= repeats.length;
}

const loginsAt = (row: number, columns: readonly Column[]) =>
  columns.flatMap(({ cells }) => (isBlank(cells[row] ?? "") ? [] : loginKey(loginIn(cells[row])) || []));
