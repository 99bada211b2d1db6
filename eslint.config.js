import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

/** Each folder of src/, with the folders that it may import. docs/architecture.md explains the order. */
const LAYERS = {
  engine: [],
  ledger: [],
  scoring: ["engine", "ledger"],
  render: ["scoring"],
  config: ["scoring"],
  update: ["ledger", "scoring", "render", "config", "ports"],
  github: ["ledger", "ports"],
  store: ["ledger", "ports", "github"],
  notify: ["ports"],
  action: ["ledger", "scoring", "render", "config", "ports", "update", "github", "store", "notify"],
  cli: ["ledger", "scoring", "render", "config", "ports", "update", "github", "store"],
};
const PURE_LAYERS = ["engine", "ledger", "scoring", "render", "config"];

const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });

function layerRules([layer, allowed]) {
  const closed = [...Object.keys(LAYERS), "ports", "index"].filter((name) => ![layer, ...allowed].includes(name));
  const patterns = [{ regex: `^(\\.\\./)+(${closed.join("|")})(/|\\.js$)`, message: `${layer}/ may not import that.` }];
  if (layer !== "action") patterns.push({ regex: "^@actions/", message: "Only action/ knows the runner." });
  if (!PURE_LAYERS.includes(layer)) return { files: [`src/${layer}/**`], rules: forbid(...patterns) };
  const message = `${layer}/ has no I/O, clock or environment.`;
  return {
    files: [`src/${layer}/**`],
    rules: {
      ...forbid(...patterns, { regex: "^node:(?!crypto$|util$)", message }),
      "no-restricted-globals": ["error", ...["process", "fetch", "performance"].map((name) => ({ name, message }))],
      "no-restricted-properties": ["error", { object: "Date", property: "now", message }],
      "no-restricted-syntax": ["error", { selector: "NewExpression[callee.name=Date][arguments.length=0]", message }],
    },
  };
}

export default defineConfig(
  { ignores: ["dist/", "coverage/", ".ci/tools/", ".preview/"] },
  js.configs.recommended,
  { files: ["__tests__/**/*.ts"], extends: [tseslint.configs.recommended] },
  {
    files: ["{src,scripts,testing,examples}/**/*.ts"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: { "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }] },
  },
  Object.entries(LAYERS).map(layerRules),
  {
    files: ["src/*.ts"],
    rules: forbid({ regex: "^(\\./(action|cli)/|@actions/)", message: "The library needs no runner or terminal." }),
  },
  {
    files: ["examples/**"],
    rules: forbid({ regex: "/(src|dist)/", message: 'An example imports only "pr-podium".' }),
  },
);
