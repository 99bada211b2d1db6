import { writeDashboard } from "../update/dashboard.js";
import { open, type OpenOptions } from "./open.js";
import { warnIfIncomplete } from "./reading.js";
import { print } from "./terminal.js";

export async function dashboard(options: OpenOptions & { readonly out: string }): Promise<void> {
  const { out, branch, directory = "" } = options;
  const { report, visible } = await open(options);
  writeDashboard(out, { visible, report, place: { branch, directory } });
  print(`Wrote ${out}. Open it in a browser.`);
  warnIfIncomplete(report);
}
