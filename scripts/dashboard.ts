// Builds the dashboard's page: its script and style inside one HTML file, with a slot for the data.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { minify_sync as minify } from "terser";
import { licensesIn } from "./licenses.js";

const MOST_BYTES = 249_000;
const COMPRESS = { passes: 2, unsafe_arrows: true, keep_fargs: false };

function bundled(entry: string): { code: string; licenses: string } {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["chrome117", "firefox115", "safari16"],
    legalComments: "none",
    metafile: true,
    write: false,
  });
  const code = outputFiles[0]?.text.trim() ?? "";
  // Every dashboard file and every visit to a Pages site carries the script, so it gets a second, slower pass.
  return {
    code: entry.endsWith(".css") ? code : (minify(code, { ecma: 2020, compress: COMPRESS }).code ?? code),
    licenses: licensesIn(metafile),
  };
}

const hashSource = (code: string) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`;

export function buildDashboard(folder: string): void {
  const [script, style] = [bundled("src/dashboard/main.tsx"), bundled("src/dashboard/styles/index.css")];
  const policy = [
    "default-src 'none'",
    `script-src ${hashSource(script.code)}`,
    `style-src ${hashSource(style.code)}`,
    // Enterprise Server has its avatars on a host of its own.
    "img-src https: data:",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const slots: Record<string, string> = {
    policy: policy.join("; "),
    style: `<style>${style.code}</style>`,
    script: `<script>${script.code}</script>`,
    // The file is passed on alone, so it carries them itself.
    licenses: `<!--\n${script.licenses.replaceAll("--", "- -")}-->`,
  };
  const page = readFileSync("src/dashboard/page.html", "utf8").replace(
    /\{\{(\w+)\}\}/g,
    (slot, name: string) => slots[name] ?? slot,
  );
  if (Buffer.byteLength(page) > MOST_BYTES) throw new Error(`The dashboard is over ${MOST_BYTES} bytes.`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "index.html"), page);
  // For the report's own page.
  writeFileSync(join(folder, "style.css"), style.code);
}
