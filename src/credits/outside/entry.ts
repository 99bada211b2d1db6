import type { OutsidePoints } from "../../ledger/records.js";
import type { IsoDay } from "../../support/calendar.js";
import { counted, number } from "../../support/text.js";

/** One step of a workflow run. Runs are numbered in the order in which they first start, and a matrix's jobs from 0. */
export interface Step {
  readonly run: number;
  readonly step: string;
  readonly job: number;
}

export interface SheetFile {
  readonly file: string;
  /** How it relates to an earlier sheet, if the user has said so. */
  readonly mode?: "replace" | "append" | undefined;
}

export type Origin = Step | SheetFile;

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
export type Intake = Record<"added" | "changed" | "known" | "removed" | "optedOut", number>;

/** The stored rows, by key. */
export type StoredRows = ReadonlyMap<string, OutsidePoints>;

/** A row of a sheet, with the key to store it under and the stored row that it repeats or corrects. */
export interface Match {
  readonly line: number;
  readonly entry: Entry;
  readonly key: string;
  readonly earlier: OutsidePoints | undefined;
}

export function intakeLine({ added, changed, known, removed, optedOut }: Intake): string {
  return [
    `Added ${counted(added, "row")}, changed ${number(changed)} and already knew ${number(known)}.`,
    removed > 0 && `Removed ${counted(removed, "row")}.`,
    optedOut > 0 && `Left out ${counted(optedOut, "row")} for people who opted out.`,
  ]
    .filter(Boolean)
    .join(" ");
}
