// The workflows and configs that the manual shows or `podium init` writes, so that tests can hold them to their word.
import { readdirSync, readFileSync } from "node:fs";
import { type Details, type Setup, SETUPS } from "../src/cli/init/setups.js";
import { type Day, parseDay } from "../src/support/calendar.js";

export const DOCUMENTS = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? [`docs/${name}`] : [])),
];

const YAML_BLOCKS = DOCUMENTS.flatMap((path) =>
  [...readFileSync(path, "utf8").matchAll(/^```yaml\n([^]*?)^```$/gm)].map(([, text = ""], index) => ({
    name: `${path}, block ${index + 1}`,
    text,
  })),
);

/** What the manual's examples have. */
export const SAMPLE_DETAILS: Details = {
  uses: "OWNER/podium@v1",
  branch: "main",
  timezone: "Europe/Berlin",
  today: parseDay("2026-11-15"),
  site: { server: "https://github.com", repository: "OWNER/REPO", branch: "podium-data", directory: "" },
};

/** What `podium init` writes on that day, for each use. */
export const generatedOn = (today: Day) =>
  Object.entries(SETUPS).map(([use, write]) => {
    const { config, workflow, schedules }: Setup = write({ ...SAMPLE_DETAILS, today });
    return { use, config, workflows: [workflow, ...Object.values(schedules ?? {})] };
  });

const withSamplesOn = (config: string) => config.replace(/^( *)# (?=[a-z-]+: )/gm, "$1");

const ALL_YAML = [
  ...YAML_BLOCKS,
  ...generatedOn(SAMPLE_DETAILS.today).flatMap(({ use, config, workflows }) =>
    [...new Set([config, withSamplesOn(config), ...workflows])].map((text, index) => ({
      name: `init ${use}, text ${index + 1}`,
      text,
    })),
  ),
];

const isWorkflow = ({ text }: { text: string }) => /^jobs:/m.test(text);

/** The README's comes first. */
export const WORKFLOWS = ALL_YAML.filter(isWorkflow);
export const CONFIGS = ALL_YAML.filter((block) => !isWorkflow(block));
