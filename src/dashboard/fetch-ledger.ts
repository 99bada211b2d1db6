// Downloads the ledger of one commit. A site has no commits, so each file is checked against the index.
import * as v from "valibot";
import { batches } from "../support/batches.js";
import { refuseUnknownFormat } from "../storage/format.js";
import { ACCOUNTS_PATH, INDEX_PATH, PUBLISHED_PATH, RULES_PATH, SHARD_PATH } from "../storage/paths.js";
import { checksum, type Files, readJson } from "../storage/stored-file.js";

const PAUSES = [0, 300, 1000, 3000];
const AT_ONCE = 24;

export type OnProgress = (done: number, all: number) => void;

const ListingSchema = v.object({
  checksums: v.object({ accounts: v.string(), published: v.optional(v.string()), rules: v.string() }),
  shards: v.array(v.looseTuple([v.pipe(v.string(), v.regex(SHARD_PATH)), v.string()])),
});

/** A file is missing or is not the one that the index lists, as when an update lands meanwhile. */
class Mismatch extends Error {}

export async function fetchLedger(onProgress: OnProgress): Promise<Files> {
  let problem = "";
  for (const pause of PAUSES) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    try {
      return await fetchOnce(pause > 0, onProgress);
    } catch (error) {
      if (!(error instanceof Mismatch)) throw error;
      problem = error.message;
    }
  }
  throw new Error(
    `${problem} If the site is being updated, reload in a minute. If this lasts, the data is damaged, and the next run names the fix.`,
  );
}

async function fetchOnce(isRetry: boolean, onProgress: OnProgress): Promise<Files> {
  const index = await fetchText(INDEX_PATH, String(Date.now()), true);
  refuseUnknownFormat(index);
  const { checksums, shards } = readJson(INDEX_PATH, index, ListingSchema);
  const listed = [
    [ACCOUNTS_PATH, checksums.accounts],
    ...(checksums.published === undefined ? [] : [[PUBLISHED_PATH, checksums.published] as const]),
    [RULES_PATH, checksums.rules],
    ...shards,
  ] as const;
  const files = new Map([[INDEX_PATH, index]]);
  for (const batch of batches(listed, AT_ONCE)) {
    const downloads = batch.map(async ([path, expected]) => {
      const text = await fetchText(path, expected, isRetry);
      if (checksum(text) !== expected) throw new Mismatch(`${path} is not the file that ${INDEX_PATH} lists.`);
      files.set(path, text);
    });
    await Promise.all(downloads);
    onProgress(files.size - 1, listed.length);
  }
  return files;
}

/** With its version in its address, a file that has not changed comes from the browser's cache. */
async function fetchText(path: string, version: string, isFresh: boolean): Promise<string> {
  if (location.protocol === "file:")
    throw new Error(
      'This page reads the ledger from a web server. For one that opens from disk, run "podium dashboard".',
    );
  const unreadable = (cause: string) => new Mismatch(`${path} cannot be read (${cause}).`);
  const response = await fetch(`${path}?v=${version}`, { cache: isFresh ? "reload" : "default" }).catch(() => {
    throw unreadable("no answer");
  });
  if (!response.ok) throw unreadable(`status ${response.status}`);
  return response.text();
}
