import { hash } from "node:crypto";

/** Git's id for a file, which tells a changed one from an unchanged one without reading it. */
export function blobId(content: string | Uint8Array): string {
  const header = `blob ${Buffer.byteLength(content)}\0`;
  return hash("sha1", typeof content === "string" ? header + content : Buffer.concat([Buffer.from(header), content]));
}
