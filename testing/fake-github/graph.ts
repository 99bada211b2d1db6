// The objects that queries are answered from.
import type { Commit, Files, Git } from "./git.js";
import { issueNode } from "./issues.js";
import { checkWrite, Denial, iso, type Issue, type Pull, type Repository, timeBy, type World } from "./model.js";
import { byPosition, page, type Paging } from "./paging.js";
import { actor, postWithId, pullNode } from "./pull-node.js";

const LONGEST_TEXT = 512_000;

export interface Asker {
  readonly world: World;
  readonly token: string;
  /** Called for each pull request whose reviews are read. It may throw. */
  readonly onReviews: (pull: Pull) => void;
  /** Called for each field that is read, with the pull request if the field is its own. It may throw. */
  readonly onField: ((field: string, pull: Pull | undefined) => void) | undefined;
}

const notFound = (what: string) => new Denial("NOT_FOUND", 404, `Could not resolve to ${what}.`);

type Ordered = Paging & { orderBy: { field: string; direction: string } };

/** `items` are newest first. A cursor holds a time and a number, so it keeps its place while the list changes. */
function newestFirst<Item extends Pull | Issue>(
  items: readonly Item[],
  { first, after, orderBy }: Ordered,
  node: (item: Item) => object,
) {
  if (orderBy.direction !== "DESC") throw new Error("The fake lists newest first only.");
  if (after && !/^\d+:\d+$/.test(after))
    throw new Denial("INVALID_CURSOR_ARGUMENTS", 422, `${after} is not a valid cursor.`);
  const timeOf = timeBy(orderBy.field);
  const [time = Infinity, number = 0] = after?.split(":").map(Number) ?? [];
  const start = items.findIndex((item) => (timeOf(item) - time || item.number - number) < 0);
  return page(items, start < 0 ? items.length : start, first, (item) => `${timeOf(item)}:${item.number}`, node);
}

const forbidden = () => new Denial("FORBIDDEN", 403, "Resource not accessible by integration");

function pullList(repository: Repository, options: Ordered, { token, onReviews }: Asker) {
  if (token.startsWith("contents")) throw forbidden();
  return newestFirst(repository.list(options.orderBy.field), options, (pull) => pullNode(repository, pull, onReviews));
}

function issueList({ issues }: Repository, options: Ordered, { token }: Asker) {
  if (token.includes("no-issues")) throw forbidden();
  const timeOf = timeBy(options.orderBy.field);
  return newestFirst(
    [...issues.values()].sort((a, b) => timeOf(b) - timeOf(a) || b.number - a.number),
    options,
    issueNode,
  );
}

function blobNode(git: Git, oid: string) {
  const bytes = git.blobs.get(oid);
  const text = () => (bytes?.includes(0) ? null : bytes?.toString("utf8", 0, LONGEST_TEXT));
  return bytes && { __typename: "Blob", oid, byteSize: bytes.length, text };
}

function objectAt(git: Git, files: Files, path: string): object | undefined {
  const blob = files.get(path);
  if (blob !== undefined) return blobNode(git, blob);
  const prefix = path && `${path}/`;
  const inside = [...files.keys()].filter((each) => each.startsWith(prefix));
  const entries = [...new Set(inside.map((each) => each.slice(prefix.length).split("/")[0] ?? ""))].map((name) => {
    const oid = files.get(prefix + name);
    const object = () => objectAt(git, files, prefix + name);
    return {
      name,
      oid: oid ?? "0".repeat(40),
      type: oid ? "blob" : "tree",
      size: git.blobs.get(oid ?? "")?.length ?? 0,
      object,
    };
  });
  return inside.length > 0 ? { __typename: "Tree", entries } : undefined;
}

function commitNode(git: Git, commit: Commit) {
  const files = git.filesOf(commit);
  const file = ({ path }: { path: string }) => {
    const object = objectAt(git, files, path);
    return object ? { object } : notFound(`a file at '${path}'`);
  };
  return {
    __typename: "Commit",
    oid: commit.id,
    message: commit.message,
    tree: () => ({ entries: [], ...objectAt(git, files, ""), oid: commit.tree }),
    file,
  };
}

