// Builds dist/. Name targets to build only those: npm run bundle -- action lib [--out FOLDER]
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { buildDashboard } from "./dashboard.js";
import { licensesIn } from "./licenses.js";

/** Bundled CommonJS packages call `require` for Node's own modules, and an ES module has none. */
const REQUIRE = `import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);`;

/** Importing one of Node's modules loads all that it offers lazily. For node:http on Node 24, that is a second undici. */
const requireBuiltins: Plugin = {
  name: "require-builtins",
  setup(bundler) {
    bundler.onResolve({ filter: /^[\w:/]+$/ }, ({ path, kind }) =>
      kind === "import-statement" && isBuiltin(path) ? { path, namespace: "builtin" } : undefined,
    );
    bundler.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = require("${path}");`,
    }));
  },
};

/** The badges' tables of letter widths are a megabyte as code, and Node reads them much sooner as JSON. */
const parseTables: Plugin = {
  name: "parse-tables",
  setup(bundler) {
    bundler.onLoad({ filter: /node_modules.*\.json$/ }, ({ path }) => {
      const compact = JSON.stringify(JSON.parse(readFileSync(path, "utf8")));
      return { contents: `module.exports = JSON.parse(${JSON.stringify(compact)});` };
    });
  },
};

async function bundle(entry: string, folder: string, options?: BuildOptions): Promise<void> {
  const { metafile } = await build({
    ...options,
    entryPoints: [entry],
    outfile: join(folder, "index.js"),
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20.19",
    // The bundle names its sources, and must be the same where node_modules is a link.
    preserveSymlinks: true,
    legalComments: "none",
    metafile: true,
  });
  writeFileSync(join(folder, "package.json"), '{\n  "type": "module"\n}\n');
  const licenses = licensesIn(metafile);
  if (licenses) writeFileSync(join(folder, "licenses.txt"), licenses);
}

/** Node compiles less text sooner. Names are kept, for stack traces. */
const COMPACT = { minifyWhitespace: true, minifySyntax: true, lineLimit: 200 };

const program = (entry: string) => (folder: string) =>
  bundle(entry, folder, { banner: { js: REQUIRE }, plugins: [requireBuiltins, parseTables], ...COMPACT });

const TARGETS = {
  action: program("src/action/main.ts"),
  cli: program("src/cli/main.ts"),
  dashboard: buildDashboard,
  lib: (folder: string) => bundle("src/index.ts", folder),
  types: (folder: string) => {
    // Types are checked by their own command, and skipping that here gives the same bytes sooner.
    const args = ["--project", "tsconfig.types.json", "--noCheck", "--outDir", folder];
    execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", ...args], { stdio: "inherit" });
  },
};

const { values, positionals } = parseArgs({
  options: { out: { type: "string", default: "dist" } },
  allowPositionals: true,
});
for (const [name, buildInto] of Object.entries(TARGETS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  const folder = join(values.out, name);
  rmSync(folder, { recursive: true, force: true });
  await buildInto(folder);
}
