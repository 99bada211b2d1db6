import { INCOMPLETE } from "../render/words/points.js";
import { writeDashboard } from "../update/dashboard.js";
import { open, type OpenOptions } from "./open.js";
import { complain, print } from "./terminal.js";

export async function dashboard(options: OpenOptions & { readonly out: string }): Promise<void> {
  const { out, branch, directory = "" } = options;
  const { game, visible } = await open(options);
  writeDashboard(out, { visible, now: game.now, place: { branch, directory }, slice: game.slice });
  print(`Wrote ${out}. Open it in a browser.`);
  if (!game.complete) complain("warning", INCOMPLETE);
}
