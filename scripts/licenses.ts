// The licences of the packages in a bundle.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";

const PACKAGE_FOLDER = /^(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+/;

function licenseOf(folder: string): string {
  const read = (file: string) => readFileSync(join(folder, file), "utf8").trim();
  const { name, license = "" } = JSON.parse(read("package.json")) as { name: string; license?: string };
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  return `${[name, license, ...files.sort().map(read)].join("\n")}\n`;
}

export function licensesIn({ outputs }: Metafile): string {
  const paths = Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(paths.flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []));
  return [...new Set([...folders].map(licenseOf))].sort().join("\n\n");
}
