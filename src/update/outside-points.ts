// Puts the rows of a job's sheets into the ledger, each tied to an account if its player is a login.
import { memoize } from "../memoize.js";
import { addFacts, type Ledger } from "../model/ledger.js";
import { boundAccount, canBeLogin, loginKey, loginOwners } from "../model/logins.js";
import { privacyFilter } from "../model/privacy-filter.js";
import type { OutsidePoints, Seconds } from "../model/records.js";
import type { State } from "../model/state.js";
import type { Entry, Intake, Origin, ReadSheet } from "../points/entry.js";
import { keyMaker } from "../points/keys.js";
import { RowMistake } from "../points/mistake.js";
import { mapRows } from "../points/sheet.js";
import { dayReader, formatDay } from "../scoring/calendar.js";
import type { Synced } from "../sync/sync.js";
import { bindLogins, type Start } from "./privacy.js";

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

export function addOutsidePoints(
  loaded: Start & { readonly sheets: readonly ReadSheet[] },
  synced: Synced,
  now: Seconds,
): { synced: Synced; intake: Intake; givenKeys: string[] } {
  const givenKeys: string[] = [];
  const intake = { added: 0, corrected: 0, known: 0, optedOut: 0 };
  const { ledger } = synced.state;
  if (loaded.sheets.length + ledger.points.size === 0) return { synced, intake, givenKeys };
  const logins = bindLogins(loaded, synced);
  const { standingOf } = privacyFilter(logins);
  const accounts = accountsIn(ledger);
  const accountOf = memoize((name: string) => boundAccount(logins, name) ?? accounts.get(loginKey(name)) ?? null);
  const today = formatDay(dayReader(loaded.config.rules.timezone)(now));
  // A name that was added offline is tied once its account takes part.
  const rows = new Map(ledger.points);
  for (const row of rows.values()) {
    if (row.account === null && accountOf(row.player) !== null)
      rows.set(row.key, { ...row, account: accountOf(row.player) });
  }
  let place = [...rows.values()].reduce((last, row) => Math.max(last, row.place), 0);
  for (const { name, origin, rows: entries } of loaded.sheets) {
    const keyOf = keyMaker(origin);
    mapRows(name, entries, (entry) => {
      const key = keyOf(entry);
      if ("run" in origin) givenKeys.push(key);
      const earlier = rows.get(key);
      const account =
        earlier && loginKey(earlier.player) === loginKey(entry.player) ? earlier.account : accountOf(entry.player);
      const standing = standingOf(account, entry.player);
      if (standing === "unlisted")
        throw new RowMistake("Its player is not in only.players or the roster. Add them there, or correct the row.");
      const outcome = !earlier ? "added" : replaces(entry, origin, earlier) ? "corrected" : "known";
      intake[standing === "ignored" ? "optedOut" : outcome] += 1;
      if (outcome === "known") return;
      const { player, type, points, reason } = entry;
      const date = entry.date ?? earlier?.date ?? today;
      const revision = "run" in origin ? origin.run : (earlier?.revision ?? -1) + 1;
      rows.set(key, {
        key,
        player,
        account,
        type,
        points,
        date,
        reason,
        revision,
        place: earlier?.place ?? (place += 1),
      });
    });
  }
  return { synced: { ...synced, state: { ...synced.state, ledger: withRows(ledger, rows) } }, intake, givenKeys };
}

/** A re-run has its first run's number, so it never undoes a later correction. */
function replaces({ player, type, points, date, reason }: Entry, origin: Origin, earlier: OutsidePoints): boolean {
  if ("run" in origin && origin.run < earlier.revision) return false;
  const isSame = loginKey(player) === loginKey(earlier.player) && type === earlier.type && points === earlier.points;
  return !isSame || reason !== earlier.reason || (date ?? earlier.date) !== earlier.date;
}

/** An account that only the config has named so far becomes one of the ledger's people. */
function withRows(ledger: Ledger, rows: ReadonlyMap<string, OutsidePoints>): Ledger {
  const people = [...rows.values()].flatMap(({ account: id, player: login }) =>
    id === null || ledger.people.has(id) ? [] : [{ id, login, seenAt: 0, source: "webhook" as const }],
  );
  return { ...addFacts(ledger, { pulls: [], people }), points: rows };
}
