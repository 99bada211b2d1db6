// The clock and the log, which every part that needs them is handed.
import type { Seconds } from "./time.js";

export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  sleep(milliseconds: number): Promise<void>;
  /** A signal that aborts after this long. */
  timeout(milliseconds: number): AbortSignal;
}

export interface Log {
  info(message: string): void;
  notice(message: string): void;
  warning(message: string): void;
}

export interface Runtime {
  /** Times the run. It is not asked for the date. */
  readonly clock: Clock;
  /** By GitHub's clock, wherever GitHub has answered. */
  readonly now: () => Seconds;
  readonly log: Log;
}
