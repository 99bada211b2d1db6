import { createHash } from "node:crypto";
import * as v from "valibot";
import { messageOf, PodiumError } from "../errors.js";
import { jsonByLine } from "../json-lines.js";

export interface StoredFile {
  readonly text: string;
  /** Git's id for this text, which tells a changed file from an unchanged one without reading it. */
  readonly id: string;
}

export function blobId(content: string | Uint8Array): string {
  return createHash("sha1")
    .update(`blob ${Buffer.byteLength(content)}\0`)
    .update(content)
    .digest("hex");
}

export const storedFile = (text: string): StoredFile => ({ text, id: blobId(text) });

export const jsonFile = (json: object): StoredFile => storedFile(jsonByLine(json));

export const checksum = (id: string): string => id.slice(0, 12);

/** Of JSON as Podium would have written it, so that whitespace makes no difference. */
export const checksumOf = (json: object): string => checksum(jsonFile(json).id);

/** A stored file cannot be trusted. The caller knows where the data lives, and so adds how to recover. */
export class DamagedFile extends PodiumError {
  constructor(
    readonly path: string,
    readonly problem: string,
  ) {
    super(`${path} ${problem}.`);
  }
}

export function parseJson(path: string, text: string): unknown {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    // The parser's message may quote the file, so only the position is passed on.
    const position = /position \d+/.exec(messageOf(error))?.[0];
    throw new DamagedFile(path, `is not valid JSON${position ? ` (at ${position})` : ""}`);
  }
}

export function validate<Output>(path: string, schema: v.GenericSchema<unknown, Output>, json: unknown): Output {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  const place = v.getDotPath(result.issues[0]);
  throw new DamagedFile(path, `does not hold what Podium wrote${place ? ` (at ${place})` : ""}`);
}
