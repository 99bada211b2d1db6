import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { ESLint } from "eslint";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { CONFIGS, DOCUMENTS } from "../../scripts/documented.js";
import { ConfigSchema } from "../../src/config/schema/schema.js";
import { openScene } from "../support/scene.js";

const read = (path) => readFileSync(path, "utf8");

it.each(CONFIGS)("the config in $name runs", async ({ text }) => {
  const scene = await openScene({ config: text, pulls: 20 });
  scene.repository.git.push("main", { ".github/people.csv": "login\nsample-user-1" });
  expect((await scene.run()).outputs.saved).toBe("true");
});

it("documents every config key", () => {
  for (const key of Object.keys(ConfigSchema.entries))
    expect(read("docs/config.md")).toMatch(new RegExp(`^\\| \`${key}[.\`]`, "m"));
});

it("reads every input that action.yml declares, and no other", () => {
  const used = [...read("src/action/inputs.ts").matchAll(/\(env, "([\w-]+)"[,)]/g)].map(([, name]) => name);
  const declared = Object.keys(parse(read("action.yml")).inputs).filter((name) => !name.endsWith("-webhook"));
  expect(new Set(used)).toEqual(new Set(declared));
});

it.each(DOCUMENTS)("every link in %s leads somewhere", (path) => {
  const prose = read(path).replace(/```[^]*?```|`.*?`/g, "");
  const anchorsIn = (file) =>
    read(file)
      .match(/^#+ .*/gm)
      .map((line) =>
        line
          .replace(/^#+ |[^\w -]/g, "")
          .toLowerCase()
          .replaceAll(" ", "-"),
      );
  const broken = [...prose.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].filter(([, target, anchor]) => {
    const file = target ? join(dirname(path), target) : path;
    return !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

it.each([
  ["src/engine/ranking.ts", 'import "../ledger/records.js";'],
  ["src/render/markdown/page.ts", 'import "../../adapters/chat.js";'],
  ["src/render/json.ts", 'import "../credits/counting.js";'],
  ["src/dashboard/app.tsx", 'import "../flow/queue.js";'],
  ["src/report/report.ts", 'import "node:fs";'],
  ["src/adapters/chat.ts", 'import "@actions/core";'],
])("the linter keeps %s from this: %s", async (filePath, code) => {
  const { rules } = await new ESLint().calculateConfigForFile(filePath);
  const overrideConfig = { rules: { "no-restricted-imports": rules["no-restricted-imports"] } };
  const [{ messages }] = await new ESLint({ overrideConfigFile: true, overrideConfig }).lintText(code);
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(["no-restricted-imports"]);
});
