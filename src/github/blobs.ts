// Reading files: many at once through GraphQL, or one exactly through REST.
import { batches } from "../batches.js";
import { PodiumError } from "../errors.js";
import { blobId } from "../format/stored-file.js";
import { type Client, describeErrors } from "./client.js";
import { Glitch, inShrinkingBatches } from "./retry-budget.js";
import { literal, Queries, repositoryField } from "./queries.js";

export const TEXT = "... on Blob { text }";
/** GitHub ends a query after 10 s. */
const BYTES_PER_QUERY = 4_500_000;
const QUERIES_AT_ONCE = 4;
/** GraphQL cuts a file's text here. */
const LONGEST_TEXT = 512_000;

interface Blob {
  readonly oid: string;
  readonly size?: number;
}

type Texts = Map<string, string | null | undefined>;

const sizeOf = ({ size = 0 }: Blob) => size;

/** Whether GraphQL's text is the whole file. It cuts a large one short, and garbles one that is not UTF-8. */
export const isWholeText = (text: string | null | undefined, id: string): text is string =>
  typeof text === "string" && blobId(text) === id;

/** A file's exact bytes, whatever its size. */
export function readBlob(client: Client, repository: string, id: string): Promise<Buffer> {
  return client.access.patience.persist(async () => {
    const { status, body } = await client.rest<{ content: string }>("GET", `repos/${repository}/git/blobs/${id}`);
    if (status === 403)
      throw new PodiumError(`Cannot read a file of ${repository} (${describeErrors([body])}). Check the token.`);
    const bytes = Buffer.from(body.content ?? "", "base64");
    if (blobId(bytes) !== id) throw new Glitch(`GitHub did not return a whole file (${status}).`);
    return bytes;
  });
}

/** By blob id. Files too long for GraphQL are left out. */
export async function readTexts(client: Client, repository: string, blobs: readonly Blob[]): Promise<Texts> {
  const texts: Texts = new Map();
  const shares = batches(
    blobs.filter((blob) => sizeOf(blob) <= LONGEST_TEXT),
    BYTES_PER_QUERY,
    sizeOf,
  );
  for (const round of batches(shares, QUERIES_AT_ONCE)) {
    // Each has a `Queries` of its own, or they would be joined into one query again.
    await Promise.all(round.map((share) => readShare(new Queries(client), repository, share, texts)));
  }
  return texts;
}

function readShare(queries: Queries, repository: string, share: readonly Blob[], texts: Texts): Promise<void> {
  return inShrinkingBatches(queries.patience, share, BYTES_PER_QUERY, sizeOf, async (batch) => {
    const fields = batch.map(({ oid }, index) => `blob${index}: object(oid: ${literal(oid)}) { ${TEXT} }`);
    const answer = await queries.ask<Record<string, { text?: string | null } | null>>(
      repositoryField(repository, fields.join(" ")),
    );
    const found = queries.whole(repository, answer);
    batch.forEach(({ oid }, index) => texts.set(oid, found[`blob${index}`]?.text));
  });
}
