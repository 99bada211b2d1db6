// The Git Data routes.
import { checkWrite, Denial, type Repository, type World } from "./model.js";

interface Body {
  readonly content: string;
  readonly base_tree?: string;
  readonly tree: string | { path: string; content?: string; sha?: string | null }[];
  readonly parents: string[];
  readonly message: string;
  readonly ref: string;
  readonly sha: string;
  readonly force?: boolean;
}

const invalid = (message: string) => new Denial("UNPROCESSABLE", 422, message);

function found<Value>(value: Value | undefined): Value {
  if (value === undefined) throw new Denial("NOT_FOUND", 404, "Not Found");
  return value;
}

export function answerRest(world: World, token: string, method: string, path: string, body: unknown): object {
  const [, name = "", kind, rest = ""] = /^\/repos\/([^/]+\/[^/]+)\/git\/(\w+)\/?(.*)$/.exec(path) ?? [];
  const repository = found(world.repository(name));
  const { git } = repository;
  const branch = decodeURIComponent(rest.replace("heads/", ""));
  const given = body as Body;
  if (method !== "GET") checkWrite(token, repository);
  switch (`${method} ${kind ?? ""}`) {
    case "GET blobs":
      return { encoding: "base64", content: found(git.blobs.get(rest)).toString("base64") };
    case "GET ref":
      return { object: { sha: found(git.branches.get(branch)).id } };
    case "POST blobs":
      return { sha: git.addBlob(given.content) };
    case "POST trees":
      return { sha: addTree(repository, given) };
    case "POST commits":
      return { sha: git.addCommit(given.tree as string, given.parents[0], given.message).id };
    case "POST refs":
      return moveBranch(repository, token, given.ref.replace("refs/heads/", ""), given, true);
    case "PATCH refs":
      return moveBranch(repository, token, branch, given, false);
    default:
      throw new Error(`The fake has no route for ${method} ${path}.`);
  }
}

function addTree({ git }: Repository, { base_tree: base, tree }: Body): string {
  const entries = Array.isArray(tree) ? tree : [];
  const edits = entries.map(
    ({ path, content, sha = null }) => [path, content === undefined ? sha : git.addBlob(content)] as const,
  );
  if (edits.length === 0 || edits.some(([path, blob]) => blob === null && !git.trees.get(base ?? "")?.has(path))) {
    throw invalid("Invalid tree info");
  }
  return git.addTree(base, edits);
}

function moveBranch(
  repository: Repository,
  token: string,
  branch: string,
  { sha, force }: Body,
  isNew: boolean,
): object {
  const { git } = repository;
  const head = git.branches.get(branch);
  const commit = found(git.commits.get(sha));
  if (force) throw new Error("Podium must never force a branch.");
  checkWrite(token, repository, branch);
  if (isNew === (head !== undefined)) throw invalid(isNew ? "Reference already exists" : "Reference does not exist");
  if (head && !git.log(commit).includes(head)) throw invalid("Update is not a fast forward");
  git.branches.set(branch, commit);
  return { object: { sha } };
}
