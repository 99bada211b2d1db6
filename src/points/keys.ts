// What tells one row from every other, so that it counts once however often it is given.
import { blobId } from "../blob-id.js";
import { loginKey } from "../model/logins.js";
import { labelKey } from "../scoring/names.js";
import type { Entry, Origin } from "./entry.js";

/** A hash, since a key is stored and must name nobody. */
const digest = (...parts: unknown[]) => blobId(JSON.stringify(parts)).slice(0, 20);

/** Returns the function that gives each row of a sheet its key. It must be given the rows in order. */
export function keyMaker(origin: Origin): (row: Entry) => string {
  const counts = new Map<string, number>();
  const amongEquals = (...parts: unknown[]) => {
    const first = digest(...parts);
    const earlier = counts.get(first) ?? 0;
    counts.set(first, earlier + 1);
    return earlier === 0 ? first : digest(first, earlier);
  };
  let above = "";
  return ({ player, type: typeId, points, date, reason, id }) => {
    const [name, type] = [loginKey(player), labelKey(typeId)];
    if (id !== "") return digest(id);
    if (date !== null) return amongEquals(name, type, points, date, reason);
    // A re-run may work out another number, which must replace the first.
    if ("run" in origin) return amongEquals(name, type, origin.run, origin.step);
    // So a file that grows adds only its new rows, and one that is filled afresh counts afresh.
    above = digest(origin.file, above, name, type, points, reason);
    return above;
  };
}
