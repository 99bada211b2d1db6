// How records are spread over shards. That depends on the records alone, never on the order in which they came.
import { batches } from "../batches.js";
import { joinLines } from "../json-lines.js";
import type { Ledger } from "./ledger.js";
import type { PullRecord } from "./records.js";
import { personToRow, pullToRow } from "./rows.js";
import { type StoredFile, storedFile } from "./stored-file.js";

/** Small, because an event uploads its whole shard. */
const SHARD_BYTES = 48_000;
export const NUMBERS_PER_GROUP = 200;
const PEOPLE_GROUPS = 8;

export interface Shard {
  /** A range of pull request numbers or a share of the people. A busy group fills several shards. */
  readonly group: string;
  readonly part: number;
  readonly file: StoredFile;
  readonly bytes: number;
  readonly records: number;
  /** Empty for a shard of people. */
  readonly pulls: readonly PullRecord[];
}

export const nameOf = ({ group, part }: Shard): string => (part === 1 ? group : `${group}.${part}`);

const textOf = (lines: readonly string[]) => `${joinLines(lines)}\n`;
const lineOf = (pull: PullRecord) => JSON.stringify(pullToRow(pull));

/** The shards that hold `ledger`, by name. Those of `stored` are reused where nothing was touched. */
export function shardsOf(ledger: Ledger, stored: readonly Shard[]): Shard[] {
  const touched = touchedGroups(ledger);
  const remade = [...touched.values()].flat();
  const shards = [...stored.filter(({ group }) => !touched.has(group)), ...remade];
  return shards.sort((a, b) => (a.group === b.group ? a.part - b.part : a.group < b.group ? -1 : 1));
}

function touchedGroups(ledger: Ledger): Map<string, Shard[]> {
  const groups = new Map<string, Shard[]>();
  for (const { repository, number } of ledger.touched.pulls) {
    const first = number - (number % NUMBERS_PER_GROUP);
    const group = `pulls-${repository}-${String(first).padStart(6, "0")}`;
    if (groups.has(group)) continue;
    const pulls = pullsFrom(ledger, repository, first);
    groups.set(group, split(group, pulls.map(lineOf), pulls));
  }
  for (const share of new Set([...ledger.touched.people].map((id) => id % PEOPLE_GROUPS))) {
    const people = [...ledger.people.values()].filter(({ id }) => id % PEOPLE_GROUPS === share);
    const lines = people.sort((a, b) => a.id - b.id).map((person) => JSON.stringify(personToRow(person)));
    groups.set(`people-${share}`, split(`people-${share}`, lines, []));
  }
  return groups;
}

function pullsFrom(ledger: Ledger, repository: number, first: number): PullRecord[] {
  const slots = Array.from({ length: NUMBERS_PER_GROUP }, (_, offset) => ledger.pull(repository, first + offset));
  return slots.filter((pull) => pull !== undefined);
}

function split(group: string, lines: readonly string[], pulls: readonly PullRecord[]): Shard[] {
  const rest = [...pulls];
  return batches(lines, SHARD_BYTES, ({ length }) => length).map((part, index) => {
    const file = storedFile(textOf(part));
    const [bytes, records] = [Buffer.byteLength(file.text), part.length];
    return { group, part: index + 1, file, bytes, records, pulls: rest.splice(0, records) };
  });
}
