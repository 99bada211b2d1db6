// Which stored rows a workflow's step gives again.
import { loginKey } from "../../ledger/logins.js";
import { labelKey } from "../../config/names.js";
import type { Entry, Match, Step, StoredRows } from "./entry.js";
import { format2KeyMaker } from "./format-2-keys.js";
import { digest, fingerprintOf, idKey, numberedKey, repeatCounter } from "./keys.js";

export function matchStep(entries: readonly Entry[], origin: Step, stored: StoredRows): Match[] {
  const repeatsOf = repeatCounter();
  const format2KeyOf = format2KeyMaker(origin);
  return entries.map((entry) => {
    const { line, id } = entry;
    if (id !== "") return { line, entry, key: idKey(id), earlier: stored.get(idKey(id)) };
    const identity = identityOf(entry, origin);
    const key = numberedKey(identity, repeatsOf(identity));
    const format2Key = format2KeyOf(entry);
    return { line, entry, key, earlier: stored.get(key) ?? stored.get(format2Key) };
  });
}

function identityOf(entry: Entry, { run, step, job }: Step): string {
  // The points are left out, because a re-run may work out another number, which must replace the first.
  if (entry.date === null) return `w${digest(loginKey(entry.player), labelKey(entry.type), run, step, job)}`;
  return job === 0 ? fingerprintOf(entry) : `w${digest(fingerprintOf(entry), job)}`;
}
