// Format 1, which is only read.
import * as v from "valibot";
import { bindings, CommonIndexSchema, hashes, HostSchema, readChecked, storedFrom } from "../index-file.js";
import { ACCOUNTS_PATH, INDEX_PATH, PACK_FOLDER } from "../paths.js";
import { type Files, readJson } from "../stored-file.js";
import type { Stored } from "../stored.js";
import { configIn, privacyConfig } from "./config.js";
import { withPublished } from "./published.js";
import { ROW_READERS } from "./rows.js";

const PACK_PATHS = Array.from({ length: 32 }, (_, index) => `${PACK_FOLDER}/${index}.json`);

const IndexSchema = v.object({ home: HostSchema, privacyConfig, ...CommonIndexSchema.entries });
const AccountsSchema = v.object({ pins: bindings, ignored: hashes, only: hashes });

export function readState(files: Files): Stored {
  const index = readJson(INDEX_PATH, files.get(INDEX_PATH), IndexSchema);
  const { pins, ignored, only } = readChecked(files, ACCOUNTS_PATH, AccountsSchema, index.checksums.accounts);
  const records = storedFrom(files, index, {
    version: 1,
    rows: ROW_READERS,
    host: index.home,
    logins: { bindings: new Map(pins), ignored, only },
    config: configIn(files, index.privacyConfig),
    reminded: {},
    teamMembers: new Map(),
  });
  const stored = withPublished(records, files, index.checksums.published);
  // Packed copies are never written again, so the first save deletes them, and any erased person in them.
  return "packs" in index.checksums ? { ...stored, ownPaths: [...stored.ownPaths, ...PACK_PATHS] } : stored;
}
