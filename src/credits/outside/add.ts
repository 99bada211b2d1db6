// Puts the rows of a job's sheets into the ledger, each tied to an account if its player is a login.
import { memoize } from "es-toolkit";
import type { Rules } from "../../config/rules.js";
import { amendsFinalResult } from "../../ledger/finals.js";
import { addFacts, type Ledger } from "../../ledger/ledger.js";
import { boundAccount, canBeLogin, loginKey, loginOwners } from "../../ledger/logins.js";
import type { OutsidePoints } from "../../ledger/records.js";
import type { State } from "../../ledger/state.js";
import { maskLogins, masksIn } from "../../people/masks.js";
import { privacyFilter } from "../../people/privacy-filter.js";
import { formatDay } from "../../support/calendar.js";
import { dayReader } from "../../support/time-zones.js";
import type { Seconds } from "../../support/time.js";
import type { Entry, Intake, Origin, ReadSheet, StoredRows } from "./entry.js";
import { matchFile } from "./match-file.js";
import { matchStep } from "./match-step.js";
import { RowMistake } from "./mistake.js";
import { mapRows } from "./sheet.js";

/** The logins in the sheets that only GitHub can tie to an account. */
export function unknownPlayers(sheets: readonly ReadSheet[], { ledger }: State): string[] {
  if (sheets.length === 0) return [];
  const known = accountsIn(ledger);
  const names = new Set(sheets.flatMap(({ rows }) => rows.map(({ player }) => loginKey(player))));
  return [...names].filter((name) => canBeLogin(name) && !known.has(name));
}

/** By login in lower case. Earlier rows keep a login tied to its account until someone else is seen to have it. */
function accountsIn({ points, people }: Ledger): Map<string, number> {
  const accounts = new Map<string, number>();
  for (const { player, account } of points.values()) if (account !== null) accounts.set(loginKey(player), account);
  for (const [login, { id }] of loginOwners(people.values())) accounts.set(login, id);
  return accounts;
}

export interface WithPoints {
  readonly state: State;
  readonly intake: Intake;
  /** The keys of the rows that a workflow gave. */
  readonly givenKeys: readonly string[];
}

export function addOutsidePoints(state: State, added: readonly ReadSheet[], rules: Rules, now: Seconds): WithPoints {
  const intake = { added: 0, changed: 0, known: 0, removed: 0, optedOut: 0 };
  const { ledger, logins } = state;
  if (added.length + ledger.points.size === 0) return { state, intake, givenKeys: [] };
  const { standingOf } = privacyFilter(logins);
  const accounts = accountsIn(ledger);
  const accountOf = memoize((name: string) => boundAccount(logins, name) ?? accounts.get(loginKey(name)) ?? null);
  const today = formatDay(dayReader(rules.timezone)(now));
  const rows = tied(ledger.points, accountOf);
  // An opt-out's rows are left out, since a racing run may or may not have erased them yet.
  const stays = ({ account, player }: OutsidePoints) => standingOf(account, player) !== "ignored";
  let place = [...rows.values()].filter(stays).reduce((last, row) => Math.max(last, row.place), 0);
  let { sheets } = state;
  let givenKeys: string[] = [];
  for (const { name, origin, rows: entries } of added) {
    const file = "file" in origin ? matchFile({ name, origin, rows: entries }, rows, sheets) : undefined;
    const matches = "run" in origin ? matchStep(entries, origin, rows) : (file?.matches ?? []);
    sheets = file?.sheets ?? sheets;
    if (!file) givenKeys = matches.map(({ key }) => key);
    for (const { key } of file?.removed ?? []) rows.delete(key);
    for (const row of file?.superseded ?? [])
      rows.set(row.key, { ...row, lastIn: row.lastIn.filter((sheet) => sheet !== file?.sheet) });
    intake.removed += file?.removed.length ?? 0;
    mapRows(name, matches, ({ entry, key, earlier }) => {
      const outcome = !earlier ? "added" : replaces(entry, origin, earlier) ? "changed" : "known";
      const isSamePlayer = earlier && loginKey(earlier.player) === loginKey(entry.player);
      const account = isSamePlayer ? earlier.account : accountOf(entry.player);
      const { player, type, points, reason } = entry;
      const date = entry.date ?? earlier?.date ?? today;
      const standing = standingOf(account, player);
      if (standing === "unlisted" && outcome !== "known" && !amendsFinalResult(state, { player, account, date }))
        throw new RowMistake("Its player is not in only.players or the roster. Add them there, or correct the row.");
      intake[standing === "ignored" ? "optedOut" : outcome] += 1;
      if (earlier) rows.delete(earlier.key);
      rows.set(key, {
        ...(earlier && outcome === "known" ? earlier : { player, account, type, points, date, reason }),
        key,
        revision: revisionOf(entry, origin, earlier, outcome),
        place: earlier && stays(earlier) ? earlier.place : (place += 1),
        sheets: withSheet(earlier?.sheets ?? [], file?.sheet),
        lastIn: withSheet(earlier && outcome === "known" ? earlier.lastIn : [], file?.sheet),
      });
    });
  }
  return { state: { ...state, sheets, ledger: withRows(ledger, rows) }, intake, givenKeys };
}

const withSheet = (sheets: readonly number[], sheet: number | undefined) =>
  [...new Set(sheet === undefined ? sheets : [...sheets, sheet])].sort((a, b) => a - b);

/** A name that was added offline is tied once its account takes part. */
function tied(stored: StoredRows, accountOf: (name: string) => number | null): Map<string, OutsidePoints> {
  const rows = new Map(stored);
  for (const row of stored.values()) {
    if (row.account === null && accountOf(row.player) !== null)
      rows.set(row.key, { ...row, account: accountOf(row.player) });
  }
  return rows;
}

/** A re-run has its first run's number, so it never undoes what a later run gave. */
function replaces({ id, player, type, points, date, reason }: Entry, origin: Origin, earlier: OutsidePoints): boolean {
  if ("run" in origin && origin.run < earlier.revision && (id !== "" || date === null)) return false;
  const isSame = loginKey(player) === loginKey(earlier.player) && type === earlier.type && points === earlier.points;
  // The stored reason may have masks in it.
  const isSameReason = maskLogins(reason, new Set(masksIn(earlier.reason))) === earlier.reason;
  return !isSame || !isSameReason || (date ?? earlier.date) !== earlier.date;
}

function revisionOf({ id }: Entry, origin: Origin, earlier: OutsidePoints | undefined, outcome: keyof Intake): number {
  const revision = earlier?.revision ?? -1;
  // A run that only confirms an id has the last word on it too.
  if ("run" in origin) return outcome === "known" && id === "" ? revision : Math.max(revision, origin.run);
  return outcome === "known" ? revision : revision + 1;
}

/** An account that only the config has named so far becomes one of the ledger's people. */
function withRows(ledger: Ledger, rows: ReadonlyMap<string, OutsidePoints>): Ledger {
  const people = [...rows.values()].flatMap(({ account: id, player: login }) =>
    id === null || ledger.people.has(id) ? [] : [{ id, login, seenAt: 0, source: "webhook" as const }],
  );
  return { ...addFacts(ledger, { pulls: [], people }), points: rows };
}
