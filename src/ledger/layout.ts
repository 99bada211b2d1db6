// Which folder the shards are in.
import { nameOf, type Shard } from "./shards.js";

/** A run's first request downloads all of it. */
export const FRONT_FOLDER = "ledger/1";
export const BACK_FOLDER = "ledger/2";
export const SHARD_PATH = /^ledger\/[12]\/((?:people|pulls-(\d+))-\d+)(?:\.(\d+))?\.json$/;
/** Format 1 allowed packed copies of shards here. They would keep erased people, so a save deletes them. */
export const PACK_FOLDER = "ledger/packed";
export const PACK_PATHS = Array.from({ length: 32 }, (_, index) => `${PACK_FOLDER}/${index}.json`);

/** GitHub takes about a second for each 500 KB of text, and ends a query after 10 s. */
const FIRST_REQUEST_BYTES = 1_000_000;

/** By path. */
export function layOut(shards: readonly Shard[]): Map<string, Shard> {
  const folder = shards.reduce((sum, { bytes }) => sum + bytes, 0) <= FIRST_REQUEST_BYTES ? FRONT_FOLDER : BACK_FOLDER;
  return new Map(shards.map((shard) => [`${folder}/${nameOf(shard)}.json`, shard]));
}
