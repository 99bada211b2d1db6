// Reading one stored file, and telling whether it is as Podium wrote it.
import { sha1 } from "@noble/hashes/legacy.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { messageOf, PodiumError } from "../errors.js";
import { jsonByLine } from "../json-lines.js";

/** Each file's text, by its path. */
export type Files = ReadonlyMap<string, string>;

export const NOT_AS_WRITTEN = "does not hold what Podium wrote";

const utf8 = new TextEncoder();

export const integer = v.pipe(v.number(), v.safeInteger());

const LAST_TIME = Date.UTC(9999, 0) / 1000;
/** Seconds since 1970, within the years that a date can be written for. */
export const time = v.pipe(integer, v.minValue(0), v.maxValue(LAST_TIME));

/** Git's id for a file, which tells a changed one from an unchanged one without reading it. */
export function blobId(content: string | Uint8Array): string {
  const bytes = typeof content === "string" ? utf8.encode(content) : content;
  const header = utf8.encode(`blob ${bytes.length}\0`);
  return bytesToHex(sha1.create().update(header).update(bytes).digest());
}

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

/** `sign` is what gave the newer version away. */
export const newerData = (path: string, sign: string): PodiumError =>
  new PodiumError(`${path} ${sign}. Upgrade Podium wherever it runs. Nothing was changed.`);
