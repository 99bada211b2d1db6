// The licences of the packages in a bundle. ncc's own list leaves out those of the entry chunk.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

const IMPORT = /^(?!import type)(?:.*\bfrom |.*\bimport\()"([^"]+)"/gm;

function packagesImportedBy(file: string, seen = new Set<string>()): string[] {
  if (seen.has(file) || !file.endsWith(".ts")) return [];
  seen.add(file);
  return [...readFileSync(file, "utf8").matchAll(IMPORT)].flatMap(([, name = ""]) => {
    if (name.startsWith(".")) return packagesImportedBy(join(dirname(file), name.replace(/\.js$/, ".ts")), seen);
    return name.startsWith("node:") ? [] : (/^(@[^/]+\/)?[^/]+/.exec(name)?.[0] ?? []);
  });
}

function collect(name: string, from: string, texts: Map<string, string>): void {
  const folder = join(from, "node_modules", name);
  if (!existsSync(folder)) {
    if (from === ".") throw new Error(`${name} is not installed. Run npm ci.`);
    collect(name, dirname(from), texts);
  } else if (!texts.has(name)) {
    const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as {
      license?: string;
      dependencies?: object;
    };
    const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    const wording = files.sort().map((file) => readFileSync(join(folder, file), "utf8").trim());
    texts.set(name, [name, manifest.license ?? "", ...wording].join("\n"));
    for (const dependency of Object.keys(manifest.dependencies ?? {})) collect(dependency, folder, texts);
  }
}

export const licensesFor = (entry: string): string => licensesOf(packagesImportedBy(entry));

export function licensesOf(packages: readonly string[]): string {
  const texts = new Map<string, string>();
  for (const name of packages) collect(name, ".", texts);
  return [...texts.values()]
    .sort()
    .map((text) => `${text}\n`)
    .join("\n\n");
}
