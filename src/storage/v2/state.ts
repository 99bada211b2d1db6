// Format 2, which is only read.
import * as v from "valibot";
import { bindings, CommonIndexSchema, hashes, HostSchema, readChecked, storedFrom } from "../index-file.js";
import { ACCOUNTS_PATH, INDEX_PATH } from "../paths.js";
import type { Stored } from "../stored.js";
import { type Files, id, isoDay, readJson } from "../stored-file.js";
import { configIn, privacyConfig } from "../v1/config.js";
import { withPublished } from "../v1/published.js";
import { ROW_READERS } from "./rows.js";

const IndexSchema = v.object({
  host: HostSchema,
  reminded: v.record(v.string(), v.object({ day: isoDay, run: v.string() })),
  privacyConfig,
  ...CommonIndexSchema.entries,
});
const AccountsSchema = v.object({
  bindings,
  ignored: hashes,
  only: hashes,
  teams: v.array(v.tuple([v.string(), v.array(id)])),
});

export function readState(files: Files): Stored {
  const index = readJson(INDEX_PATH, files.get(INDEX_PATH), IndexSchema);
  const { bindings, ignored, only, teams } = readChecked(
    files,
    ACCOUNTS_PATH,
    AccountsSchema,
    index.checksums.accounts,
  );
  const stored = storedFrom(files, index, {
    version: 2,
    rows: ROW_READERS,
    host: index.host,
    logins: { bindings: new Map(bindings), ignored, only },
    config: configIn(files, index.privacyConfig),
    reminded: index.reminded,
    teamMembers: new Map(teams),
  });
  return withPublished(stored, files, index.checksums.published);
}
