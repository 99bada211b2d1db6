import { expect, it } from "vitest";
import { WORKFLOWS } from "../../scripts/documented.js";
import { execute } from "../support/command.js";

/** actionlint's own table of this action's inputs is older than its `client-id`. */
const OUTDATED = ["-ignore", '(missing input "app-id"|input "client-id") .* "actions/create-github-app-token@v3"'];

/** Only for a local action does actionlint check the inputs and outputs. */
const lint = (text) =>
  execute("actionlint", [...OUTDATED, "-stdin-filename", "action.yml", "-"], {
    input: text.replaceAll("OWNER/podium@v1", "./"),
  });

it.each(WORKFLOWS)("actionlint passes the workflow in $name", async ({ text }) => {
  expect(await lint(text)).toMatchObject({ code: 0, stdout: "" });
});

it("actionlint passes the project's own workflows", async () => {
  expect(await execute("actionlint", OUTDATED)).toMatchObject({ code: 0, stdout: "" });
});

it("actionlint notices an input that the action lacks", async () => {
  expect((await lint(WORKFLOWS[0].text.replace("with: { rescan", "with: { rescam"))).stdout).toContain(
    '"rescam" is not defined',
  );
});
