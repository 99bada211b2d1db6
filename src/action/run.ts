// One run of the action: update, then report.
import type { Clock } from "../ports.js";
import { update } from "../update/update.js";
import type { Environment } from "./inputs.js";
import { jobFrom } from "./job.js";
import { Reporter } from "./reporter.js";
import { readRunContext } from "./run-context.js";
import type { Runner } from "./runner.js";

export async function runAction(env: Environment, runner: Runner, clock: Clock): Promise<void> {
  const reporter = new Reporter(env, runner);
  try {
    const context = readRunContext(env, reporter);
    const job = jobFrom(env, context, reporter, clock);
    await reporter.show(await update(job), context, new Date(job.now() * 1000).toISOString());
  } catch (error) {
    await reporter.showTrouble(error);
  }
}
