import { createHash } from "node:crypto";

/** Git's id for a file, which tells a changed one from an unchanged one without reading it. */
export const blobId = (content: string | Uint8Array): string =>
  createHash("sha1")
    .update(`blob ${Buffer.byteLength(content)}\0`)
    .update(content)
    .digest("hex");
