import { join } from "node:path";
import { systemTime } from "../adapters/clock.js";
import { mapWebhook } from "../adapters/github/webhooks.js";
import { queueText } from "../render/terminal/flow.js";
import { FolderStore } from "../storage/folder/folder-store.js";
import { openStored } from "../storage/open.js";
import { PodiumError } from "../support/errors.js";
import { writeDashboard } from "../update/dashboard.js";
import { configAt } from "./files.js";
import { commandLine, fromUser } from "./invocation.js";
import { printBoards } from "./reading.js";
import { writeReport } from "./report.js";
import { SAMPLE, sampleWebhooks } from "./sample.js";
import { type FolderOptions, offlineJob, printFiles, runUpdate } from "./saving.js";
import { paint, print } from "./terminal.js";

export async function demo({ dir, config }: FolderOptions): Promise<void> {
  await refuseRealData(dir);
  // Reproducible builds name their date so, and the tests and the README's picture do too.
  const now = Math.floor(Number(process.env.SOURCE_DATE_EPOCH)) || systemTime();
  const events = sampleWebhooks(now * 1000).flatMap((payload) => mapWebhook(payload, "The sample") ?? []);
  print(paint("dim", `Playing ${events.length} sample webhooks. The people in them are made up.\n\n`));
  const { storage, sources, runtime } = offlineJob(dir, events, configAt(config) ?? SAMPLE.config, SAMPLE.server);
  const { view, visible } = await runUpdate({
    storage: { ...storage, replacesLedger: true },
    sources,
    runtime: { ...runtime, now: () => now },
  });
  writeDashboard(join(dir, "dashboard.html"), { visible, report: view.report, place: storage.site });
  writeReport(join(dir, "report.html"), view.report);
  printBoards(view.report);
  print(`\n${queueText(view.report, storage.site, paint)}`);
  printFiles(fromUser(dir), { Report: "report.html", Open: "dashboard.html" });
  const next = [["waiting", "ada"], ["report"], ["explain", "ada"]].map((words) =>
    commandLine(...words, "--dir", fromUser(dir)),
  );
  print(next.map((line) => `${paint("dim", "Next  ")} ${line}`).join("\n"));
}

async function refuseRealData(dir: string): Promise<void> {
  const store = new FolderStore(dir);
  const host = (await openStored(store, await store.load()))?.state.host;
  if (!host || host.server === SAMPLE.server) return;
  throw new PodiumError(
    `The folder "${dir}" holds the data of ${host.name || "another game"}. Choose another for the demo with --dir.`,
  );
}
