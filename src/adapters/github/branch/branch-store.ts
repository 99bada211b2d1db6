// The data branch, read through the API. Every file of a snapshot is read at one commit.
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

/** Their files' text comes with the listing, in the run's first request. */
const EAGER_FOLDERS = ["ledger", SMALL_LEDGER_FOLDER];
const FIRST_FOLDERS = FOLDERS.filter((folder) => !PLAYER_FOLDERS.includes(folder));
/** Above this, the archive takes fewer requests than queries would. */
const ARCHIVE_BYTES = 500_000;

interface Entry {
  readonly name: string;
  readonly oid: string;
  readonly type?: string;
  readonly size?: number;
  readonly object?: { readonly text?: string | null } | null;
}

interface Listing {
  readonly oid?: string;
  readonly entries?: readonly Entry[];
}

type Target = { oid: string; message?: string; tree: Listing } & Record<
  `folder${number}`,
  { object: Listing | null } | null | undefined
>;

/** Its path ends in the folder's alias. */
const isMissingFolder = (error: GraphqlError) => isNotFound(error) && /^folder\d+$/.test(String(error.path?.at(-1)));

const blobIds = (entries: ReadonlyMap<string, Entry>) => new Map([...entries].map(([path, { oid }]) => [path, oid]));

export class BranchStore implements Store {
  readonly place: string;
  readonly recovery: string;
  readonly isShared: boolean;
  readonly isLocal = false;
  /** The heads that this run has committed on top of. Reads can trail writes. */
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
      read: (answer: Answer<{ ref: { target: Target } | null }>) => {
        const target = wholeData(this.client, this.branch.repository, answer, isMissingFolder).ref?.target;
        if (this.#superseded.has(target?.oid))
          throw new TransientError("GitHub does not show this run's own commit yet.");
        return this.#snapshotOf(target);
      },
    };
  }

  #snapshotOf(target: Target | undefined): Snapshot {
    const entries = target ? this.#entriesIn(target, FIRST_FOLDERS) : new Map<string, Entry>();
    const head = target && { commit: target.oid, tree: target.tree.oid ?? "" };
    return {
      files: blobIds(entries),
      playerFolders: target && {
        areUntouched: target.message?.trim() === messageFor(this.branch),
        list: () => this.#listPlayerFolders(target.oid),
      },
      read: async (paths) => {
        const wanted = new Set(paths);
        return head
          ? this.#read(
              head.commit,
              [...entries].filter(([path]) => wanted.has(path)),
            )
          : new Map();
      },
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
      read: (answer: Answer<{ object: Target | null }>) => {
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

  #entriesIn(target: Target, folders: readonly string[]): Map<string, Entry> {
    if (target.folder0 && !target.folder0.object?.entries) {
      throw new PodiumError(
        `"${this.branch.directory}" is a file on branch "${this.branch.name}". Set "directory" to a folder.`,
      );
    }
    const entries = new Map<string, Entry>();
    folders.forEach((folder) => {
      const listing =
        pathIn(this.branch, folder) === "" ? target.tree : target[`folder${FOLDERS.indexOf(folder)}`]?.object;
      for (const entry of listing?.entries ?? []) {
        entries.set(`${folder && `${folder}/`}${entry.name}${entry.type === "tree" ? "/" : ""}`, entry);
      }
    });
    return entries;
  }

  /** Takes each file from the first of these that has it whole: the listing, the archive, and requests for a few files. */
  async #read(commitId: string, wanted: readonly (readonly [string, Entry])[]): Promise<Files> {
    const { client, branch } = this;
    const listed = new Map(
      wanted.flatMap(([, { oid, object }]) => (isWholeText(object?.text, oid) ? [[oid, object.text] as const] : [])),
    );
    const unlisted = wanted.flatMap(([path, { oid, size = 0 }]) =>
      listed.has(oid) ? [] : [{ path: pathIn(branch, path), oid, size }],
    );
    const isLarge = unlisted.reduce((sum, { size }) => sum + size, 0) > ARCHIVE_BYTES;
    const archived = isLarge
      ? await readArchive(client, branch.repository, commitId, unlisted)
      : new Map<string, string>();
    const rest = await readInParts(
      client,
      branch.repository,
      unlisted.filter(({ oid }) => !archived.has(oid)),
    );
    const texts = new Map([...listed, ...archived, ...rest]);
    return new Map(wanted.map(([path, { oid }]) => [path, texts.get(oid) ?? ""]));
  }
}
