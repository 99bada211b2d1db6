// Reading files by their blob ids: several at once through GraphQL, or one exactly through REST.
import { blobId } from "../../../support/blob-id.js";
import { PodiumError } from "../../../support/errors.js";
import { policyAdvice } from "../api/advice.js";
import type { Client } from "../api/client.js";
import { literal, queryField, repositoryField, wholeData } from "../api/queries.js";
import { describeErrors } from "../api/replies.js";
import { inShrinkingBatches, TransientError } from "../api/retry-budget.js";

export const TEXT = "... on Blob { text }";
/** Small, since files are read this way only after a larger request has failed. */
const BYTES_PER_QUERY = 250_000;

export interface StoredBlob {
  /** From the branch's root. */
  readonly path: string;
  readonly oid: string;
  readonly size: number;
}

/** Whether GraphQL's text is the whole file. It cuts a large one short, and garbles one that is not UTF-8. */
export const isWholeText = (text: string | null | undefined, id: string): text is string =>
  typeof text === "string" && blobId(text) === id;

/** A file's exact bytes, whatever its size. */
export function readBlob(client: Client, repository: string, id: string): Promise<Buffer> {
  return client.retries.retry(async () => {
    const { status, body } = await client.rest<{ content: string }>("GET", `repos/${repository}/git/blobs/${id}`);
    const reason = describeErrors([body]);
    if (status === 403)
      throw new PodiumError(
        `Cannot read a file of ${repository} (${reason}). ${policyAdvice(reason) ?? "Check the token."}`,
      );
    const bytes = Buffer.from(body.content ?? "", "base64");
    if (blobId(bytes) !== id) throw new TransientError(`GitHub did not return a whole file (${status}).`);
    return bytes;
  });
}

/** The text of every one of `blobs`, by id. */
export async function readInParts(
  client: Client,
  repository: string,
  blobs: readonly StoredBlob[],
): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  const batching = { limit: BYTES_PER_QUERY, weigh: ({ size }: StoredBlob) => size };
  await inShrinkingBatches(client.retries, blobs, batching, async (batch, limit) => {
    if (batch.some(({ size }) => size > limit)) return;
    for (const [id, text] of await queryTexts(client, repository, batch)) texts.set(id, text);
  });
  // What is left was too large for a query, or did not come whole.
  for (const { oid } of blobs) if (!texts.has(oid)) texts.set(oid, String(await readBlob(client, repository, oid)));
  return texts;
}

async function queryTexts(client: Client, repository: string, blobs: readonly StoredBlob[]) {
  const fields = blobs.map(({ oid }, index) => `blob${index}: object(oid: ${literal(oid)}) { ${TEXT} }`);
  const answer = await queryField<Record<string, { text?: string | null } | null>>(
    client,
    repositoryField(repository, fields.join(" ")),
  );
  const found = wholeData(client, repository, answer);
  return blobs.flatMap(({ oid }, index) => {
    const text = found[`blob${index}`]?.text;
    return isWholeText(text, oid) ? [[oid, text] as const] : [];
  });
}
