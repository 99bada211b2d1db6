// Format 3, which is read and written.
import * as v from "valibot";
import { DETAILS } from "../../ledger/details.js";
import type { State } from "../../ledger/state.js";
import { jsonByLine } from "../../support/json-lines.js";
import { CommonIndexSchema, HostSchema, readAccounts, storedFrom } from "../index-file.js";
import {
  ACCOUNTS_PATH,
  COLUMNS_PATH,
  INDEX_PATH,
  LARGE_LEDGER_FOLDER,
  RULES_PATH,
  SMALL_LEDGER_FOLDER,
} from "../paths.js";
import { shardsOf, sortedByKey } from "../shards.js";
import { checksum, type Files, readJson } from "../stored-file.js";
import type { Stored } from "../stored.js";
import { FINAL_COLUMNS } from "./finals.js";
import { ISSUE_COLUMNS } from "./issues.js";
import { COLUMNS, ROW_READERS, ROW_WRITERS } from "./rows.js";

/** What is known of a review request or a comment is a JSON object. */
const WRITE_KEY = /^(request|comment) #/;
const WriteMark = v.pipe(v.string(), v.parseJson(), v.object({}));

/** GitHub takes about a second for each 500 KB of text, and ends a query after 10 s. */
const FIRST_REQUEST_BYTES = 1_000_000;

const IndexSchema = v.object({
  host: HostSchema,
  config: v.object({ path: v.nullable(v.string()), teamsOnly: v.boolean() }),
  done: v.pipe(
    v.record(v.string(), v.object({ value: v.string(), run: v.string() })),
    v.check((done) => Object.entries(done).every(([key, { value }]) => !WRITE_KEY.test(key) || v.is(WriteMark, value))),
  ),
  details: v.array(v.string()),
  ...CommonIndexSchema.entries,
});

export function readState(files: Files): Stored {
  const index = readJson(INDEX_PATH, files.get(INDEX_PATH), IndexSchema);
  return storedFrom(files, index, {
    version: 3,
    rows: ROW_READERS,
    details: index.details,
    host: index.host,
    config: index.config,
    done: index.done,
    ...readAccounts(files, index.checksums.accounts),
  });
}

/** Every file under ledger/, with `rules` among them. The index also holds the checksum of `leaderboard`. */
export function writeState(
  state: State,
  { rules, leaderboard }: { rules: string; leaderboard: string },
  stored?: Stored,
): Files {
  const { host, installedAt, progress, logins } = state;
  const accounts = jsonByLine({
    bindings: sortedByKey(logins.bindings),
    ignored: logins.ignored,
    only: logins.only,
    teams: sortedByKey(state.teamMembers),
    ...(logins.masked?.length && { masked: logins.masked }),
    ...(state.busy.length > 0 && { busy: state.busy }),
  });
  const shards = shardsOf(state, ROW_WRITERS, stored?.version === 3 ? stored.shards : []);
  const folder = shardFolder([accounts, rules, ...shards.map(({ text }) => text)]);
  const index = {
    version: 3,
    host,
    installedAt,
    deepScanAt: progress.deepScanAt,
    roundStartedAt: progress.roundStartedAt,
    neverRead: progress.neverRead,
    outageSince: progress.outageSince,
    owesRescan: progress.owesRescan,
    config: state.config,
    done: Object.fromEntries(sortedByKey(new Map(Object.entries(state.done)))),
    details: DETAILS,
    sheets: state.sheets,
    typeBadges: state.typeBadges,
    siteFiles: state.siteFiles,
    repositories: progress.repositories,
    checksums: {
      leaderboard: checksum(leaderboard),
      accounts: checksum(accounts),
      rules: checksum(rules),
    },
    shards: shards.map((shard) => [`${folder}/${shard.name}`, shard.checksum, shard.records.length]),
  };
  return new Map([
    [INDEX_PATH, jsonByLine(index)],
    [ACCOUNTS_PATH, accounts],
    [RULES_PATH, rules],
    [COLUMNS_PATH, jsonByLine({ ...COLUMNS, ...ISSUE_COLUMNS, ...FINAL_COLUMNS })],
    ...shards.map(({ name, text }) => [`${folder}/${name}`, text] as const),
  ]);
}

function shardFolder(texts: readonly string[]): string {
  const bytes = texts.reduce((sum, text) => sum + Buffer.byteLength(text), 0);
  return bytes <= FIRST_REQUEST_BYTES ? SMALL_LEDGER_FOLDER : LARGE_LEDGER_FOLDER;
}
