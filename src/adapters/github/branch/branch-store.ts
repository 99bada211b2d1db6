// The data branch, read through the API. Every file of a snapshot is read at one commit.
import { sumBy } from "es-toolkit";
import { PodiumError } from "../../../support/errors.js";
import { FOLDERS, PLAYER_FOLDERS, SMALL_LEDGER_FOLDER } from "../../../storage/paths.js";
import type { Files } from "../../../storage/stored-file.js";
import type { Snapshot, Store } from "../../../storage/store.js";
import { readArchive } from "./archive.js";
import { isWholeText, readInParts, TEXT } from "./blobs.js";
import type { Answer, Client } from "../api/client.js";
import { commit, messageFor } from "./commit.js";
import { type Branch, pathIn } from "./location.js";
import { ask, literal, type Question, repositoryField, wholeData } from "../api/queries.js";
import { type GraphqlError, isNotFound } from "../api/replies.js";
import { TransientError } from "../api/retry-budget.js";

/** The text of these folders' files comes with the listing, in the run's first request. */
const EAGER_FOLDERS = ["ledger", SMALL_LEDGER_FOLDER];
const FIRST_FOLDERS = FOLDERS.filter((folder) => !PLAYER_FOLDERS.includes(folder));
/** Above this, the archive takes fewer requests than queries would. */
const ARCHIVE_BYTES = 500_000;

interface TreeEntry {
  readonly name: string;
  readonly oid: string;
  readonly type?: string;
  readonly size?: number;
  readonly object?: { readonly text?: string | null } | null;
}

interface TreeNode {
  readonly oid?: string;
  readonly entries?: readonly TreeEntry[];
}

type CommitNode = { oid: string; message?: string; tree: TreeNode } & Record<
  `folder${number}`,
  { object: TreeNode | null } | null | undefined
>;

/** The error for a missing folder has a path that ends in the folder's alias. */
const isMissingFolder = (error: GraphqlError) => isNotFound(error) && /^folder\d+$/.test(String(error.path?.at(-1)));

const blobIds = (entries: ReadonlyMap<string, TreeEntry>) =>
  new Map([...entries].map(([path, { oid }]) => [path, oid]));

export class BranchStore implements Store {
  readonly place: string;
  readonly recovery: string;
  readonly isShared: boolean;
  readonly isLocal = false;
  /** The heads that this run has committed on top of. GitHub may still show one for a moment after the commit. */
  readonly #superseded = new Set<string | undefined>();

  constructor(
    private readonly client: Client,
    private readonly branch: Branch,
  ) {
    const { name, directory } = branch;
    this.isShared = directory !== "";
    this.place = this.isShared ? `folder "${directory}" of branch "${name}"` : `branch "${name}"`;
    this.recovery =
      `Restore the file by reverting the commit that changed it, or delete the ${this.isShared ? "folder" : "branch"}, ` +
      "and the next run rebuilds it from GitHub. That loses any outside points for good.";
  }

  load(): Promise<Snapshot> {
    return ask(this.client, this.snapshotQuestion());
  }

  /** After a failure it asks for no text, in case that was too heavy. */
  snapshotQuestion(): Question<Snapshot> {
    return {
      field: (failures) => this.#listingField(failures === 0),
      read: (answer: Answer<{ ref: { target: CommitNode } | null }>) => {
        const target = wholeData(this.client, this.branch.repository, answer, isMissingFolder).ref?.target;
        if (this.#superseded.has(target?.oid))
          throw new TransientError("GitHub does not show this run's own commit yet.");
        return this.#snapshotOf(target);
      },
    };
  }

  #snapshotOf(target: CommitNode | undefined): Snapshot {
    const entries = target ? this.#entriesIn(target, FIRST_FOLDERS) : new Map<string, TreeEntry>();
    const head = target && { commit: target.oid, tree: target.tree.oid ?? "" };
    return {
      files: blobIds(entries),
      playerFolders: target && {
        areUntouched: target.message?.trim() === messageFor(this.branch),
        list: () => this.#listPlayerFolders(target.oid),
      },
      read: async (paths) => (head ? this.#read(head.commit, entries, new Set(paths)) : new Map()),
      save: async (changes) => {
        const isSaved = await commit(this.client, this.branch, head, changes);
        if (isSaved) this.#superseded.add(head?.commit);
        return isSaved;
      },
    };
  }

  #listingField(withText: boolean): string {
    const { repository, name } = this.branch;
    const fieldsOf = (folder: string) =>
      `type size ${withText && EAGER_FOLDERS.includes(folder) ? `object { ${TEXT} }` : ""}`;
    const target = `target { oid ... on Commit { message tree { oid } ${this.#folderFields(FIRST_FOLDERS, fieldsOf)} } }`;
    return repositoryField(repository, `ref(qualifiedName: ${literal(`refs/heads/${name}`)}) { ${target} }`);
  }

