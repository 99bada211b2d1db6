// Format 1: the index, and the files that it vouches for.
import * as v from "valibot";
import { jsonByLine } from "../../json-lines.js";
import { FILE_LOGIN, rescan, type State } from "../../model/state.js";
import type { Stored } from "../stored.js";
import * as paths from "../paths.js";
import {
  checksum,
  DamagedFile,
  type Files,
  integer,
  jsonChecksum,
  NOT_AS_WRITTEN,
  readJson,
  time,
} from "../stored-file.js";
import { COLUMNS } from "./rows.js";
import { readShards, shardsOf } from "./shards.js";

const { ACCOUNTS_PATH, COLUMNS_PATH, INDEX_PATH, PUBLISHED_PATH, SHARD_PATH } = paths;

/** GitHub takes about a second for each 500 KB of text, and ends a query after 10 s. */
const FIRST_REQUEST_BYTES = 1_000_000;
const PACK_PATHS = Array.from({ length: 32 }, (_, index) => `${paths.PACK_FOLDER}/${index}.json`);

const RepositorySchema = v.object({
  id: integer,
  name: v.string(),
  formerNames: v.array(v.string()),
  counted: v.boolean(),
  lost: v.boolean(),
  fullScanAt: v.nullable(integer),
  caughtUpAt: integer,
  scans: v.array(
    v.object({
      order: v.picklist(["created", "updated"]),
      cursor: v.nullable(v.string()),
      until: integer,
      read: integer,
    }),
  ),
  unread: v.array(integer),
  failed: v.array(integer),
});

const IndexSchema = v.object({
  home: v.object({ id: integer, name: v.string(), server: v.string() }),
  installedAt: time,
  deepScanAt: integer,
  roundStartedAt: v.nullable(integer),
  neverRead: v.optional(v.array(v.string()), []),
  outageSince: v.optional(v.nullable(integer), null),
  privacyConfig: v.optional(v.nullable(v.string()), null),
  announced: v.record(v.string(), v.object({ week: v.pipe(v.string(), v.isoDate()), run: v.string() })),
  repositories: v.array(RepositorySchema),
  checksums: v.object({
    leaderboard: v.string(),
    accounts: v.string(),
    published: v.string(),
    packs: v.optional(v.string()),
  }),
  /** Each shard's path, checksum and number of records, so that a missing file or line is noticed. */
  shards: v.array(v.tuple([v.pipe(v.string(), v.regex(SHARD_PATH)), v.string(), integer])),
});

const AccountsSchema = v.object({
  pins: v.array(v.tuple([v.string(), v.nullable(integer)])),
  ignored: v.array(v.string()),
  only: v.array(v.string()),
});

const PublishedSchema = v.array(v.tuple([v.pipe(v.string(), v.regex(FILE_LOGIN)), v.nullable(integer)]));

export function readState(files: Files): Stored {
  const index = readJson(INDEX_PATH, files.get(INDEX_PATH), IndexSchema);
  const { home, installedAt, deepScanAt, roundStartedAt, neverRead, outageSince, repositories, announced, checksums } =
    index;
  const shardPaths = new Set(index.shards.map(([path]) => path));
  const stray = [...files.keys()].find((path) => SHARD_PATH.test(path) && !shardPaths.has(path));
  if (stray) throw new DamagedFile(INDEX_PATH, `does not list ${stray}`);
  const { ledger, isInDoubt } = readShards(index.shards, files);
  const { pins, ignored, only } = readChecked(files, ACCOUNTS_PATH, AccountsSchema, checksums.accounts);
  const state = {
    host: home,
    installedAt,
    ledger,
    progress: { deepScanAt, roundStartedAt, neverRead, outageSince, repositories },
    announced,
    logins: { bindings: new Map(pins), ignored, only, config: index.privacyConfig },
    published: new Map(readChecked(files, PUBLISHED_PATH, PublishedSchema, checksums.published)),
  };
  return {
    state: rescan(state, ({ id }) => isInDoubt(id)),
    // Packed copies are never written again, so the first save deletes them, and any erased person in them.
    ownPaths: [...shardPaths, ...(checksums.packs ? PACK_PATHS : [])],
    leaderboardChecksum: checksums.leaderboard,
  };
}

function readChecked<Json extends object>(
  files: Files,
  path: string,
  schema: v.GenericSchema<unknown, Json>,
  sum: string,
): Json {
  const json = readJson(path, files.get(path), schema);
  if (jsonChecksum(json) !== sum) throw new DamagedFile(path, NOT_AS_WRITTEN);
  return json;
}

/** Every file under ledger/, with `rules` among them. The index also holds the checksum of `leaderboard`. */
export function writeState(state: State, { rules, leaderboard }: { rules: string; leaderboard: string }): Files {
  const { host, installedAt, progress, announced, logins } = state;
  const accounts = jsonByLine({ pins: sorted(logins.bindings), ignored: logins.ignored, only: logins.only });
  const published = jsonByLine(sorted(state.published));
  const shards = shardsOf(state.ledger);
  const folder = shardFolder([accounts, published, rules, ...shards.map(({ text }) => text)]);
  const index = {
    version: 1,
    home: host,
    installedAt,
    deepScanAt: progress.deepScanAt,
    roundStartedAt: progress.roundStartedAt,
    ...(progress.neverRead.length > 0 && { neverRead: progress.neverRead }),
    ...(progress.outageSince !== null && { outageSince: progress.outageSince }),
    ...(logins.config !== null && { privacyConfig: logins.config }),
    announced,
    repositories: progress.repositories,
    checksums: { leaderboard: checksum(leaderboard), accounts: checksum(accounts), published: checksum(published) },
    // Nothing reads this, but the first release takes an index without it for damaged.
    seals: [],
    shards: shards.map(({ name, text, records }) => [`${folder}/${name}`, checksum(text), records]),
  };
  return new Map([
    [INDEX_PATH, jsonByLine(index)],
    [ACCOUNTS_PATH, accounts],
    [PUBLISHED_PATH, published],
    [paths.RULES_PATH, rules],
    [COLUMNS_PATH, jsonByLine(COLUMNS)],
    ...shards.map(({ name, text }) => [`${folder}/${name}`, text] as const),
  ]);
}

function shardFolder(texts: readonly string[]): string {
  const bytes = texts.reduce((sum, text) => sum + new TextEncoder().encode(text).length, 0);
  return bytes <= FIRST_REQUEST_BYTES ? paths.SMALL_LEDGER_FOLDER : paths.LARGE_LEDGER_FOLDER;
}

const sorted = <Value>(map: ReadonlyMap<string, Value>) => [...map].sort(([a], [b]) => (a < b ? -1 : 1));
