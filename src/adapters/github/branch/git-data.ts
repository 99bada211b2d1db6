// The REST routes that build a commit piece by piece. Nothing shows on the branch until it is moved.
import type { Changes } from "../../../storage/store.js";
import type { Client } from "../api/client.js";
import { type Branch, pathIn } from "./location.js";
import { BRANCH_BLOCKED, explainRefusal, givesNoReason, Refusal, soundsLikeRule } from "./refusal.js";
import { couldNotAnswer, describeErrors } from "../api/replies.js";
import { inShrinkingBatches, lighter, TransientError } from "../api/retry-budget.js";

/** Larger writes, or ones with more files, are known to time out. */
export const REQUEST_BYTES = 1_900_000;
export const FILES_PER_REQUEST = 150;
const PAUSES_AFTER_REFUSAL = [1000, 2000, 4000];

/** Without content, the file is deleted. */
type Edit = readonly [path: string, content?: string];

const bytesOf = ([, content = ""]: Edit) => Buffer.byteLength(JSON.stringify(content));
/** Every file has a minimum weight, so that one limit caps both the bytes and the number of files. */
const weigh = (edit: Edit) => Math.max(bytesOf(edit), Math.floor(REQUEST_BYTES / FILES_PER_REQUEST));

const refPath = ({ name }: Branch) => `heads/${name.split("/").map(encodeURIComponent).join("/")}`;

/** `failures` counts the failed attempts to send these changes through GraphQL. Each makes the first batch smaller. */
export async function createTree(
  client: Client,
  branch: Branch,
  base: string | undefined,
  { write, remove }: Changes,
  failures: number,
): Promise<string | undefined> {
  const edits: Edit[] = [...remove.map((path) => [path] as const), ...write];
  const weight = edits.reduce((sum, edit) => sum + weigh(edit), 0);
  const limit = Math.min(weight, REQUEST_BYTES);
  const batching = { limit, firstLimit: lighter(limit, failures), weigh };
  let tree = base;
  await inShrinkingBatches(client.retries, edits, batching, async (batch, batchLimit) => {
    const entries: object[] = [];
    for (const edit of batch) entries.push(await treeEntry(client, branch, edit, batchLimit));
    tree = await writeGitData(client, branch, "POST", "trees", { base_tree: tree, tree: entries });
  });
  return tree;
}

/** A file over the limit is uploaded first, as a blob, which GitHub takes at a far greater size. */
async function treeEntry(client: Client, branch: Branch, edit: Edit, limit: number): Promise<object> {
  const [path, content] = edit;
  const entry = { path: pathIn(branch, path), mode: "100644", type: "blob" };
  if (content === undefined) return { ...entry, sha: null };
  if (bytesOf(edit) <= limit) return { ...entry, content };
  return { ...entry, sha: await writeGitData(client, branch, "POST", "blobs", { content, encoding: "utf-8" }) };
}

/** GitHub signs the commit only if it names no author. */
export function createCommit(
  client: Client,
  branch: Branch,
  commit: { message: string; tree: string | undefined; parents: string[] },
): Promise<string> {
  return client.retries.retry(() => writeGitData(client, branch, "POST", "commits", commit));
}

/** GitHub sometimes refuses to move a branch without giving a reason, so such a refusal is retried. */
export async function moveBranch(
  client: Client,
  branch: Branch,
  sha: string,
  { isNew }: { isNew: boolean },
): Promise<void> {
  const move = () =>
    isNew
      ? writeGitData(client, branch, "POST", "refs", { ref: `refs/heads/${branch.name}`, sha })
      : writeGitData(client, branch, "PATCH", `refs/${refPath(branch)}`, { sha, force: false });
  for (let refusals = 0; ; refusals += 1) {
    try {
      await client.retries.retry(move);
      return;
    } catch (error) {
      if (!(error instanceof Refusal && givesNoReason(error))) throw error;
      const pause = PAUSES_AFTER_REFUSAL[refusals];
      if (pause === undefined) throw new Refusal(error.message, BRANCH_BLOCKED);
      await client.retries.clock.sleep(pause);
    }
  }
}

/** Undefined if there is no such branch. */
export function currentHead(client: Client, branch: Branch): Promise<string | undefined> {
  return client.retries.retry(async () => {
    const { status, body } = await client.rest<{ object: { sha: string } }>(
      "GET",
      `repos/${branch.repository}/git/ref/${refPath(branch)}`,
    );
    if (status === 403) throw explainRefusal(new Refusal(describeErrors([body]), status), branch.name);
    if (status < 400 && !body.object) throw new TransientError("GitHub's answer about the branch was incomplete.");
    return body.object?.sha;
  });
}

/** Returns the id of what was made or moved. */
async function writeGitData(
  client: Client,
  { repository }: Branch,
  method: "POST" | "PATCH",
  path: string,
  request: object,
): Promise<string> {
  const { status, body } = await client.rest<{ sha: string; object: { sha: string } }>(
    method,
    `repos/${repository}/git/${path}`,
    request,
  );
  const sha = body.sha ?? body.object?.sha;
  if (status < 400 && sha !== undefined) return sha;
  const refusal = new Refusal(describeErrors([body]), status);
  // A tree that takes GitHub too long is refused with a 422.
  const isTransient = status < 400 || (status === 422 && !path.startsWith("refs") && !soundsLikeRule(refusal));
  throw isTransient ? couldNotAnswer([body]) : refusal;
}