function repositoryNode(repository: Repository, asker: Asker) {
  if (repository.refusal) return new Denial("FORBIDDEN", 403, repository.refusal);
  const { git } = repository;
  return {
    databaseId: repository.id,
    nameWithOwner: repository.name,
    isPrivate: repository.isPrivate,
    isArchived: repository.isArchived,
    assignableUsers: (paging: Paging) => {
      const people = asker.world.accounts.filter((each) => each.type === "User" && !repository.outsiders.has(each));
      return byPosition(people, paging, ({ id, isBusy }) => ({
        databaseId: id,
        status: isBusy ? { indicatesLimitedAvailability: true, expiresAt: null } : null,
      }));
    },
    issues: (options: Ordered) => issueList(repository, options, asker),
    issue: ({ number }: { number: number }) => {
      const issue = repository.issues.get(number);
      return issue ? issueNode(issue) : notFound(`an Issue with the number of ${number}`);
    },
    pullRequests: (options: Ordered) => pullList(repository, options, asker),
    pullRequest: ({ number }: { number: number }) => {
      const pull = repository.pulls.get(number);
      return pull && !pull.isHidden
        ? pullNode(repository, pull, asker.onReviews)
        : notFound(`a PullRequest with the number of ${number}`);
    },
    ref: ({ qualifiedName }: { qualifiedName: string }) => {
      const tagged = repository.tags.get(qualifiedName.replace("refs/tags/", ""));
      if (tagged)
        return { target: { __typename: "Tag", target: { __typename: "Commit", committedDate: iso(tagged) } } };
      const head = git.branches.get(qualifiedName.replace("refs/heads/", ""));
      return head && { target: commitNode(git, head) };
    },
    object: ({ oid, expression = "" }: { oid?: string; expression?: string }) => {
      const commit = git.commits.get(oid ?? "");
      if (oid) return commit ? commitNode(git, commit) : blobNode(git, oid);
      if (!expression.startsWith("HEAD:")) throw new Error("The fake resolves only HEAD:PATH.");
      return objectAt(git, git.filesOf(git.branches.get(repository.defaultBranch)), expression.slice("HEAD:".length));
    },
  };
}

interface CommitInput {
  readonly branch: { readonly repositoryNameWithOwner: string; readonly branchName: string };
  readonly expectedHeadOid: string;
  readonly message: { readonly headline: string };
  readonly fileChanges: {
    readonly additions: { path: string; contents: string }[];
    readonly deletions: { path: string }[];
  };
}

function createCommit({ branch, expectedHeadOid, message, fileChanges }: CommitInput, { world, token }: Asker) {
  const repository = world.repository(branch.repositoryNameWithOwner);
  if (!repository) return notFound("a Repository");
  checkWrite(token, repository, branch.branchName);
  const head = repository.git.branches.get(branch.branchName);
  if (!head) return notFound("a Ref");
  if (head.id !== expectedHeadOid)
    return new Denial("STALE_DATA", 409, `Expected branch to point to "${expectedHeadOid}" but it did not.`);
  const { additions, deletions } = fileChanges;
  if (deletions.some(({ path }) => !repository.git.filesOf(head).has(path))) return notFound("a path to delete");
  const contents = Object.fromEntries<Buffer | null>([
    ...additions.map(({ path, contents }) => [path, Buffer.from(contents, "base64")] as const),
    ...deletions.map(({ path }) => [path, null] as const),
  ]);
  return { commit: { oid: repository.git.push(branch.branchName, contents, message.headline).id } };
}

export function rootFor(asker: Asker): object {
  const { world } = asker;
  return {
    repository: ({ owner, name }: { owner: string; name: string }) => {
      const repository = world.repository(`${owner}/${name}`);
      return repository ? repositoryNode(repository, asker) : notFound(`a Repository with the name '${owner}/${name}'`);
    },
    repositoryOwner: ({ login }: { login: string }) => {
      const owned = world.repositories.filter(
        ({ name, isHidden }) => !isHidden && name.toLowerCase().startsWith(`${login.toLowerCase()}/`),
      );
      const repositories = (paging: Paging) => byPosition(owned, paging, (each) => repositoryNode(each, asker));
      return owned.length > 0 ? { __typename: "Organization", repositories } : null;
    },
    organization: ({ login }: { login: string }) => ({
      team: ({ slug }: { slug: string }) => {
        if (!asker.token.includes("members")) return forbidden();
        const members = world.teams.get(`${login}/${slug}`);
        return members
          ? { members: (paging: Paging) => byPosition(members, paging, ({ id }) => ({ databaseId: id })) }
          : null;
      },
    }),
    user: ({ login }: { login: string }) => {
      const account = world.accounts.find(
        (each) => each.login.toLowerCase() === login.toLowerCase() && !each.isDeleted,
      );
      return account ? actor(account) : notFound(`a User with the login of '${login}'`);
    },
    node: ({ id }: { id: string }) => postWithId(world, id) ?? notFound(`a node with the global id of '${id}'`),
    nodes: ({ ids }: { ids: string[] }) => {
      if (ids.length > 100) throw new Error("GitHub takes at most 100 node ids in a field.");
      return ids.map((id) => postWithId(world, id) ?? notFound(`a node with the global id of '${id}'`));
    },
    createCommitOnBranch: ({ input }: { input: CommitInput }) => createCommit(input, asker),
  };
}
