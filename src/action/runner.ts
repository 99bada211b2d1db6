// Everything that is said to the Actions runner.
import * as core from "@actions/core";
import type { Log } from "../support/runtime.js";

export interface Runner extends Log {
  mask(secret: string): void;
  fail(message: string): void;
  debug(message: string): void;
  /** Writes the job summary and sets the outputs. */
  publish(summary: string, outputs: Readonly<Record<string, string>>): Promise<void>;
}

/** The runner obeys `::` at the start of a line and `##[` anywhere in one, so both are broken up. */
const escaped = (write: (message: string) => void) => (message: string) => {
  write(message.replaceAll("##[", "## [").replace(/^(\s*):(?=:)/gm, "$1: "));
};

async function orWarn(what: string, write: () => unknown): Promise<void> {
  try {
    await write();
  } catch {
    core.warning(`The runner did not take ${what}. The stored data is not affected.`);
  }
}

export const toolkitRunner: Runner = {
  info: escaped(core.info),
  notice: escaped(core.notice),
  warning: escaped(core.warning),
  debug: escaped(core.debug),
  fail: escaped(core.setFailed),
  mask: core.setSecret,
  async publish(summary, outputs) {
    await orWarn("the job summary", () => core.summary.addRaw(summary).write());
    await orWarn("the outputs", () => {
      for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
    });
  },
};
