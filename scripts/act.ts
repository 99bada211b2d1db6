// Has act run the README's workflow, the project's own and those of `podium init`, against the fake GitHub.
// Start it only inside `unshare --net`, as .ci/run does.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { networkInterfaces, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { BY_HAND, PUSH } from "../testing/fake-github/activity.js";
import { WORKFLOW_PATH } from "../testing/fake-github/model.js";
import type { Event } from "../testing/fake-github/payloads.js";
import { Scene } from "../testing/fake-github/scene.js";
import { dayReader } from "../src/support/time-zones.js";
import { generatedOn, WORKFLOWS } from "./documented.js";

assert(
  Object.values(networkInterfaces())
    .flat()
    .every((each) => each?.internal),
  "act must not see a network. Use unshare --net.",
);

const folder = mkdtempSync(join(tmpdir(), "podium-act-"));
const scene = await Scene.start(Date.now() - 3_600_000);

/** act has no network to fetch actions/upload-artifact from. This fails as that does if the file is missing. */
const UPLOAD_STAND_IN = `name: Upload
inputs: { path: {}, archive: {}, retention-days: {} }
runs:
  using: composite
  steps: [{ shell: bash, run: 'test -s "\${{ inputs.path }}"' }]
`;

async function act({ name, payload }: Event): Promise<unknown> {
  writeFileSync(join(folder, "event.json"), JSON.stringify(payload));
  const variables = Object.entries({ ...scene.github.env, GITHUB_REPOSITORY: scene.repository.name });
  const args = [
    ...[name, "--eventpath", "event.json", "--secret", "GITHUB_TOKEN=write-pulls"],
    ...["--secret", `SLACK_WEBHOOK=${scene.github.url}/chat/slack`],
    ...["ubuntu-latest", "ubuntu-slim"].flatMap((label) => ["--platform", `${label}=-self-hosted`]),
    ...["--local-repository", `actions/upload-artifact@v7=${join(folder, "upload")}`],
    ...["--local-repository", `OWNER/podium@v1=${resolve(".")}`, "--container-daemon-socket", "-"],
    ...["--no-cache-server", "--cache-server-addr", "127.0.0.1", "--artifact-server-addr", "127.0.0.1"],
    ...variables.flatMap(([key, value]) => ["--env", `${key}=${value}`]),
  ];
  const env = { PATH: process.env.PATH, HOME: folder, ACT_DISABLE_VERSION_CHECK: "1" };
  const { stdout } = await promisify(execFile)("act", args, { cwd: folder, env });
  assert.match(stdout, /Summary - ## 🏆 (?!Podium)/);
  assert.doesNotMatch(stdout, /::(warning|error)/);
  const { players } = JSON.parse(scene.files["leaderboard.json"] ?? "{}") as {
    players: { login: string; total: number }[];
  };
  console.log(`act ran the workflow for ${name}.`);
  return Object.fromEntries(players.map(({ login, total }) => [login, total]));
}

try {
  mkdirSync(join(folder, ".github/workflows"), { recursive: true });
  writeFileSync(join(folder, WORKFLOW_PATH), WORKFLOWS[0]?.text ?? "");
  assert.deepEqual(await act(scene.open(1, "ada")), { ada: 1 });
  assert.deepEqual(await act(scene.review(1, "bo")), { ada: 1, bo: 3 });
  scene.merge(1);
  assert.deepEqual(await act(PUSH), { ada: 4, bo: 3 });
  scene.open(2, "cy");
  assert.deepEqual(await act({ ...BY_HAND, payload: { inputs: { rescan: "true" } } }), { ada: 4, bo: 3, cy: 1 });

  for (const path of [WORKFLOW_PATH, "action.yml", "dist"]) cpSync(path, join(folder, path), { recursive: true });
  assert.deepEqual(await act(scene.open(3, "dee")), { ada: 4, bo: 3, cy: 1 });
  assert.deepEqual(await act({ ...PUSH, payload: { ref: "refs/heads/main" } }), { ada: 4, bo: 3, cy: 1, dee: 1 });

  mkdirSync(join(folder, "upload"));
  writeFileSync(join(folder, "upload/action.yml"), UPLOAD_STAND_IN);
  for (const { use, config, workflows } of generatedOn(dayReader("UTC")(Date.now() / 1000))) {
    scene.configure(config);
    for (const text of workflows) {
      console.log(`podium init, ${use}:`);
      scene.repository.git.branches.delete("podium-data");
      writeFileSync(join(folder, WORKFLOW_PATH), text);
      await act(text.includes("schedule:") ? { name: "schedule", payload: {} } : PUSH);
      assert.match(scene.files["README.md"] ?? "", new RegExp(`# 🏆 ${/^title: (.*)/m.exec(config)?.[1] ?? ""}`));
    }
  }
} finally {
  scene.github.stop();
  rmSync(folder, { recursive: true });
}
