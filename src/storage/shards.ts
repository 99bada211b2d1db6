// How records are spread over shards. The result depends only on the records, not on the order in which they arrived.
import * as v from "valibot";
import type { FinalResult } from "../ledger/finals.js";
import { addFacts, allIssues, allPulls, EMPTY_LEDGER } from "../ledger/ledger.js";
import {
  type Facts,
  type IssueRecord,
  joinFacts,
  NO_FACTS,
  type OutsidePoints,
  type Person,
  type PullRecord,
} from "../ledger/records.js";
import type { Published, State } from "../ledger/state.js";
import { batches } from "../support/batches.js";
import { groupBy } from "../support/group-by.js";
import { joinLines } from "../support/json-lines.js";
import { compareText } from "../support/text.js";
import { SHARD_PATH } from "./paths.js";
import { PUBLISHED_READER, publishedToRow } from "./rows.js";
import { checksum, DamagedFile, type Files, jsonChecksum, NOT_AS_WRITTEN, readJson } from "./stored-file.js";
import { type FinalRow, FinalRowSchema, finalsFrom, finalToRows } from "./v3/finals.js";
import { ISSUE_READER, issueToRow } from "./v3/issues.js";

/** Small, because an event uploads its whole shard. */
const SHARD_BYTES = 48_000;
const NUMBERS_PER_GROUP = 200;
const PEOPLE_GROUPS = 8;

