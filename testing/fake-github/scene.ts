// A repository on the fake GitHub, with the action run inside this process on a clock that never waits.
import { readFileSync } from "node:fs";
import { runAction } from "../../src/action/run.js";
import { Activity, PUSH } from "./activity.js";
import { FakeClock } from "./clock.js";
import { World } from "./model.js";
import type { Event } from "./payloads.js";
import { FakeGitHub } from "./server.js";
import { type RunOptions, WorkflowRun } from "./workflow-run.js";

export const DATA_BRANCH = "podium-data";

export class Scene extends Activity {
  readonly clock = new FakeClock(this.world);

  constructor(
    readonly github: FakeGitHub,
    name: string,
  ) {
    super(github.world, github.world.addRepository(name));
  }

  static async start(now: number, name = "acme/app"): Promise<Scene> {
    return new Scene(await new FakeGitHub(new World(now)).start(), name);
  }

  get files(): Record<string, string> {
    return this.repository.git.checkout(DATA_BRANCH);
  }

  configure(text: string | Buffer): void {
    this.repository.git.push(this.repository.defaultBranch, { ".github/podium.yml": text });
  }

  /** Runs the action, and returns all that it told the runner. */
  async act(event: Event = PUSH, options?: RunOptions) {
    const said = { masks: [], infos: [], notices: [], warnings: [], errors: [], debugs: [], summaries: [] } as Record<
      "masks" | "infos" | "notices" | "warnings" | "errors" | "debugs" | "summaries",
      string[]
    >;
    const outputs: Record<string, string> = {};
    const into = (list: string[]) => (text: string) => void list.push(text);
    const runner = {
      mask: into(said.masks),
      info: into(said.infos),
      notice: into(said.notices),
      warning: into(said.warnings),
      fail: into(said.errors),
      debug: into(said.debugs),
      publish: (summary: string, values: Record<string, string>) => {
        said.summaries.push(summary);
        Object.assign(outputs, values);
        return Promise.resolve();
      },
    };
    const run = new WorkflowRun(this.github, this.repository, event, options);
    const firstRequest = this.github.requests.length;
    const startedAt = this.world.now;
    await runAction(run.env, runner, options?.clockError ? new FakeClock(this.world, options.clockError) : this.clock);
    const fileOutputs = Object.entries(outputs).filter(([name]) => name.endsWith("-file"));
    const outputFiles = Object.fromEntries(fileOutputs.map(([name, path]) => [name, readFileSync(path, "utf8")]));
    run.dispose();
    const requests = this.github.requests.slice(firstRequest);
    return {
      ...said,
      summary: said.summaries.join(""),
      outputs,
      outputFiles,
      requests,
      seconds: (this.world.now - startedAt) / 1000,
    };
  }
}
