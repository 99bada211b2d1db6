import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import tseslint from "typescript-eslint";

/** The folders of src/. Each may import only those before it. docs/architecture.md explains the order. */
const LAYERS = [
  ...["engine", "support", "ledger", "config", "people", "credits", "flow", "report", "render"],
  ...["storage", "dashboard", "sync", "update", "adapters", "action", "cli"],
];
const PURE_LAYERS = LAYERS.slice(0, LAYERS.indexOf("render") + 1);
/** A surface only draws the report, so it cannot reach what the report is worked out from. */
const SURFACES = ["render", "dashboard"];

const forbid = (...patterns) => ({ "no-restricted-imports": ["error", { patterns }] });
const folders = (names, message) => ({ regex: `^(\\.\\./)+(${names.join("|")})(/|\\.js$)`, message });

function closedTo(layer) {
  const later = [...LAYERS.slice(LAYERS.indexOf(layer) + 1), "index"];
  return [
    folders(later, `${layer}/ may import only the folders before it in eslint.config.js.`),
    SURFACES.includes(layer) && folders(["engine", "credits", "flow"], "Add what you need to the report."),
    layer !== "action" && { regex: "^@actions/core", message: "Only action/ knows the runner." },
    layer !== "adapters" && { regex: "^@actions/github", message: "Only adapters/ talks to GitHub." },
  ].filter(Boolean);
}

function layerRules(layer) {
  const files = [`src/${layer}/**/*.{ts,tsx}`];
  if (!PURE_LAYERS.includes(layer)) return { files, rules: forbid(...closedTo(layer)) };
  const message = `${layer}/ has no I/O, clock or environment.`;
  return {
    files,
    rules: {
      ...forbid(...closedTo(layer), { regex: "^node:(?!(util|crypto|buffer)$)", message }),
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
    files: ["{src,scripts,testing,examples}/**/*.{ts,tsx}"],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: { "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }] },
  },
  LAYERS.map(layerRules),
  {
    files: ["src/*.ts"],
    rules: forbid({ regex: "^(\\./(action|cli)/|@actions/core)", message: "The library needs no runner or terminal." }),
  },
  {
    files: ["examples/**"],
    rules: forbid({ regex: "/(src|dist)/", message: 'An example imports only "pr-podium".' }),
  },
);
