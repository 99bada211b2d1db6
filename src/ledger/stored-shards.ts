// From the stored shards back to a ledger.
import * as v from "valibot";
import { SHARD_PATH } from "./layout.js";
import { Ledger } from "./ledger.js";
import type { Person, PullRecord } from "./records.js";
import { personFromRow, PersonRowSchema, pullFromRow, PullRowSchema } from "./rows.js";
import type { Shard } from "./shards.js";
import { type Progress, restartScans, whole } from "./state.js";
import { checksum, checksumOf, DamagedFile, parseJson, type StoredFile, validate } from "./stored-file.js";

/** A shard's path, checksum and number of records, so that a missing file or line is noticed. */
export const ShardEntrySchema = v.tuple([v.pipe(v.string(), v.regex(SHARD_PATH)), v.string(), whole]);

type ShardEntry = v.InferOutput<typeof ShardEntrySchema>;

/** Restarts the scans in `progress` that can mend a shard. `shards` is empty unless all are as Podium wrote them. */
export function decodeShards(
  entries: readonly ShardEntry[],
  progress: Progress,
  fileAt: (path: string) => StoredFile,
): { ledger: Ledger; shards: Shard[] } {
  const people: Person[] = [];
  const shards = entries.map((entry): Shard => {
    const [path, , records] = entry;
    const [, group = "", digits, part = 1] = SHARD_PATH.exec(path) ?? [];
    const [name, repository] = [{ group, part: Number(part) }, Number(digits)];
    const file = fileAt(path);
    const suspects = progress.repositories.filter(({ id }) => digits === undefined || id === repository);
    const rows = <Row>(schema: v.GenericSchema<unknown, Row>) => rowsIn(entry, file, schema, suspects);
    if (digits === undefined) people.push(...rows(PersonRowSchema).map(personFromRow));
    const pulls = digits === undefined ? [] : rows(PullRowSchema).map((row) => pullFromRow(repository, row));
    return { ...name, file, bytes: Buffer.byteLength(file.text), records, pulls };
  });
  const facts = { pulls: ([] as PullRecord[]).concat(...shards.map(({ pulls }) => pulls)), people };
  const isUntouched = shards.every(({ file }, position) => checksum(file.id) === entries[position]?.[1]);
  if (isUntouched) return { ledger: new Ledger(facts), shards };
  // Something else has edited a shard, so all of them are laid out afresh.
  const ledger = new Ledger();
  ledger.add(facts);
  return { ledger, shards: [] };
}

/** `suspects` are the repositories whose records it may hold. */
function rowsIn<Row>(
  [path, sum, records]: ShardEntry,
  file: StoredFile,
  schema: v.GenericSchema<unknown, Row>,
  suspects: Progress["repositories"],
): Row[] {
  const json = parseJson(path, file.text);
  if (checksum(file.id) === sum) return json as Row[];
  const rows = validate(path, v.array(schema), json);
  if (rows.length < records) throw new DamagedFile(path, `has ${rows.length} of its ${records} records`);
  // Valid but different, such as an older copy. GitHub can say what it lacks.
  if (checksumOf(rows) !== sum) suspects.forEach(restartScans);
  return rows;
}
