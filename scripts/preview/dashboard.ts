// Shows a dashboard's file in Chromium.
import { pathToFileURL } from "node:url";
import type { Browser, Page } from "playwright-core";
import type { Screen } from "./browser.js";

export const DASHBOARD_WIDTHS = { wide: 1280, phone: 390 };
export const WALL = { width: 1920, height: 1080 };

/** Every view, with `player` for the one that needs a name. */
export const routesFor = (player: string): Record<string, string> => ({
  overview: "",
  player: `player/${encodeURIComponent(player)}`,
  ...Object.fromEntries(
    ["board", "waiting", "flow", "report", "people", "rules", "screen"].map((view) => [view, view]),
  ),
});

/** The caller closes the page. */
export async function openDashboard(
  browser: Browser,
  file: string,
  route: string,
  { scheme, width, scale }: Screen,
): Promise<Page> {
  const viewport = route === "screen" && width > DASHBOARD_WIDTHS.phone ? WALL : { width, height: 800 };
  const page = await browser.newPage({ colorScheme: scheme, viewport, deviceScaleFactor: scale });
  await page.route(/^https?:/, (request) => request.abort());
  await page.goto(`${pathToFileURL(file).href}#/${route}`);
  await page.waitForSelector("h1");
  return page;
}
