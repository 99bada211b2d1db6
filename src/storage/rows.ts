// The parts of a shard's rows that every format shares. Rows are arrays, which are half the size of objects.
import * as v from "valibot";
import { FILE_LOGIN } from "../ledger/file-names.js";
import type { Person } from "../ledger/records.js";
import type { Published } from "../ledger/state.js";
import type { RowReader } from "./shards.js";
import { id, time } from "./stored-file.js";

export const fileName = v.pipe(v.string(), v.regex(FILE_LOGIN));

export const publishedToRow = ([name, { account, checksums }]: [string, Published]): unknown => [
  name,
  account,
  checksums,
];

export const PUBLISHED_READER: RowReader<[string, number | null, string[]], [string, Published]> = {
  schema: v.strictTuple([fileName, v.nullable(id), v.array(v.string())]),
  fromRow: ([name, account, checksums]) => [name, { account, checksums }],
};

export const personToRow = ({ id, login, seenAt }: Person): unknown => [id, login, seenAt];

export const PERSON_READER: RowReader<[number, string, number], Person> = {
  schema: v.strictTuple([id, v.string(), time]),
  fromRow: ([id, login, seenAt]) => ({ id, login, seenAt, source: "stored" }),
};
