// Just enough of git: a tree is a flat list of files, and folders are worked out from their paths.
import { createHash, randomBytes } from "node:crypto";

export type Files = ReadonlyMap<string, string>;

export interface Commit {
  readonly id: string;
  readonly tree: string;
  readonly parent: string | undefined;
  readonly message: string;
}

const newId = () => randomBytes(20).toString("hex");

export class Git {
  readonly blobs = new Map<string, Buffer>();
  readonly trees = new Map<string, Files>();
  readonly commits = new Map<string, Commit>();
  readonly branches = new Map<string, Commit>();

  addBlob(content: string | Buffer): string {
    const bytes = Buffer.from(content);
    const id = createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");
    this.blobs.set(id, bytes);
    return id;
  }

  /** A null blob id deletes the path. */
  addTree(base: string | undefined, edits: Iterable<readonly [string, string | null]>): string {
    const files = new Map(this.trees.get(base ?? ""));
    for (const [path, blob] of edits) {
      if (blob === null) files.delete(path);
      else files.set(path, blob);
    }
    const id = newId();
    this.trees.set(id, files);
    return id;
  }

  addCommit(tree: string, parent: string | undefined, message: string): Commit {
    const commit = { id: newId(), tree, parent, message };
    this.commits.set(commit.id, commit);
    return commit;
  }

  /** Commits to a branch. A null deletes the path. */
  push(branch: string, contents: Record<string, string | Buffer | null>, message = "Edit by hand"): Commit {
    const head = this.branches.get(branch);
    const edits = Object.entries(contents).map(
      ([path, text]) => [path, text === null ? null : this.addBlob(text)] as const,
    );
    const commit = this.addCommit(this.addTree(head?.tree, edits), head?.id, message);
    this.branches.set(branch, commit);
    return commit;
  }

  filesOf(commit: Commit | undefined): Files {
    return this.trees.get(commit?.tree ?? "") ?? new Map();
  }

  /** The text of every file on a branch. */
  checkout(branch: string): Record<string, string> {
    const files = [...this.filesOf(this.branches.get(branch))].sort(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(files.map(([path, blob]) => [path, String(this.blobs.get(blob))]));
  }

  /** Newest first. */
  log(from: Commit | undefined): Commit[] {
    const commits: Commit[] = [];
    for (let commit = from; commit; commit = this.commits.get(commit.parent ?? "")) commits.push(commit);
    return commits;
  }
}
