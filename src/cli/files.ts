// Files that the user names on the command line.
import { createReadStream, existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { CONFIG_PATHS, type ConfigFile } from "../config/config.js";
import { MOST_CSV_BYTES, tooLarge } from "../support/csv-file.js";
import { messageOf, PodiumError } from "../support/errors.js";
import { mapWebhook } from "../adapters/github/webhooks.js";
import type { Sheet, SheetFile } from "../credits/outside/entry.js";
import type { PullEvent } from "../sync/source.js";
import { decodeText } from "../support/text-file.js";
import { outputOf } from "./github.js";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "it may not be read",
};

function cannotRead(path: string, error: unknown): PodiumError {
  const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error);
  return new PodiumError(`Cannot read ${path}: ${cause}. Check the path.`);
}

function readBytes(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw cannotRead(path, error);
  }
}

export const localConfigPath = (): string | undefined => CONFIG_PATHS.find((path) => existsSync(path));

export function configAt(path: string | undefined): ConfigFile | undefined {
  if (path === undefined) return undefined;
  const bytes = readBytes(path);
  const beside = (other: string) => {
    const place = join(rootOf(path), other);
    return Promise.resolve(existsSync(place) ? configAt(place) : undefined);
  };
  return { path, size: bytes.length, read: () => Promise.resolve(bytes), beside };
}

/** The root of the repository that holds a config. Outside one, it is the folder that holds the config, or its .github. */
function rootOf(config: string): string {
  const folder = dirname(resolve(config));
  if (basename(folder) === ".github") return dirname(folder);
  return outputOf("git", "-C", folder, "rev-parse", "--show-toplevel") ?? folder;
}

/** `-` is standard input. A file is known by its path from `dir`, which stays the same wherever the command is run. */
export async function sheetAt(path: string, dir: string, mode: SheetFile["mode"]): Promise<Sheet> {
  const name = path === "-" ? "Standard input" : path;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (path === "-" ? process.stdin : createReadStream(path)) as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > MOST_CSV_BYTES) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw cannotRead(name, error);
  }
  if (size > MOST_CSV_BYTES) throw tooLarge(name);
  const file = path === "-" ? path : relative(dir, path).replaceAll(sep, "/");
  return { name, text: decodeText(Buffer.concat(chunks)), origin: { file, mode } };
}

/** A file holds one payload, or a list of them. */
export function eventsIn(path: string): PullEvent[] {
  const payloads = [parsed(path, decodeText(readBytes(path)))].flat();
  return payloads.map((payload) => {
    const event = mapWebhook(payload, path);
    if (event) return event;
    throw new PodiumError(
      `${path} holds no pull request or issue. Give the payload of a pull_request, pull_request_review, issues or issue_comment event.`,
    );
  });
}

function parsed(path: string, text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new PodiumError(
      `${path} is not valid JSON (${messageOf(error).replace(/\s+/g, " ")}). Save the whole payload again.`,
    );
  }
}
