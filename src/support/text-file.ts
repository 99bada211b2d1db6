import { isUtf8 } from "node:buffer";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** The text of a file in UTF-8, UTF-16 or Windows-1252. A byte order mark overrules the encoding that is named here. */
export const decodeText = (bytes: Uint8Array): string =>
  legacyHookDecode(bytes, isUtf8(bytes) ? "utf-8" : "windows-1252");
