// The data branch, read through the API. Every file of a snapshot is read at one commit.
import { PodiumError } from "../errors.js";
import { isWholeText, readBlob, readTexts, TEXT } from "./blobs.js";
import { Glitch } from "./retry-budget.js";
import { isNotFound, literal, type Queries, repositoryField } from "./queries.js";
import { FOLDERS } from "../format/paths.js";
import { SMALL_LEDGER_FOLDER } from "../format/paths.js";
import type { Snapshot, Store } from "../ports.js";
import { type Branch, commit, pathIn } from "./commit.js";

/** Their files' text comes with the listing, in the run's first request. */
const EAGER_FOLDERS = ["ledger", SMALL_LEDGER_FOLDER];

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

type Target = { oid: string; tree: Listing } & Record<`folder${number}`, { object: Listing | null } | null | undefined>;

export class BranchStore implements Store {
  readonly place: string;
  readonly recovery: string;
  readonly isShared: boolean;
  readonly isLocal = false;
  /** The heads that this run has committed on top of. Reads can trail writes. */
  readonly #superseded = new Set<string | undefined>();

  constructor(
    private readonly queries: Queries,
    private readonly branch: Branch,
  ) {
    const { name, directory } = branch;
    this.isShared = directory !== "";
    this.place = this.isShared ? `folder "${directory}" of branch "${name}"` : `branch "${name}"`;
    this.recovery =
      `Restore the file by reverting the commit that changed it, or delete the ${this.isShared ? "folder" : "branch"}, ` +
      "and the next run rebuilds it from GitHub.";
  }

  async load(): Promise<Snapshot> {
    const { queries, branch } = this;
    const target = await queries.patience.persist(async (isRetry) => {
      const answer = await queries.ask<{ ref: { target: Target } | null }>(this.#listingField(!isRetry));
      const found = queries.whole(branch.repository, answer, (error) => isNotFound(error) && error.path?.length === 3)
        .ref?.target;
      if (this.#superseded.has(found?.oid)) throw new Glitch("GitHub does not show this run's own commit yet.");
      return found;
    });
    const entries = target ? this.#entriesIn(target) : new Map<string, Entry>();
    const head = target && { commit: target.oid, tree: target.tree.oid ?? "" };
    return {
      files: new Map([...entries].map(([path, { oid }]) => [path, oid])),
      read: (paths) =>
        this.#read(
          paths.flatMap((path) => [entries.get(path)].flatMap((entry) => (entry ? [[path, entry] as const] : []))),
        ),
      save: async (changes) => {
        const isSaved = await commit(queries.client, branch, head, changes);
        if (isSaved) this.#superseded.add(head?.commit);
        return isSaved;
      },
    };
  }

  /** A retry asks for less, in case the first query was too heavy. */
  #listingField(withText: boolean): string {
    const { repository, name } = this.branch;
    const folders = FOLDERS.map((folder, index) => {
      // The players' folders can hold thousands of files, so their listings ask for the least.
      const details = folder.endsWith("players") ? "" : "type size";
      const entries = `entries { name oid ${details} ${withText && EAGER_FOLDERS.includes(folder) ? `object { ${TEXT} }` : ""} }`;
      const path = pathIn(this.branch, folder);
      return path === ""
        ? `tree { ${entries} }`
        : `folder${index}: file(path: ${literal(path)}) { object { ... on Tree { ${entries} } } }`;
    });
    const target = `target { oid ... on Commit { tree { oid } ${folders.join(" ")} } }`;
    return repositoryField(repository, `ref(qualifiedName: ${literal(`refs/heads/${name}`)}) { ${target} }`);
  }

  #entriesIn(target: Target): Map<string, Entry> {
    if (target.folder0 && !target.folder0.object?.entries) {
      throw new PodiumError(
        `"${this.branch.directory}" is a file on branch "${this.branch.name}". Set "directory" to a folder.`,
      );
    }
    const entries = new Map<string, Entry>();
    FOLDERS.forEach((folder, index) => {
      const listing = pathIn(this.branch, folder) === "" ? target.tree : target[`folder${index}`]?.object;
      for (const entry of listing?.entries ?? []) {
        entries.set(`${folder && `${folder}/`}${entry.name}${entry.type === "tree" ? "/" : ""}`, entry);
      }
    });
    return entries;
  }

  async #read(wanted: readonly (readonly [string, Entry])[]): Promise<Map<string, string>> {
    const { client } = this.queries;
    const { repository } = this.branch;
    const missing = wanted.map(([, entry]) => entry).filter(({ object }) => object === undefined);
    const texts = await readTexts(client, repository, missing);
    const files = new Map<string, string>();
    for (const [path, { oid, object }] of wanted) {
      const text = object?.text ?? texts.get(oid);
      files.set(path, isWholeText(text, oid) ? text : String(await readBlob(client, repository, oid)));
    }
    return files;
  }
}
