import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

/** Each folder of src/, with the folders that it may import. docs/architecture.md explains the order. */
const LAYERS = {
  engine: [],
  model: [],
  scoring: ["engine", "model"],
  flow: ["model", "scoring"],
  audit: ["model", "scoring"],
  format: ["model", "scoring", "flow"],
  config: ["model", "scoring"],
  points: ["model", "scoring", "config"],
  render: ["model", "scoring", "flow", "audit", "points"],
  dashboard: ["model", "scoring", "flow", "format", "render"],
  sync: ["model", "scoring", "config", "render", "ports"],
  update: ["model", "scoring", "flow", "format", "config", "points", "render", "ports", "sync"],
  github: ["model", "format", "ports"],
  folder: ["format", "ports"],
  notify: ["ports"],
  action: ["render", "config", "points", "ports", "sync", "update", "github", "folder", "notify"],
  cli: [
    "model",
    "scoring",
    "flow",
    "audit",
    "render",
    "config",
    "points",
    "ports",
    "sync",
    "update",
    "github",
    "folder",
  ],
};
/** These also run in a browser. */
const BROWSER_LAYERS = ["engine", "model", "scoring", "flow", "format"];
const PURE_LAYERS = [...BROWSER_LAYERS, "audit", "config", "points", "render"];

const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });

function layerRules([layer, allowed]) {
  const closed = [...Object.keys(LAYERS), "ports", "index"].filter((name) => ![layer, ...allowed].includes(name));
  const patterns = [{ regex: `^(\\.\\./)+(${closed.join("|")})(/|\\.js$)`, message: `${layer}/ may not import that.` }];
  if (layer !== "action") patterns.push({ regex: "^@actions/core", message: "Only action/ knows the runner." });
  if (layer !== "github") patterns.push({ regex: "^@actions/github", message: "Only github/ talks to GitHub." });
  if (!PURE_LAYERS.includes(layer)) return { files: [`src/${layer}/**/*.{ts,tsx}`], rules: forbid(...patterns) };
  const isForBrowser = BROWSER_LAYERS.includes(layer);
  const message = `${layer}/ has no I/O, clock or environment${isForBrowser ? ", and runs in a browser" : ""}.`;
  const globals = ["process", "fetch", "performance", ...(isForBrowser ? ["Buffer"] : [])];
  return {
    files: [`src/${layer}/**`],
    rules: {
      ...forbid(...patterns, { regex: isForBrowser ? "^(node:|yaml$)" : "^node:(?!util$)", message }),
      "no-restricted-globals": ["error", ...globals.map((name) => ({ name, message }))],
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
    files: ["{src,scripts,testing,examples}/**/*.{ts,tsx}"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: { "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }] },
  },
  Object.entries(LAYERS).map(layerRules),
  {
    files: ["src/*.ts"],
    rules: forbid({ regex: "^(\\./(action|cli)/|@actions/core)", message: "The library needs no runner or terminal." }),
  },
  {
    files: ["examples/**"],
    rules: forbid({ regex: "/(src|dist)/", message: 'An example imports only "pr-podium".' }),
  },
);
