// Format 2, which is only read.
import * as v from "valibot";
import { CommonIndexSchema, HostSchema, readAccounts, storedFrom } from "../index-file.js";
import { INDEX_PATH } from "../paths.js";
import { type Files, readJson } from "../stored-file.js";
import type { Stored } from "../stored.js";
import { configIn, privacyConfig } from "../v1/config.js";
import { withPublished } from "../v1/published.js";
import { ROW_READERS } from "./rows.js";

const IndexSchema = v.object({
  host: HostSchema,
  privacyConfig,
  ...CommonIndexSchema.entries,
});

export function readState(files: Files): Stored {
  const index = readJson(INDEX_PATH, files.get(INDEX_PATH), IndexSchema);
  const stored = storedFrom(files, index, {
    version: 2,
    rows: ROW_READERS,
    host: index.host,
    config: configIn(files, index.privacyConfig),
    ...readAccounts(files, index.checksums.accounts),
  });
  return withPublished(stored, files, index.checksums.published);
}
