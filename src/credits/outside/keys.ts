// What tells one row from every other, so that it counts once however often it is given.
import { blobId } from "../../support/blob-id.js";
import { loginKey } from "../../ledger/logins.js";
import { labelKey } from "../../config/names.js";
import type { Entry } from "./entry.js";

/** A hash, since a key is stored and must name nobody. */
export const digest = (...parts: unknown[]): string => blobId(JSON.stringify(parts)).slice(0, 20);

/** Stands for all that a row without an id says. It starts with "d" if the row is dated, and otherwise with "u". */
export type Fingerprint = string;

export function fingerprintOf(
  row: Pick<Entry, "player" | "type" | "points" | "date" | "moment" | "reason">,
): Fingerprint {
  const { player, type, points, date, moment, reason } = row;
  return (date === null ? "u" : "d") + digest(loginKey(player), labelKey(type), points, moment ?? date, reason);
}

export const isDated = (fingerprint: Fingerprint): boolean => fingerprint.startsWith("d");

/** The key of a row without an id ends in its number among equal rows. */
export const numberedKey = (fingerprint: Fingerprint, number: number): string => `${fingerprint}.${number}`;

/** Undefined for a row that has an id, or that format 2 stored. */
export const fingerprintIn = (key: string): Fingerprint | undefined => /^(.*)\.\d+$/.exec(key)?.[1];

export const idKey = (id: string): string => digest(id);

/** For a sheet that numbers its rows with ids that another sheet has used. */
export const sheetIdKey = (id: string, sheet: number): string => `s${digest(id, sheet)}`;

export const isSheetIdKey = (key: string): boolean => key.startsWith("s");

/** Returns the function that counts how often it has been given a text before. */
export function repeatCounter(): (text: string) => number {
  const counts = new Map<string, number>();
  return (text) => {
    const count = counts.get(text) ?? 0;
    counts.set(text, count + 1);
    return count;
  };
}
