// Reading one stored file, and telling whether it is as Podium wrote it.
import * as v from "valibot";
import { blobId } from "../support/blob-id.js";
import { messageOf, PodiumError } from "../support/errors.js";
import { jsonByLine } from "../support/json-lines.js";

/** Each file's text, by its path. */
export type Files = ReadonlyMap<string, string>;

export const NOT_AS_WRITTEN = "does not hold what Podium wrote";

/** A single check is faster than a valibot pipe, and a ledger holds millions of numbers. */
const wholeNumber = (least: number, most = Infinity) =>
  v.custom<number>((input) => Number.isSafeInteger(input) && (input as number) >= least && (input as number) <= most);

export const integer = wholeNumber(-Infinity);
export const id = wholeNumber(0);
/** Seconds since 1970, within the years that a date can be written for. */
export const time = wholeNumber(0, Date.UTC(9999, 0) / 1000);

export const amount = v.pipe(v.number(), v.finite());
export const isoDay = v.pipe(v.string(), v.isoDate());

export const shortId = (id: string): string => id.slice(0, 12);

export const checksum = (text: string): string => shortId(blobId(text));

/** The checksum of JSON as Podium would have written it, so that whitespace makes no difference. */
export const jsonChecksum = (json: object): string => checksum(jsonByLine(json));

/** A stored file cannot be trusted. The caller knows where the data lives, and so adds how to recover. */
export class DamagedFile extends PodiumError {
  constructor(
    readonly path: string,
    readonly problem: string,
  ) {
    super(`${path} ${problem}.`);
  }
}

export function parseJson(path: string, text: string | undefined): unknown {
  if (text === undefined) throw new DamagedFile(path, "is missing");
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    // The parser's message may quote the file, so only the position is passed on.
    const position = /position \d+/.exec(messageOf(error))?.[0];
    throw new DamagedFile(path, `is not valid JSON${position ? ` (at ${position})` : ""}`);
  }
}

export function readJson<Output>(
  path: string,
  text: string | undefined,
  schema: v.GenericSchema<unknown, Output>,
): Output {
  const result = v.safeParse(schema, parseJson(path, text), { abortEarly: true });
  if (result.success) return result.output;
  throw damageAt(path, result.issues[0]);
}

export function damageAt(path: string, issue: v.BaseIssue<unknown>): DamagedFile {
  const place = v.getDotPath(issue);
  return new DamagedFile(path, `${NOT_AS_WRITTEN}${place ? ` (at ${place})` : ""}`);
}

/** `evidence` says how the file shows that a newer Podium wrote it, such as "is in format 9". */
export const newerData = (path: string, evidence: string): PodiumError =>
  new PodiumError(`${path} ${evidence}. Upgrade Podium wherever it runs. Nothing was changed.`);
