import type { IsoDay } from "../scoring/calendar.js";

/** A file, or one step of a workflow run. Runs are numbered in the order in which they first start. */
export type Origin = { readonly file: string } | { readonly run: number; readonly step: string };

/** Outside points, as CSV. */
export interface Sheet {
  /** For messages. */
  readonly name: string;
  readonly text: string;
  readonly origin: Origin;
}

/** A row of a sheet, which is not yet tied to an account. */
export interface Entry {
  readonly line: number;
  readonly key: string;
  readonly player: string;
  readonly type: string;
  readonly points: number;
  readonly date: IsoDay | null;
  readonly reason: string;
}

export interface ReadSheet extends Omit<Sheet, "text"> {
  /** Each key once. */
  readonly rows: readonly Entry[];
  /** What was left out, in whole sentences. */
  readonly notes: readonly string[];
}

/** How many rows met each fate. */
export type Intake = Record<"added" | "corrected" | "known" | "optedOut", number>;
