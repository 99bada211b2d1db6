// Reading files from a commit's archive, which is one request at any size and costs no GraphQL points.
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { unpackTar } from "modern-tar";
import { blobId } from "../../../support/blob-id.js";
import type { StoredBlob } from "./blobs.js";
import type { Client } from "../api/client.js";
import { TransientError } from "../api/retry-budget.js";

/** The branch may be shared with a whole code base, which is not worth downloading. */
const MOST_UNWANTED_BYTES = 50_000_000;
/** Large, because zlib hands each chunk to another thread, and an archive can have many megabytes. */
const CHUNK_BYTES = 1024 * 1024;

/**
 * The text of `blobs`, by id. Some may be missing from the result,
 * because the download can break off, and .gitattributes can alter or drop a file.
 */
export async function readArchive(
  client: Client,
  repository: string,
  commit: string,
  blobs: readonly StoredBlob[],
): Promise<Map<string, string>> {
  const limit = blobs.reduce((sum, { size }) => sum + size, MOST_UNWANTED_BYTES);
  const paths = new Set(blobs.map(({ path }) => path));
  const files = await client.retries.once(async () => {
    try {
      const tar = await unzip(await client.download(`repos/${repository}/tarball/${commit}`), limit);
      // Every path starts with one top folder.
      return await unpackTar(tar, { strip: 1, filter: ({ name }) => paths.has(name) });
    } catch (error) {
      throw new TransientError("The archive could not be read.", { cause: error });
    }
  });
  const contents = files instanceof TransientError ? [] : files.flatMap(({ data }) => (data ? [data] : []));
  return new Map(contents.map((bytes) => [blobId(bytes), Buffer.from(bytes).toString()]));
}

/** Stops downloading once it has `limit` bytes. */
async function unzip(gzip: ReadableStream<Uint8Array>, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  // An error reaches the loop, so the callback has nothing to do.
  const tar = pipeline(Readable.fromWeb(gzip), createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined);
  for await (const chunk of tar as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size >= limit) break;
  }
  return Buffer.concat(chunks);
}
