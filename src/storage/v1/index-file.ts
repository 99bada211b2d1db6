// What formats 1 and 2 share, and format 3 stores differently.
import * as v from "valibot";
import type { Marks } from "../../ledger/state.js";
import { CommonIndexSchema, readChecked, storedFrom, type OwnParts } from "../index-file.js";
import { PUBLISHED_PATH, RULES_PATH } from "../paths.js";
import { fileName } from "../rows.js";
import { integer, isoDay, type Files } from "../stored-file.js";
import type { Stored } from "../stored.js";

export const OldIndexSchema = v.object({
  ...CommonIndexSchema.entries,
  /** The config's path, which was kept only while its lists hid someone. */
  privacyConfig: v.optional(v.nullable(v.string()), null),
  announced: v.record(v.string(), v.object({ week: isoDay, run: v.string() })),
  reminded: v.optional(v.record(v.string(), v.object({ day: isoDay, run: v.string() })), {}),
});
type OldIndex = v.InferOutput<typeof OldIndexSchema>;

/** The players' files were listed in one file, without their checksums. */
const PublishedSchema = v.array(v.tuple([fileName, v.nullable(integer)]));

export function storedFromOld(files: Files, index: OldIndex, own: Omit<OwnParts, "config" | "done">): Stored {
  const config = { path: index.privacyConfig, teamsOnly: /"teams-only":\s*true/.test(files.get(RULES_PATH) ?? "") };
  const stored = storedFrom(files, index, { ...own, config, done: marksIn(index) });
  const rows = readChecked(files, PUBLISHED_PATH, PublishedSchema, String(index.checksums.published));
  const published = new Map(rows.map(([name, account]) => [name, { account, checksums: [] }]));
  return { ...stored, state: { ...stored.state, published }, ownPaths: [...stored.ownPaths, PUBLISHED_PATH] };
}

const marksIn = ({ announced, reminded }: OldIndex): Marks =>
  Object.fromEntries([
    ...Object.entries(announced).map(([to, { week, run }]) => [`digest ${to}`, { value: week, run }] as const),
    ...Object.entries(reminded).map(([to, { day, run }]) => [`reminder ${to}`, { value: day, run }] as const),
  ]);
