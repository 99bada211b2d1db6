import type { State } from "../ledger/state.js";
import type { Shard } from "./shards.js";

/** What the reader of any format returns. */
export interface Stored {
  readonly version: number;
  readonly state: State;
  /** The shards that are exactly as Podium wrote them, which a save reuses while their records are unchanged. */
  readonly shards: readonly Shard[];
  /** The ledger's files that a save deletes, unless it writes them again. */
  readonly ownPaths: readonly string[];
  /** While leaderboard.json has this checksum, it need not be downloaded to be checked. */
  readonly leaderboardChecksum: string;
}
