// How records are spread over shards. That depends on the records alone, never on the order in which they came.
import * as v from "valibot";
import { batches } from "../../batches.js";
import { groupBy } from "../../group-by.js";
import { joinLines } from "../../json-lines.js";
import { addFacts, EMPTY_LEDGER, type Ledger } from "../../model/ledger.js";
import { type Facts, joinFacts } from "../../model/records.js";
import { SHARD_PATH } from "../paths.js";
import { checksum, DamagedFile, type Files, jsonChecksum, readJson } from "../stored-file.js";
import { personFromRow, PersonRowSchema, personToRow, pullFromRow, PullRowSchema, pullToRow } from "./rows.js";

/** Small, because an event uploads its whole shard. */
const SHARD_BYTES = 48_000;
const NUMBERS_PER_GROUP = 200;
const PEOPLE_GROUPS = 8;

interface Shard {
  readonly name: string;
  readonly text: string;
  readonly records: number;
}

type IndexEntry = readonly [path: string, checksum: string, records: number];

export function shardsOf({ pulls, people }: Ledger): Shard[] {
  const allPulls = [...pulls.values()].flatMap((ofRepository) => [...ofRepository.values()]);
  const pullGroups = groupBy(
    allPulls.sort((a, b) => a.number - b.number),
    ({ repository, number }) => {
      return `pulls-${repository}-${String(number - (number % NUMBERS_PER_GROUP)).padStart(6, "0")}`;
    },
  );
  const peopleGroups = groupBy(
    [...people.values()].sort((a, b) => a.id - b.id),
    ({ id }) => `people-${id % PEOPLE_GROUPS}`,
  );
  return [...split(peopleGroups, personToRow), ...split(pullGroups, pullToRow)];
}

/** A group that is too large for one shard goes on in NAME.2.json, and so forth. */
function split<Item>(groups: ReadonlyMap<string, Item[]>, toRow: (item: Item) => unknown): Shard[] {
  return [...groups]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([group, items]) => {
      const lines = items.map((item) => JSON.stringify(toRow(item)));
      return batches(lines, SHARD_BYTES, ({ length }) => length).map((part, index) => ({
        name: index === 0 ? `${group}.json` : `${group}.${index + 1}.json`,
        text: `${joinLines(part)}\n`,
        records: part.length,
      }));
    });
}

/** A repository is in doubt if a shard that concerns it is valid but changed, such as an older copy. */
export function readShards(entries: readonly IndexEntry[], files: Files) {
  const shards = entries.map((entry) => readShard(entry, files));
  const changed = new Set(shards.filter(({ isChanged }) => isChanged).map(({ repository }) => repository));
  return {
    ledger: addFacts(EMPTY_LEDGER, joinFacts(shards)),
    isInDoubt: (repository: number) => changed.has(repository) || changed.has("any"),
  };
}

function readShard(entry: IndexEntry, files: Files): Facts & { repository: number | "any"; isChanged: boolean } {
  const digits = SHARD_PATH.exec(entry[0])?.[1];
  if (digits === undefined) {
    const { rows, isChanged } = readRows(entry, files, PersonRowSchema);
    return { pulls: [], people: rows.map(personFromRow), repository: "any", isChanged };
  }
  const repository = Number(digits);
  const { rows, isChanged } = readRows(entry, files, PullRowSchema);
  return { pulls: rows.map((row) => pullFromRow(repository, row)), people: [], repository, isChanged };
}

function readRows<Row>([path, expected, records]: IndexEntry, files: Files, schema: v.GenericSchema<unknown, Row>) {
  const rows = readJson(path, files.get(path), v.array(schema));
  if (rows.length < records) throw new DamagedFile(path, `has ${rows.length} of its ${records} records`);
  // The second checksum is for a file that was only reformatted.
  return { rows, isChanged: checksum(files.get(path) ?? "") !== expected && jsonChecksum(rows) !== expected };
}
