// Formats 1 and 2 listed the players' files in one file, without their checksums.
import * as v from "valibot";
import { readChecked } from "../index-file.js";
import { PUBLISHED_PATH } from "../paths.js";
import { fileName } from "../rows.js";
import { type Files, integer } from "../stored-file.js";
import type { Stored } from "../stored.js";

const PublishedSchema = v.array(v.tuple([fileName, v.nullable(integer)]));

export function withPublished(stored: Stored, files: Files, checksum: unknown): Stored {
  const rows = readChecked(files, PUBLISHED_PATH, PublishedSchema, String(checksum));
  const published = new Map(rows.map(([name, account]) => [name, { account, checksums: [] }]));
  return { ...stored, state: { ...stored.state, published }, ownPaths: [...stored.ownPaths, PUBLISHED_PATH] };
}
