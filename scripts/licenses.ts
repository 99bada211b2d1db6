// The licences of the packages in a bundle.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Metafile } from "esbuild";
import { groupBy } from "../src/support/group-by.js";

const PACKAGE_FOLDER = /^(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+/;

/** Most licences differ only in their copyright lines. */
const COPYRIGHT = /^.*copyright (\(c\)|©|\d).*$/gim;

function licenseOf(folder: string): { notice: string; terms: string } {
  const read = (file: string) => readFileSync(join(folder, file), "utf8").trim();
  const { name, license = "" } = JSON.parse(read("package.json")) as { name: string; license?: string };
  const files = readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
  const text = files.sort().map(read).join("\n");
  const terms = text
    .replace(COPYRIGHT, "")
    .replace(/^\W*(The )?MIT License.*/i, "")
    .replace(/[“”]/g, '"')
    .replace(/\s+/g, " ")
    .trim();
  return { notice: [`${name} (${license})`, ...(text.match(COPYRIGHT) ?? [])].join("\n"), terms };
}

export function licensesIn({ outputs }: Metafile): string {
  const paths = Object.values(outputs).flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(paths.flatMap((path) => PACKAGE_FOLDER.exec(path) ?? []));
  const byTerms = groupBy([...folders].map(licenseOf), ({ terms }) => terms);
  const sections = [...byTerms].map(
    ([terms, all]) => `${[...new Set(all.map(({ notice }) => notice))].sort().join("\n")}\n\n${terms}\n`,
  );
  return sections.sort().join("\n\n");
}
