// A commit's files as GitHub serves them: a gzipped tar with one top folder.
import { gzipSync } from "node:zlib";
import { packTar } from "modern-tar";
import type { Repository } from "./model.js";

export async function tarball({ git, name }: Repository, commit: string): Promise<Buffer> {
  const top = `${name.replace("/", "-")}-${commit.slice(0, 7)}`;
  const entries = [...git.filesOf(git.commits.get(commit))]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([path, id]) => {
      const body = git.blobs.get(id);
      return { header: { name: `${top}/${path}`, size: body?.length ?? 0 }, body };
    });
  return gzipSync(await packTar(entries), { level: 1 });
}
