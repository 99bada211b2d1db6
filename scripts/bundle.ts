// Builds dist/. Name targets to build only those: npm run bundle -- action lib [--out FOLDER]
import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { buildDashboard } from "./dashboard.js";
import { licensesFor } from "./licenses.js";

const node = (...args: string[]) => execFileSync(process.execPath, args, { stdio: "inherit" });

// Types are checked by their own command, and skipping them here gives the same bytes sooner.
const NCC_OPTIONS = ["--transpile-only", "--no-cache", "--quiet"];

const ncc = (entry: string) => (folder: string) => {
  node("node_modules/@vercel/ncc/dist/ncc/cli.js", "build", entry, "--out", folder, ...NCC_OPTIONS);
  const licenses = licensesFor(entry);
  if (licenses) writeFileSync(`${folder}/licenses.txt`, licenses);
};

const TARGETS = {
  action: ncc("src/action/main.ts"),
  cli: ncc("src/cli/main.ts"),
  dashboard: buildDashboard,
  lib: ncc("src/index.ts"),
  types: (folder: string) =>
    node("node_modules/typescript/bin/tsc", "--project", "tsconfig.types.json", "--outDir", folder),
};

const { values, positionals } = parseArgs({
  options: { out: { type: "string", default: "dist" } },
  allowPositionals: true,
});
for (const [name, build] of Object.entries(TARGETS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const folder = join(values.out, name);
  rmSync(folder, { recursive: true, force: true });
  build(folder);
}
