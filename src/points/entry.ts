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
  /** Empty if it has none. */
  readonly id: string;
  readonly player: string;
  readonly type: string;
  readonly points: number;
  readonly date: IsoDay | null;
  /** If the date has a time: `YYYY-MM-DDTHH:MM:SS` as written, or with a zone, in UTC and followed by `Z`. */
  readonly moment: string | null;
  /** Whether the date is a form's timestamp, which format 2 did not read. */
  readonly isTimestamped: boolean;
  readonly reason: string;
}

export interface ReadSheet extends Omit<Sheet, "text"> {
  /** Each id once. */
  readonly rows: readonly Entry[];
  /** What was left out, in whole sentences. */
  readonly notes: readonly string[];
}

/** How many rows met each fate. */
export type Intake = Record<"added" | "corrected" | "known" | "optedOut", number>;
