// Format 2, which is only read.
import * as v from "valibot";
import type { Detail } from "../../ledger/details.js";
import { HostSchema, readAccounts } from "../index-file.js";
import { INDEX_PATH } from "../paths.js";
import { type Files, readJson } from "../stored-file.js";
import type { Stored } from "../stored.js";
import { OldIndexSchema, storedFromOld } from "../v1/index-file.js";
import { ROW_READERS } from "./rows.js";

const IndexSchema = v.object({ host: HostSchema, ...OldIndexSchema.entries });

export function readState(files: Files): Stored {
  const index = readJson(INDEX_PATH, files.get(INDEX_PATH), IndexSchema);
  const accounts = readAccounts(files, index.checksums.accounts);
  // Its timelines do not tell a team from a bot, or one erased person from another.
  const details: Detail[] = ["mergeCommit", "mergedBy"];
  return storedFromOld(files, index, { version: 2, rows: ROW_READERS, details, host: index.host, ...accounts });
}
