import { INCOMPLETE } from "../render/wording.js";
import { isWhole } from "../scoring/slice.js";
import { canNarrow, writeDashboard } from "../update/dashboard.js";
import { open, type OpenOptions } from "./open.js";
import { complain, print } from "./terminal.js";

export async function dashboard(options: OpenOptions & { readonly out: string }): Promise<void> {
  const { out, branch, directory = "" } = options;
  const { game, visible } = await open(options);
  const moment = { visible, now: game.now, place: { branch, directory }, slice: game.slice };
  writeDashboard(out, moment);
  print(`Wrote ${out}. Open it in a browser.`);
  if (!isWhole({ ...game.slice, ...(canNarrow(moment) && { repository: undefined }) }))
    complain("note", "It opens with that filter, but holds the rest too, which a reader can see.");
  if (!game.complete) complain("warning", INCOMPLETE);
}
