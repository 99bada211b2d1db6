// One run of the action: update, then report.
import type { Clock } from "../support/runtime.js";
import { writeDashboard } from "../update/dashboard.js";
import { update } from "../update/update.js";
import { type Environment, readInputs } from "./inputs.js";
import { jobFrom } from "./job.js";
import { Reporter } from "./reporter.js";
import { readRunContext } from "./run-context.js";
import type { Runner } from "./runner.js";

export async function runAction(env: Environment, runner: Runner, clock: Clock): Promise<void> {
  const reporter = new Reporter(env, runner);
  try {
    const context = readRunContext(env, reporter);
    reporter.isForFork = context.isForFork;
    const inputs = readInputs(env);
    const job = jobFrom(env, inputs, context, { log: reporter, clock });
    const result = await update(job);
    const { dashboardFile } = inputs;
    const hasDashboard =
      dashboardFile !== undefined &&
      reporter.attempt(() => {
        writeDashboard(dashboardFile, { visible: result.visible, report: result.view.report, place: job.storage.site });
      });
    await reporter.show(result, context, new Date(job.runtime.now() * 1000).toISOString(), hasDashboard);
  } catch (error) {
    await reporter.showTrouble(error);
  }
}
