// Formats 1 and 2 kept the config's path only while its lists hid someone, and `teams-only` only among the rules.
import * as v from "valibot";
import type { State } from "../../ledger/state.js";
import { RULES_PATH } from "../paths.js";
import type { Files } from "../stored-file.js";

export const privacyConfig = v.optional(v.nullable(v.string()), null);

export const configIn = (files: Files, path: string | null): State["config"] => ({
  path,
  teamsOnly: /"teams-only":\s*true/.test(files.get(RULES_PATH) ?? ""),
});
