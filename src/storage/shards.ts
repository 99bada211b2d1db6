// How records are spread over shards. That depends on the records alone, never on the order in which they came.
import * as v from "valibot";
import { batches } from "../support/batches.js";
import { groupBy } from "../support/group-by.js";
import { joinLines } from "../support/json-lines.js";
import { addFacts, EMPTY_LEDGER } from "../ledger/ledger.js";
import { type Facts, joinFacts, NO_FACTS, type OutsidePoints, type Person, type PullRecord } from "../ledger/records.js";
import type { Published, State } from "../ledger/state.js";
import { SHARD_PATH } from "./paths.js";
import { PUBLISHED_READER } from "./rows.js";
import { checksum, DamagedFile, type Files, jsonChecksum, NOT_AS_WRITTEN, readJson } from "./stored-file.js";
import { type FinalRow, FinalRowSchema, finalsFrom, finalToRows } from "./v3/finals.js";

/** Small, because an event uploads its whole shard. */
const SHARD_BYTES = 48_000;
const NUMBERS_PER_GROUP = 200;
const PEOPLE_GROUPS = 8;

/** How one format reads a kind of record from a line of a shard. */
export interface RowReader<Row, Item> {
  readonly schema: v.GenericSchema<unknown, Row>;
  /** `group` is the number in the shard's name, which for pull requests is their repository's id. */
  fromRow(row: Row, group: number): Item;
}

export interface RowReaders {
  readonly pulls: RowReader<unknown, PullRecord>;
  readonly people: RowReader<unknown, Person>;
  readonly points: RowReader<unknown, OutsidePoints>;
}

export interface RowWriters {
  readonly pulls: (pull: PullRecord) => unknown;
  readonly people: (person: Person) => unknown;
  readonly points: (points: OutsidePoints) => unknown;
}

interface Shard {
  readonly name: string;
  readonly text: string;
  readonly records: number;
}

export type IndexEntry = readonly [path: string, checksum: string, records: number];

export function shardsOf({ ledger: { pulls, people, points }, finals, published }: State, toRow: RowWriters): Shard[] {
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
  const pointGroups = groupBy(
    [...points.values()].sort((a, b) => a.place - b.place || (a.key < b.key ? -1 : 1)),
    ({ date }) => `points-${date.slice(0, 7).replace("-", "")}`,
  );
  const publishedGroups = groupBy(
    [...published].sort(([a], [b]) => (a < b ? -1 : 1)),
    ([, { account }]) => `published-${(account ?? 0) % PEOPLE_GROUPS}`,
  );
  const finalGroups = new Map(
    finals.map((result) => [`finals-${parseInt(checksum(result.dates), 16)}`, finalToRows(result)]),
  );
  return [
    ...split(finalGroups, (row) => row),
    ...split(peopleGroups, toRow.people),
    ...split(pointGroups, toRow.points),
    ...split(publishedGroups, ([name, { account, checksums }]) => [name, account, checksums]),
    ...split(pullGroups, toRow.pulls),
  ];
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

const FINAL_READER: RowReader<FinalRow, [number, FinalRow]> = {
  schema: FinalRowSchema,
  fromRow: (row, group) => [group, row],
};

/** A repository is in doubt if a shard that concerns it is valid but changed, such as an older copy. */
export function readShards(entries: readonly IndexEntry[], files: Files, readers: RowReaders) {
  const shards = entries.map((entry) => readShard(entry, files, readers));
  const changed = new Set(shards.filter(({ isChanged }) => isChanged).map(({ repository }) => repository));
  return {
    ledger: addFacts(EMPTY_LEDGER, joinFacts(shards)),
    finals: finalsFrom(shards.flatMap(({ finals = [] }) => finals)),
    published: new Map(shards.flatMap(({ published = [] }) => published)),
    isInDoubt: (repository: number) => changed.has(repository) || changed.has("any"),
  };
}

interface ShardContent extends Facts {
  readonly finals?: [number, FinalRow][];
  readonly published?: [string, Published][];
  readonly repository: number | "any";
  readonly isChanged: boolean;
}

function readShard([path, expected, records]: IndexEntry, files: Files, ofFormat: RowReaders): ShardContent {
  const readers = { ...ofFormat, finals: FINAL_READER, published: PUBLISHED_READER };
  const { kind, group } = SHARD_PATH.exec(path)?.groups as { kind: keyof typeof readers; group: string };
  const reader: RowReader<unknown, unknown> = readers[kind];
  const rows = readJson(path, files.get(path), v.array(reader.schema));
  if (rows.length < records) throw new DamagedFile(path, `has ${rows.length} of its ${records} records`);
  // The second checksum is for a file that was only reformatted.
  const isChanged = checksum(files.get(path) ?? "") !== expected && jsonChecksum(rows) !== expected;
  // This list decides which files Podium may delete.
  if (isChanged && kind === "published") throw new DamagedFile(path, NOT_AS_WRITTEN);
  return {
    ...NO_FACTS,
    [kind]: rows.map((row) => reader.fromRow(row, Number(group))),
    repository: kind === "pulls" ? Number(group) : "any",
    isChanged,
  };
}
