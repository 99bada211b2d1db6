// The parts of ledger/index.json that every format shares, and the files whose checksums it holds.
import * as v from "valibot";
import { SCORE_TYPE_NAME } from "../config/score-types.js";
import { readOnlyWith } from "../ledger/details.js";
import { rescan, type State } from "../ledger/state.js";
import { ACCOUNTS_PATH, INDEX_PATH, SHARD_PATH, SITE_PATHS } from "./paths.js";
import { readShards, type RowReaders } from "./shards.js";
import { DamagedFile, type Files, id, integer, jsonChecksum, NOT_AS_WRITTEN, readJson, time } from "./stored-file.js";
import type { Stored } from "./stored.js";

const RepositorySchema = v.object({
  id: integer,
  name: v.string(),
  formerNames: v.array(v.string()),
  counted: v.boolean(),
  isArchived: v.optional(v.boolean(), false),
  lost: v.boolean(),
  fullScanAt: v.nullable(integer),
  caughtUpAt: integer,
  issuesCaughtUpAt: v.optional(v.nullable(integer), null),
  scans: v.array(
    v.object({
      list: v.optional(v.picklist(["pulls", "issues"]), "pulls"),
      order: v.picklist(["created", "updated"]),
      cursor: v.nullable(v.string()),
      until: integer,
      read: integer,
    }),
  ),
  unread: v.array(integer),
  failed: v.array(integer),
});

export const HostSchema = v.object({ id: integer, name: v.string(), server: v.string() });
export const hashes = v.array(v.string());
export const bindings = v.array(v.tuple([v.string(), v.nullable(integer)]));

export const CommonIndexSchema = v.object({
  installedAt: time,
  deepScanAt: integer,
  roundStartedAt: v.nullable(integer),
  neverRead: v.optional(v.array(v.string()), []),
  outageSince: v.optional(v.nullable(integer), null),
  owesRescan: v.optional(v.boolean(), false),
  sheets: v.optional(hashes, []),
  typeBadges: v.optional(v.array(v.pipe(v.string(), v.regex(SCORE_TYPE_NAME))), []),
  siteFiles: v.optional(v.record(v.picklist(SITE_PATHS), v.string()), {}),
  repositories: v.array(RepositorySchema),
  checksums: v.looseObject({ leaderboard: v.string(), accounts: v.string() }),
  /** Each shard's path, checksum and number of records, so that a missing file or line is noticed. */
  shards: v.array(v.tuple([v.pipe(v.string(), v.regex(SHARD_PATH)), v.string(), integer])),
});

const AccountsSchema = v.object({
  bindings,
  ignored: hashes,
  only: hashes,
  teams: v.array(v.tuple([v.string(), v.array(id)])),
  masked: v.optional(hashes),
  busy: v.optional(v.array(id)),
});

/** Reads ledger/accounts.json in format 2 or 3. */
export function readAccounts(files: Files, expectedChecksum: string): Pick<State, "logins" | "teamMembers" | "busy"> {
  const { bindings, teams, busy = [], ...lists } = readChecked(files, ACCOUNTS_PATH, AccountsSchema, expectedChecksum);
  return { logins: { bindings: new Map(bindings), ...lists }, teamMembers: new Map(teams), busy };
}

/** What each format reads in its own way. */
export interface OwnParts extends Pick<State, "host" | "done" | "config" | "logins" | "teamMembers" | "busy"> {
  readonly version: number;
  readonly rows: RowReaders;
  /** What the pull requests were read with, apart from what each record says that it lacks. */
  readonly details: readonly string[];
}

export function storedFrom(
  files: Files,
  index: v.InferOutput<typeof CommonIndexSchema>,
  { version, rows, details, ...own }: OwnParts,
): Stored {
  const { deepScanAt, roundStartedAt, neverRead, outageSince, owesRescan, repositories } = index;
  const shardPaths = new Set(index.shards.map(([path]) => path));
  const stray = [...files.keys()].find((path) => SHARD_PATH.test(path) && !shardPaths.has(path));
  if (stray) throw new DamagedFile(INDEX_PATH, `does not list ${stray}`);
  const { ledger, finals, published, shards, isInDoubt } = readShards(index.shards, files, rows);
  const state = {
    ...own,
    installedAt: index.installedAt,
    ledger: readOnlyWith(details, ledger),
    finals,
    progress: { deepScanAt, roundStartedAt, neverRead, outageSince, owesRescan, repositories },
    sheets: index.sheets,
    typeBadges: index.typeBadges,
    siteFiles: index.siteFiles,
    published,
  };
  return {
    version,
    state: rescan(state, ({ id }) => isInDoubt(id)),
    shards,
    ownPaths: [...shardPaths],
    leaderboardChecksum: index.checksums.leaderboard,
  };
}

/** Reads a JSON file, and throws unless it has the checksum that the index gives. */
export function readChecked<Json extends object>(
  files: Files,
  path: string,
  schema: v.GenericSchema<unknown, Json>,
  expectedChecksum: string,
): Json {
  const json = readJson(path, files.get(path), schema);
  if (jsonChecksum(json) !== expectedChecksum) throw new DamagedFile(path, NOT_AS_WRITTEN);
  return json;
}
