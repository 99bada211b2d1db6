// The dashboard's file in Chromium: from opening it to its first view, and from a change of filter to the next paint.
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { addCompany, COMPANY_CONFIG } from "../../testing/fake-github/company.js";
import { addHistory, type HistoryOptions } from "../../testing/fake-github/history.js";
import { Scene } from "../../testing/fake-github/scene.js";
import { launch } from "../preview/browser.js";
import { median } from "./updates.js";

const ROUNDS = 3;
const VIEWS = ["", "board", "waiting", "flow", "report", "people", "player/sample-user-1"];
const FILTERS = ["period=last-month", "period=all-time&team=Core", "period=2025", "period=all-time"];

/** The company has several repositories and twelve years of history. */
export type DashboardSample = HistoryOptions & { readonly players: number; readonly isCompany?: true };

async function writeFile(history: DashboardSample, folder: string): Promise<string> {
  const scene = await Scene.start(Date.parse("2026-10-23T16:00:00Z"));
  if (history.isCompany) addCompany(scene, history.pulls, history.players);
  else addHistory(scene.world, scene.repository, history);
  const teams = { Core: Array.from({ length: 50 }, (_, index) => `sample-user-${index + 1}`) };
  scene.configure(JSON.stringify(history.isCompany ? COMPANY_CONFIG : { teams }));
  for (const repository of scene.world.repositories) repository.keepsOrder = true;
  scene.github.pointsLeft = 15_000;
  await scene.act(undefined, { inputs: { "dashboard-file": "dashboard.html" }, env: { GITHUB_WORKSPACE: folder } });
  scene.github.stop();
  return join(folder, "dashboard.html");
}

/** These run in the page. */
const PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))";
const timeChange = (page: Page, route: string) =>
  page.evaluate<number>(`(async () => {
    const main = document.querySelector("main");
    const drawn = new Promise((done) => new MutationObserver(() => main.ariaBusy === "true" || done()).observe(main, { attributes: true }));
    const start = performance.now();
    location.hash = ${JSON.stringify(`#/${route}`)};
    await drawn;
    return (await ${PAINTED}) - start;
  })()`);

/** `report` is the slowest change in the Report view, and `change` in all the others. Each figure is a median. */
export async function measureDashboard(
  history: DashboardSample,
): Promise<{ bytes: number; first: number; change: number; report: number }> {
  const folder = mkdtempSync(join(tmpdir(), "podium-"));
  const file = await writeFile(history, folder);
  const browser = await launch();
  const firsts: number[] = [];
  const changes = new Map<string, number[]>();
  for (let round = 0; round < ROUNDS; round += 1) {
    const page = await browser.newPage();
    await page.goto(pathToFileURL(file).href);
    await page.waitForSelector("h1");
    firsts.push(await page.evaluate<number>(PAINTED));
    for (const route of VIEWS.flatMap((view) => FILTERS.map((filter) => `${view}?${filter}`))) {
      changes.set(route, [...(changes.get(route) ?? []), await timeChange(page, route)]);
    }
    await page.close();
  }
  await browser.close();
  const bytes = statSync(file).size;
  rmSync(folder, { recursive: true });
  const slowest = (isReport: boolean) =>
    Math.max(
      ...[...changes].filter(([route]) => route.startsWith("report") === isReport).map(([, times]) => median(times)),
    );
  return { bytes, first: median(firsts), change: slowest(false), report: slowest(true) };
}
