// Where the stored files live: the data branch, or a local folder.
import type { Files } from "./stored-file.js";

/** The stored files at one moment. */
export interface Snapshot {
  /** The blob id, or at least its start, of each file in the folders that Podium uses. A folder's path ends in a slash. */
  readonly files: ReadonlyMap<string, string>;
  /** Set if `files` leaves out the players' folders, because listing them takes a request of its own. */
  readonly playerFolders?: {
    /** Whether Podium made the last change, in which case the folders still hold what the state says. */
    readonly areUntouched: boolean;
    list(): Promise<ReadonlyMap<string, string>>;
  };
  read(paths: readonly string[]): Promise<Files>;
  /** Saves all of `changes` or none. Returns false if something else has saved since this snapshot. */
  save(changes: Changes): Promise<boolean>;
}

export interface Changes {
  readonly write: Files;
  readonly remove: readonly string[];
}

export interface Store {
  /** For messages, such as `branch "podium-data"`. */
  readonly place: string;
  /** What to do about a damaged file. */
  readonly recovery: string;
  /** Whether the place may already hold files that are not Podium's. */
  readonly isShared: boolean;
  /** A folder on the user's machine, where nothing is published. */
  readonly isLocal: boolean;
  load(): Promise<Snapshot>;
}
