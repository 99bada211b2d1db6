// What a runner gives an action: its environment, and files for the event, the summary and the outputs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { type Repository, WORKFLOW_PATH } from "./model.js";
import type { Event } from "./payloads.js";
import type { FakeGitHub } from "./server.js";

export interface RunOptions {
  readonly inputs?: Record<string, string>;
  readonly env?: Record<string, string>;
  /** How far the runner's clock is ahead of GitHub's, in milliseconds. */
  readonly clockError?: number;
}

export class WorkflowRun {
  readonly env: Record<string, string>;
  readonly #folder = mkdtempSync(join(tmpdir(), "podium-"));

  constructor(github: FakeGitHub, { name }: Repository, event: Event, { inputs, env }: RunOptions = {}) {
    const file = (fileName: string, content = "") => {
      writeFileSync(join(this.#folder, fileName), content);
      return join(this.#folder, fileName);
    };
    const given = Object.entries({ token: "write-token", ...inputs });
    this.env = {
      ...github.env,
      GITHUB_REPOSITORY: name,
      GITHUB_WORKFLOW_REF: `${name}/${WORKFLOW_PATH}@refs/heads/main`,
      GITHUB_EVENT_NAME: event.name,
      GITHUB_EVENT_PATH: file("event.json", JSON.stringify(event.payload)),
      GITHUB_STEP_SUMMARY: file("summary"),
      RUNNER_TEMP: this.#folder,
      GITHUB_OUTPUT: file("output"),
      ...Object.fromEntries(given.map(([key, value]) => [`INPUT_${key.toUpperCase()}`, value])),
      ...env,
    };
  }

  /** Runs Node with these arguments, as the runner does. */
  start(...args: string[]) {
    const child = spawn(process.execPath, args, { env: this.env, cwd: this.#folder });
    const finish = async () => {
      const [log, errors] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
      const read = (name: string) => readFileSync(join(this.#folder, name), "utf8");
      const outputs = [...read("output").matchAll(/^(?<name>[\w-]+)<<(\S+)\n(?<value>[^]*?)\n\2$/gm)].map(
        ({ groups }) => [groups?.name, groups?.value],
      );
      const result = {
        code: child.exitCode,
        log,
        errors,
        summary: read("summary"),
        outputs: Object.fromEntries(outputs) as Record<string, string>,
      };
      this.dispose();
      return result;
    };
    return { child, finished: finish() };
  }

  dispose(): void {
    rmSync(this.#folder, { recursive: true });
  }
}
