// Which folder each shard is in, and which have a packed copy, so that a run's first request holds all that it can.
import { type Copy, copyOf, packFiles } from "./packs.js";
import { nameOf, type Shard } from "./shards.js";
import type { StoredFile } from "./stored-file.js";

/** Read by a run's first request, as the packs are. */
export const FRONT_FOLDER = "ledger/1";
export const BACK_FOLDER = "ledger/2";
export const SHARD_PATH = /^ledger\/[12]\/((?:people|pulls-(\d+))-\d+)(?:\.(\d+))?\.json$/;

/** Shards are packed until the first request carries no more than this. */
const USUAL_BYTES = 4_000_000;
/** What it carries at most, where packing is not enough. GitHub ends a query after 10 s. */
const MOST_BYTES = 4_900_000;
/** That leaves room for the people. */
const MOST_PACKED_BYTES = 4_500_000;

export interface Layout {
  /** Both by path. */
  readonly shards: Map<string, Shard>;
  readonly packs: Map<string, StoredFile>;
}

export function layOut(shards: readonly Shard[]): Layout {
  const { copies, packedBytes } = packOldest(shards);
  let bytes = packedBytes;
  const placed = shards.map((shard) => {
    const isFront = !copies.has(shard) && (bytes += shard.bytes) <= MOST_BYTES;
    return [`${isFront ? FRONT_FOLDER : BACK_FOLDER}/${nameOf(shard)}.json`, shard] as const;
  });
  return { shards: new Map(placed), packs: packFiles(copies) };
}

/** The oldest change least. A shard is as old as its first pull request, so a new one moves no shard back. */
function packOldest(shards: readonly Shard[]): { copies: Map<Shard, Copy>; packedBytes: number } {
  const startOf = ({ pulls }: Shard) => pulls[0]?.createdAt ?? 0;
  const oldestFirst = shards.filter(({ pulls }) => pulls.length > 0).sort((a, b) => startOf(a) - startOf(b));
  const copies = new Map<Shard, Copy>();
  let [plainBytes, packedBytes] = [shards.reduce((sum, { bytes }) => sum + bytes, 0), 0];
  for (const shard of oldestFirst.slice(0, -1)) {
    if (plainBytes + packedBytes <= USUAL_BYTES) break;
    const copy = copyOf(shard);
    if (!copy) continue;
    const bytes = Buffer.byteLength(JSON.stringify(copy));
    if (packedBytes + bytes > MOST_PACKED_BYTES) break;
    copies.set(shard, copy);
    packedBytes += bytes;
    plainBytes -= shard.bytes;
  }
  return { copies, packedBytes };
}