  #listPlayerFolders(commitId: string): Promise<Map<string, string>> {
    const { client, branch } = this;
    const selection = `object(oid: ${literal(commitId)}) { ... on Commit { ${this.#folderFields(PLAYER_FOLDERS, () => "")} } }`;
    return ask(client, {
      field: () => repositoryField(branch.repository, selection),
      read: (answer: Answer<{ object: CommitNode | null }>) => {
        const { object } = wholeData(client, branch.repository, answer, isMissingFolder);
        if (!object) throw new TransientError("GitHub does not show the data branch's commit yet.");
        return blobIds(this.#entriesIn(object, PLAYER_FOLDERS));
      },
    });
  }

  #folderFields(folders: readonly string[], fieldsOf: (folder: string) => string): string {
    const fields = folders.map((folder) => {
      const entries = `entries { name oid ${fieldsOf(folder)} }`;
      const path = pathIn(this.branch, folder);
      return path === ""
        ? `tree { ${entries} }`
        : `folder${FOLDERS.indexOf(folder)}: file(path: ${literal(path)}) { object { ... on Tree { ${entries} } } }`;
    });
    return fields.join(" ");
  }

  #entriesIn(target: CommitNode, folders: readonly string[]): Map<string, TreeEntry> {
    if (target.folder0 && !target.folder0.object?.entries) {
      throw new PodiumError(
        `"${this.branch.directory}" is a file on branch "${this.branch.name}". Set "directory" to a folder.`,
      );
    }
    const entries = new Map<string, TreeEntry>();
    for (const folder of folders) {
      const listing =
        pathIn(this.branch, folder) === "" ? target.tree : target[`folder${FOLDERS.indexOf(folder)}`]?.object;
      for (const entry of listing?.entries ?? []) {
        entries.set(`${folder && `${folder}/`}${entry.name}${entry.type === "tree" ? "/" : ""}`, entry);
      }
    }
    return entries;
  }

  /** Takes each file from the first source that has all of it: the listing, the archive, or a request for a few files. */
  async #read(commitId: string, entries: ReadonlyMap<string, TreeEntry>, paths: ReadonlySet<string>): Promise<Files> {
    const { client, branch } = this;
    const wanted = [...entries].filter(([path]) => paths.has(path));
    const blobs = wanted.map(([path, { oid, size = 0 }]) => ({ path: pathIn(branch, path), oid, size }));
    const texts = new Map<string, string>();
    const lacking = () => blobs.filter(({ oid }) => !texts.has(oid));
    for (const [, { oid, object }] of wanted) if (isWholeText(object?.text, oid)) texts.set(oid, object.text);
    if (sumBy(lacking(), ({ size }) => size) > ARCHIVE_BYTES) {
      for (const [oid, text] of await readArchive(client, branch.repository, commitId, lacking())) texts.set(oid, text);
    }
    for (const [oid, text] of await readInParts(client, branch.repository, lacking())) texts.set(oid, text);
    return new Map(wanted.map(([path, { oid }]) => [path, texts.get(oid) ?? ""]));
  }
}
