// One atomic commit, guarded by the head that was read. It never forces, so any request here is safe to repeat.
import type { Changes } from "../../../storage/store.js";
import type { Client } from "../api/client.js";
import { createCommit, createTree, currentHead, FILES_PER_REQUEST, moveBranch, REQUEST_BYTES } from "./git-data.js";
import { type Branch, pathIn } from "./location.js";
import { explainRefusal, Refusal, soundsLikeRace, soundsLikeRule } from "./refusal.js";
import { couldNotAnswer, describeErrors } from "../api/replies.js";
import { TransientError } from "../api/retry-budget.js";

interface Head {
  readonly commit: string;
  readonly tree: string;
}

/** Includes the directory, so that two boards on one branch can tell their commits apart. */
export const messageFor = ({ directory }: Branch): string =>
  `chore(podium): update the leaderboard${directory && ` in ${directory}`} [skip ci]`;

const MUTATION =
  "mutation($input: CreateCommitOnBranchInput!) { createCommitOnBranch(input: $input) { commit { oid } } }";
const RESERVED_POINTS = 100;
/** A commit of up to this many files is retried unchanged, since its size is not why it failed. */
const FEW_FILES = 25;
const BASE64_GROWTH = 4 / 3;

const countFiles = ({ write, remove }: Changes) => write.size + remove.length;

const graphqlAttempts = (changes: Changes) => (countFiles(changes) <= FEW_FILES ? 2 : 1);

/** Returns false after a lost race. `head` is undefined if the branch does not exist yet. */
export async function commit(
  client: Client,
  branch: Branch,
  head: Head | undefined,
  changes: Changes,
): Promise<boolean> {
  try {
    // REST takes three requests or more, but it can send a commit in parts, and has a rate limit of its own.
    const triesGraphql = head && fitsOneRequest(changes) && client.points.left > RESERVED_POINTS;
    if (triesGraphql && (await commitByGraphql(client, branch, head, changes))) return true;
    const tree = await createTree(client, branch, head?.tree, changes, triesGraphql ? graphqlAttempts(changes) : 0);
    const parents = head ? [head.commit] : [];
    const created = await createCommit(client, branch, { message: messageFor(branch), tree, parents });
    await moveBranch(client, branch, created, { isNew: !head });
    return true;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if ((await currentHead(client, branch)) !== head?.commit || soundsLikeRace(error)) return false;
    throw explainRefusal(error, branch.name);
  }
}

function fitsOneRequest(changes: Changes): boolean {
  const bytes = [...changes.write.values()].reduce((sum, text) => sum + Buffer.byteLength(text), 0);
  return bytes * BASE64_GROWTH <= REQUEST_BYTES && countFiles(changes) <= FILES_PER_REQUEST;
}

/** Returns false if it failed, and there is still time to try REST. */
async function commitByGraphql(client: Client, branch: Branch, head: Head, changes: Changes): Promise<boolean> {
  for (let attempt = 1; attempt <= graphqlAttempts(changes); attempt += 1) {
    const result = await client.retries.once(() => mutate(client, branch, head, changes));
    if (!(result instanceof TransientError)) return true;
    if (client.retries.left <= 0) throw result;
  }
  return false;
}

async function mutate(client: Client, branch: Branch, head: Head, { write, remove }: Changes): Promise<object> {
  const input = {
    branch: { repositoryNameWithOwner: branch.repository, branchName: branch.name },
    expectedHeadOid: head.commit,
    message: { headline: messageFor(branch) },
    fileChanges: {
      additions: [...write].map(([path, text]) => ({
        path: pathIn(branch, path),
        contents: Buffer.from(text).toString("base64"),
      })),
      deletions: remove.map((path) => ({ path: pathIn(branch, path) })),
    },
  };
  const { data, errors } = await client.graphql<{ createCommitOnBranch: object | null }>(MUTATION, { input });
  if (data?.createCommitOnBranch) return data.createCommitOnBranch;
  const type = errors[0]?.type;
  const refusal = new Refusal(describeErrors(errors), type);
  const isTransient = type === undefined || /INTERNAL|UNAVAILABLE|TIMEOUT|RESOURCE_LIMITS/.test(type);
  throw isTransient && !soundsLikeRace(refusal) && !soundsLikeRule(refusal) ? couldNotAnswer(errors) : refusal;
}
