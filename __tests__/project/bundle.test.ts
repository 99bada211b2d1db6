import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { execute } from "../support/command.js";
import { scratch } from "../support/scene.js";

function hashesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  const hashOf = (path) =>
    createHash("sha256")
      .update(readFileSync(join(folder, path)))
      .digest("hex");
  return Object.fromEntries(paths.map((path) => [path, hashOf(path)]));
}

// Other tests run dist/, so on a stale one they would vouch for code that is no longer in src/.
it("dist/ is what the source builds to", async () => {
  const fresh = scratch();
  const { code, stderr } = await execute(process.execPath, ["--import", "tsx", "scripts/bundle.ts", "--out", fresh]);
  expect(code, stderr).toBe(0);
  expect(hashesIn("dist"), 'dist/ is stale. Run "npm run bundle".').toEqual(hashesIn(fresh));
});
