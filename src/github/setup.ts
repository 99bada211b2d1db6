// What the default branch says: the config, and whether Podium's workflow is there yet.
import { PodiumError } from "../errors.js";
import type { RepositoryInfo } from "../ports.js";
import { isWholeText, readBlob } from "./blobs.js";
import { REPOSITORY_FIELDS, repositoryFrom, type RepositoryNode } from "./nodes.js";
import { literal, type Queries, repositoryField } from "./queries.js";

export interface HomeFile {
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

export interface HomeQuestion {
  readonly name: string;
  /** The first that exists is read. */
  readonly configPaths: readonly string[];
  /** A file that must be on the default branch for Podium to count as installed. */
  readonly workflowPath?: string | undefined;
}

interface BlobNode {
  readonly oid?: string;
  readonly byteSize?: number;
  readonly text?: string | null;
}

export async function readHome(queries: Queries, { name, configPaths, workflowPath }: HomeQuestion) {
  const object = (alias: string, path: string, fields: string) =>
    `${alias}: object(expression: ${literal(`HEAD:${path}`)}) { ... on Blob { ${fields} } }`;
  const selection = [
    REPOSITORY_FIELDS,
    ...configPaths.map((path, index) => object(`config${index}`, path, "oid byteSize text")),
    workflowPath === undefined ? "" : object("workflow", workflowPath, "oid"),
  ];
  const node = await queries.patience.persist(async () => {
    type Node = RepositoryNode & Record<`config${number}` | "workflow", BlobNode | null>;
    return queries.whole(name, await queries.ask<Node>(repositoryField(name, selection.join(" "))));
  });
  const home: RepositoryInfo = repositoryFrom(node);
  const [configFile] = configPaths.flatMap((path, index): HomeFile[] => {
    const blob = node[`config${index}`];
    if (!blob) return [];
    const { oid, byteSize = 0, text } = blob;
    if (oid === undefined) throw new PodiumError(`${path} is a folder. Name the config file itself.`);
    const read = async () => (isWholeText(text, oid) ? Buffer.from(text) : readBlob(queries.client, home.name, oid));
    return [{ path, size: byteSize, read }];
  });
  return { home, configFile, isInstalled: workflowPath === undefined || node.workflow !== null };
}
