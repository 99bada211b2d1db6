// Names that are safe for a file on every system.
import { hashOf, loginKey } from "./logins.js";

export const FILE_LOGIN = /^[a-z0-9_][a-z0-9_-]*$/;
/** Windows keeps these for devices, whatever the extension. */
export const RESERVED_FILE_NAME = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** Longer than any login, and short enough for any file system. */
const LONGEST_NAME = 100;
const LONGEST_STEM = 40;
const MADE_UP = /--[0-9a-f]{12}$/;

/** The login in lower case. Any other name gets its plain letters, and a hash that tells it from similar names. */
export function fileNameOf({ id, login }: { readonly id: number | null; readonly login: string }): string {
  const name = loginKey(login);
  // An account's path is known in advance and may be linked, so it stays even if Windows reserves it.
  const isSafe =
    FILE_LOGIN.test(name) && name.length <= LONGEST_NAME && (id !== null || !RESERVED_FILE_NAME.test(name));
  if (isSafe) return name;
  const words = name
    .normalize("NFKD")
    .replace(/\p{Mark}/gu, "")
    .match(/[a-z0-9]+/g) ?? ["player"];
  return `${words.join("-").slice(0, LONGEST_STEM)}--${hashOf(name).slice(0, 12)}`;
}

/** Whether `fileNameOf` made this name up, in which case the login cannot be read from it. */
export const isMadeUp = (fileName: string): boolean => MADE_UP.test(fileName);
