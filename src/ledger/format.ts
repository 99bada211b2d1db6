// The stored format as a whole: files in, ledger and state out, and back. docs/stored-data.md describes it.
import * as v from "valibot";
import { PodiumError } from "../errors.js";
import { BACK_FOLDER, FRONT_FOLDER, layOut, PACK_FOLDER } from "./layout.js";
import type { Ledger } from "./ledger.js";
import { COLUMNS } from "./rows.js";
import { type Shard, shardsOf } from "./shards.js";
import { AccountsSchema, type Progress, ProgressSchema, PublishedSchema, type State } from "./state.js";
import { checksum, checksumOf, DamagedFile, jsonFile, parseJson, type StoredFile, validate } from "./stored-file.js";
import { decodeShards, ShardEntrySchema } from "./stored-shards.js";

export const FORMAT_VERSION = 1;
export const LEADERBOARD_PATH = "leaderboard.json";
export const INDEX_PATH = "ledger/index.json";
export const ACCOUNTS_PATH = "ledger/accounts.json";
export const PUBLISHED_PATH = "ledger/published.json";
/** The rules that the files were scored by, so that they can be inspected without the config. */
export const RULES_PATH = "ledger/rules.json";
/** A legend for other tools. It also makes its folder's tree long enough for a delta, which saves 0.1 KB an event. */
const COLUMNS_PATH = "ledger/columns.json";
/** Every folder that Podium writes to. */
export const FOLDERS = ["", "ledger", FRONT_FOLDER, BACK_FOLDER, PACK_FOLDER, "players", "badges", "badges/players"];

const IndexSchema = v.object({
  version: v.literal(FORMAT_VERSION),
  ...ProgressSchema.entries,
  /** That of leaderboard.json spares reading it. */
  checksums: v.object({
    leaderboard: v.string(),
    accounts: v.string(),
    published: v.string(),
    packs: v.optional(v.string()),
  }),
  /** Always written empty, since format 1 requires the key. */
  seals: v.array(v.string()),
  shards: v.array(ShardEntrySchema),
});
const LeaderboardSchema = v.object({ version: v.literal(FORMAT_VERSION), players: v.array(v.unknown()) });

export type Index = v.InferOutput<typeof IndexSchema>;

export interface Data extends State {
  readonly ledger: Ledger;
  /** The stored shards that are still as Podium wrote them. */
  readonly shards: readonly Shard[];
}

export const decodeIndex = (text: string): Index => decodeVersioned(INDEX_PATH, IndexSchema, text);

export function checkLeaderboard(text: string): void {
  decodeVersioned(LEADERBOARD_PATH, LeaderboardSchema, text);
}

function decodeVersioned<Output>(path: string, schema: v.GenericSchema<unknown, Output>, text: string): Output {
  const json = parseJson(path, text);
  if (v.is(v.object({ version: v.number() }), json) && json.version > FORMAT_VERSION) {
    throw new PodiumError(
      `${path} is in format ${json.version}, written by a newer Podium, and this one reads format ${FORMAT_VERSION}. ` +
        "Upgrade Podium wherever it runs. Nothing was changed.",
    );
  }
  return validate(path, schema, json);
}

/** `fileAt` gives each file that the index names. */
export function decodeData(index: Index, fileAt: (path: string) => StoredFile): Data {
  const decode = <Output extends object>(path: string, schema: v.GenericSchema<unknown, Output>, sum: string) => {
    const json = validate(path, schema, parseJson(path, fileAt(path).text));
    if (checksumOf(json) !== sum) throw new DamagedFile(path, "does not hold what Podium wrote");
    return json;
  };
  const progress = v.parse(ProgressSchema, index);
  return {
    progress,
    ...decodeShards(index.shards, progress, fileAt),
    accounts: decode(ACCOUNTS_PATH, AccountsSchema, index.checksums.accounts),
    published: decode(PUBLISHED_PATH, PublishedSchema, index.checksums.published),
  };
}

/** Every file under ledger/. The index vouches for `leaderboard` too. */
export function encodeData(data: Data, leaderboard: StoredFile): Map<string, StoredFile> {
  const shards = layOut(shardsOf(data.ledger, data.shards));
  const [accounts, published] = [jsonFile(data.accounts), jsonFile(data.published)];
  const index: Index = {
    version: FORMAT_VERSION,
    ...data.progress,
    checksums: {
      leaderboard: checksum(leaderboard.id),
      accounts: checksum(accounts.id),
      published: checksum(published.id),
    },
    seals: [],
    shards: [...shards].map(([path, { file, records }]) => [path, checksum(file.id), records]),
  };
  return new Map<string, StoredFile>([
    [INDEX_PATH, jsonFile(index)],
    [ACCOUNTS_PATH, accounts],
    [PUBLISHED_PATH, published],
    [COLUMNS_PATH, jsonFile(COLUMNS)],
    ...[...shards].map(([path, { file }]) => [path, file] as const),
  ]);
}

/** Whether `after` says no more than that time has passed without news, which is not worth a commit. */
export function isBareMark(before: Progress, after: Progress): boolean {
  const unmarked = (progress: Progress) => {
    const repositories = progress.repositories.map((repository) => ({ ...repository, caughtUpAt: 0 }));
    return JSON.stringify(v.parse(ProgressSchema, { ...progress, repositories }));
  };
  return after.roundStartedAt === null && unmarked(before) === unmarked(after);
}
