// One atomic commit, guarded by the head that was read. It never forces, so any request here is safe to repeat.
import { type Client, describeErrors, glitchFrom } from "./client.js";
import { Glitch, inShrinkingBatches } from "./retry-budget.js";
import type { Changes } from "../ports.js";
import { explained, Refusal, soundsLikeRace, soundsLikeRule } from "./refusal.js";

export interface Branch {
  /** `OWNER/NAME`. */
  readonly repository: string;
  readonly name: string;
  /** Empty for the branch's root. */
  readonly directory: string;
}

interface Head {
  readonly commit: string;
  readonly tree: string;
}

const MESSAGE = "chore(podium): update the leaderboard [skip ci]";
/** Larger requests, or ones with more files, are known to time out. */
const REQUEST_BYTES = 1_950_000;
const FILES_PER_REQUEST = 400;
const RESERVED_POINTS = 100;

const MUTATION =
  "mutation($input: CreateCommitOnBranchInput!) { createCommitOnBranch(input: $input) { commit { oid } } }";

export const pathIn = ({ directory }: Branch, path: string): string => [directory, path].filter(Boolean).join("/");
const refPath = ({ name }: Branch) => `heads/${name.split("/").map(encodeURIComponent).join("/")}`;

/** Returns false after a lost race. `head` is undefined for a branch that is still to be made. */
export async function commit(
  client: Client,
  branch: Branch,
  head: Head | undefined,
  changes: Changes,
): Promise<boolean> {
  const bytes = [...changes.write].reduce(
    (sum, [path, text]) => sum + path.length + 40 + (Buffer.byteLength(text) * 4) / 3,
    0,
  );
  const isSmall = bytes <= REQUEST_BYTES && changes.write.size + changes.remove.length <= FILES_PER_REQUEST;
  try {
    // REST takes three requests or more, but has a rate limit of its own.
    if (head && isSmall && client.points.left > RESERVED_POINTS) await commitByGraphql(client, branch, head, changes);
    else await commitByRest(client, branch, head, changes);
    client.access.patience.refill();
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if ((await currentHead(client, branch)) !== head?.commit || soundsLikeRace(error)) return false;
    throw explained(error, branch.name);
  }
}

async function commitByGraphql(client: Client, branch: Branch, head: Head, { write, remove }: Changes): Promise<void> {
  const input = {
    branch: { repositoryNameWithOwner: branch.repository, branchName: branch.name },
    expectedHeadOid: head.commit,
    message: { headline: MESSAGE },
    fileChanges: {
      additions: [...write].map(([path, text]) => ({
        path: pathIn(branch, path),
        contents: Buffer.from(text).toString("base64"),
      })),
      deletions: remove.map((path) => ({ path: pathIn(branch, path) })),
    },
  };
  await client.access.patience.persist(async () => {
    const { data, errors } = await client.graphql<{ createCommitOnBranch: object | null }>(MUTATION, { input });
    if (data?.createCommitOnBranch) return;
    const refusal = new Refusal(describeErrors(errors), errors[0]?.type);
    const isPassing =
      refusal.kind === undefined || /INTERNAL|UNAVAILABLE|TIMEOUT|RESOURCE_LIMITS/.test(String(refusal.kind));
    throw isPassing && !soundsLikeRace(refusal) && !soundsLikeRule(refusal) ? glitchFrom(errors) : refusal;
  });
}

async function commitByRest(
  client: Client,
  branch: Branch,
  head: Head | undefined,
  { write, remove }: Changes,
): Promise<void> {
  const { patience } = client.access;
  const send = (method: string, path: string, body: object) =>
    patience.persist(() => post(client, branch, method, path, body));
  const entry = (path: string, value: object) => ({
    path: pathIn(branch, path),
    mode: "100644",
    type: "blob",
    ...value,
  });
  const sizeOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value)) + 1;
  const entries = remove.map((path) => entry(path, { sha: null }));
  for (const [path, content] of write) {
    const fitsInTree = sizeOf(content) < REQUEST_BYTES;
    entries.push(
      entry(path, fitsInTree ? { content } : { sha: await send("POST", "blobs", { content, encoding: "utf-8" }) }),
    );
  }
  const weigh = (each: object) => Math.max(sizeOf(each), REQUEST_BYTES / FILES_PER_REQUEST);
  let tree = head?.tree;
  await inShrinkingBatches(patience, entries, REQUEST_BYTES, weigh, async (part) => {
    tree = await post(client, branch, "POST", "trees", { base_tree: tree, tree: part });
  });
  // Naming no author is what makes GitHub sign the commit.
  const sha = await send("POST", "commits", { message: MESSAGE, tree, parents: head ? [head.commit] : [] });
  if (head) await send("PATCH", `refs/${refPath(branch)}`, { sha, force: false });
  else await send("POST", "refs", { ref: `refs/heads/${branch.name}`, sha });
}

/** Returns the id of what was made or moved. */
async function post(
  client: Client,
  { repository }: Branch,
  method: string,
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
  const isPassing = status < 400 || (status === 422 && !path.startsWith("refs") && !soundsLikeRule(refusal));
  throw isPassing ? glitchFrom([body]) : refusal;
}

function currentHead(client: Client, branch: Branch): Promise<string | undefined> {
  return client.access.patience.persist(async () => {
    const { status, body } = await client.rest<{ object: { sha: string } }>(
      "GET",
      `repos/${branch.repository}/git/ref/${refPath(branch)}`,
    );
    if (status < 400 && !body.object) throw new Glitch("GitHub's answer about the branch was incomplete.");
    return body.object?.sha;
  });
}