/** How one format reads a kind of record from a line of a shard. */
export interface RowReader<Row, Item> {
  readonly schema: v.GenericSchema<unknown, Row>;
  /** `group` is the number in the shard's name, which for pull requests and issues is their repository's id. */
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

export interface Shard {
  readonly name: string;
  readonly text: string;
  readonly checksum: string;
  readonly records: readonly unknown[];
}

type IndexEntry = readonly [path: string, checksum: string, records: number];

export const sortedByKey = <Value>(map: ReadonlyMap<string, Value>): [string, Value][] =>
  [...map].sort(([a], [b]) => compareText(a, b));

/** `stored` are the shards that were read, if they are in the format that `toRow` writes. */
export function shardsOf({ ledger, finals, published }: State, toRow: RowWriters, stored: readonly Shard[]): Shard[] {
  const storedByGroup = groupBy(stored, ({ name }) => name.split(".")[0]);
  const split = <Item>(groups: ReadonlyMap<string, Item[]>, rowOf: (item: Item) => unknown) =>
    sortedByKey(groups).flatMap(([group, items]) => {
      const shards = storedByGroup.get(group);
      return shards && holdExactly(shards, items) ? shards : writeGroup(group, items, rowOf);
    });
  const pulls = allPulls(ledger).sort((a, b) => a.number - b.number);
  const issues = allIssues(ledger).sort((a, b) => a.number - b.number);
  const people = [...ledger.people.values()].sort((a, b) => a.id - b.id);
  const points = [...ledger.points.values()].sort((a, b) => a.place - b.place || compareText(a.key, b.key));
  return [
    ...split(new Map(finals.map((result) => [groupOfFinal(result), finalToRows(result)])), (row) => row),
    ...split(groupBy(people, groupOfPerson), toRow.people),
    ...split(groupBy(points, groupOfPoints), toRow.points),
    ...split(groupBy(sortedByKey(published), groupOfPublished), publishedToRow),
    ...split(groupBy(pulls, groupByNumber("pulls")), toRow.pulls),
    ...split(groupBy(issues, groupByNumber("issues")), issueToRow),
  ];
}

const groupOfFinal = ({ dates }: FinalResult) => `finals-${parseInt(checksum(dates), 16)}`;
const groupOfPerson = ({ id }: Person) => `people-${id % PEOPLE_GROUPS}`;
const groupOfPoints = ({ date }: OutsidePoints) => `points-${date.slice(0, 7).replace("-", "")}`;
const groupOfPublished = ([, { account }]: [string, Published]) => `published-${(account ?? 0) % PEOPLE_GROUPS}`;
const groupByNumber =
  (kind: string) =>
  ({ repository, number }: PullRecord | IssueRecord) =>
    `${kind}-${repository}-${String(number - (number % NUMBERS_PER_GROUP)).padStart(6, "0")}`;

/** A record is never changed in place, so the same objects would give the same text again. */
function holdExactly(shards: readonly Shard[], items: readonly unknown[]): boolean {
  const held = shards.flatMap(({ records }) => records);
  return held.length === items.length && held.every((record, index) => record === items[index]);
}

/** Writes NAME.json. A group that is too large continues in NAME.2.json, NAME.3.json and so on. */
function writeGroup<Item>(group: string, items: readonly Item[], toRow: (item: Item) => unknown): Shard[] {
  const rows = items.map((record) => ({ record, line: JSON.stringify(toRow(record)) }));
  return batches(rows, SHARD_BYTES, ({ line }) => line.length).map((part, index) => {
    const name = index === 0 ? `${group}.json` : `${group}.${index + 1}.json`;
    const text = `${joinLines(part.map(({ line }) => line))}\n`;
    return { name, text, checksum: checksum(text), records: part.map(({ record }) => record) };
  });
}

const FINAL_READER: RowReader<FinalRow, [number, FinalRow]> = {
  schema: FinalRowSchema,
  fromRow: (row, group) => [group, row],
};

/**
 * A shard can be valid and yet differ from its checksum, as when someone restores an older copy.
 * `isInDoubt` is then true for the shard's repository, or for every repository if the shard belongs to none.
 */
export function readShards(entries: readonly IndexEntry[], files: Files, readers: RowReaders) {
  const shards = entries.map((entry) => readShard(entry, files, readers));
  const changed = new Set(shards.filter(({ isChanged }) => isChanged).map(({ repository }) => repository));
  return {
    ledger: addFacts(EMPTY_LEDGER, joinFacts(shards)),
    finals: finalsFrom(shards.flatMap(({ finals = [] }) => finals)),
    published: new Map(shards.flatMap(({ published = [] }) => published)),
    shards: shards.flatMap(({ asWritten }) => asWritten ?? []),
    isInDoubt: (repository: number) => changed.has(repository) || changed.has("any"),
  };
}

interface ShardContent extends Facts {
  readonly finals?: [number, FinalRow][];
  readonly published?: [string, Published][];
  readonly repository: number | "any";
  readonly isChanged: boolean;
  /** Set if the file is exactly as Podium wrote it. */
  readonly asWritten: Shard | undefined;
}

function readShard([path, expected, count]: IndexEntry, files: Files, ofFormat: RowReaders): ShardContent {
  const readers = { ...ofFormat, issues: ISSUE_READER, finals: FINAL_READER, published: PUBLISHED_READER };
  const { name, kind, group } = SHARD_PATH.exec(path)?.groups as {
    name: string;
    kind: keyof typeof readers;
    group: string;
  };
  const reader: RowReader<unknown, unknown> = readers[kind];
  const text = files.get(path) ?? "";
  const isAsWritten = checksum(text) === expected;
  // Checking a large ledger's pull requests takes longer than parsing them, and the checksum already vouches for them.
  const rows = readJson(path, files.get(path), v.array(isAsWritten && kind === "pulls" ? v.unknown() : reader.schema));
  if (rows.length < count) throw new DamagedFile(path, `has ${rows.length} of its ${count} records`);
  // The second checksum is for a file that was only reformatted.
  const isChanged = !isAsWritten && jsonChecksum(rows) !== expected;
  // Podium deletes the files that this shard lists, so a changed copy cannot be trusted.
  if (isChanged && kind === "published") throw new DamagedFile(path, NOT_AS_WRITTEN);
  const records = rows.map((row) => reader.fromRow(row, Number(group)));
  return {
    ...NO_FACTS,
    [kind]: records,
    repository: kind === "pulls" || kind === "issues" ? Number(group) : "any",
    isChanged,
    asWritten: isAsWritten ? { name, text, checksum: expected, records } : undefined,
  };
}
