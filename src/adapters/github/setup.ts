// What the default branch says: the config, and whether Podium's workflow is there yet.
import { PodiumError } from "../../support/errors.js";
import type { RepositoryInfo } from "../../sync/source.js";
import { isWholeText, readBlob } from "./branch/blobs.js";
import type { Answer, Client } from "./api/client.js";
import { REPOSITORY_FIELDS, repositoryFrom, type RepositoryNode } from "./source/nodes.js";
import { ask, literal, type Question, repositoryField, wholeData } from "./api/queries.js";

export interface SetupPaths {
  readonly repository: string;
  /** The first that exists is read. */
  readonly configPaths: readonly string[];
  /** A file that must be on the default branch for Podium to count as installed. */
  readonly workflowPath?: string | undefined;
}

/** A file on the default branch. */
interface RemoteFile {
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
  beside(path: string): Promise<RemoteFile | undefined>;
}

export interface Setup {
  readonly host: RepositoryInfo;
  readonly configFile: RemoteFile | undefined;
  readonly unusedConfigs: readonly string[];
  readonly isInstalled: boolean;
}

interface BlobNode {
  readonly oid?: string;
  readonly byteSize?: number;
  readonly text?: string | null;
}

type SetupNode = RepositoryNode & Record<`config${number}` | "workflow", BlobNode | null>;

const fileField = (alias: string, path: string, fields: string) =>
  `${alias}: object(expression: ${literal(`HEAD:${path}`)}) { ... on Blob { ${fields} } }`;

export function setupQuestion(client: Client, { repository, configPaths, workflowPath }: SetupPaths): Question<Setup> {
  const selection = [
    REPOSITORY_FIELDS,
    ...configPaths.map((path, index) => fileField(`config${index}`, path, "oid byteSize text")),
    workflowPath === undefined ? "" : fileField("workflow", workflowPath, "oid"),
  ];
  return {
    field: () => repositoryField(repository, selection.join(" ")),
    read(answer: Answer<SetupNode>) {
      const node = wholeData(client, repository, answer);
      const host = repositoryFrom(node);
      const [configFile, ...unused] = configPaths.flatMap((path, index) => {
        const blob = node[`config${index}`];
        return blob ? [configFrom(client, host, path, blob)] : [];
      });
      return {
        host,
        configFile,
        unusedConfigs: unused.map(({ path }) => path),
        isInstalled: workflowPath === undefined || node.workflow !== null,
      };
    },
  };
}

function configFrom(
  client: Client,
  host: RepositoryInfo,
  path: string,
  { oid, byteSize = 0, text }: BlobNode,
): RemoteFile {
  if (oid === undefined) throw new PodiumError(`${path} is a folder. Name the file itself.`);
  const read = async () => (isWholeText(text, oid) ? Buffer.from(text) : readBlob(client, host.name, oid));
  return { path, size: byteSize, read, beside: (other) => findFile(client, host.name, other) };
}

export const findFile = async (client: Client, repository: string, path: string): Promise<RemoteFile | undefined> =>
  (await ask(client, setupQuestion(client, { repository, configPaths: [path] }))).configFile;
