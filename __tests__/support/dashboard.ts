import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { launch } from "../../scripts/preview/browser.js";
import { scratch } from "./scene.js";

let browser;
beforeAll(async () => void (browser = await launch()));
afterAll(() => browser.close());

export async function fileOf(scene) {
  const env = { GITHUB_WORKSPACE: scratch() };
  const result = await scene.run(undefined, { inputs: { "dashboard-file": "board.html" }, env });
  return { ...result, address: pathToFileURL(join(env.GITHUB_WORKSPACE, "board.html")).href };
}

/** Any error, breach of the page's policy, or request that `serve` does not answer fails the test. */
export async function visitor(address, { serve = undefined, ...options } = {}) {
  const page = await browser.newPage(options);
  const problems = [];
  page.on("pageerror", ({ message }) => problems.push(message));
  page.on("console", (message) => /Content Security/.test(message.text()) && problems.push(message.text()));
  await page.route(/^https?:/, (route) => {
    if (!serve) return (problems.push(route.request().url()), route.abort());
    const path = new URL(route.request().url()).pathname.slice(1) || "index.html";
    const body = serve(path);
    return route.fulfill(
      body === undefined
        ? { status: 404 }
        : { body, contentType: path.endsWith(".html") ? "text/html" : "application/json" },
    );
  });
  onTestFinished(async () => (await page.close(), expect(problems).toEqual([])));
  const go = async (route) => {
    await page.goto("about:blank");
    await page.goto(`${address}#/${route}`);
    return page.locator("h1").innerText();
  };
  const rows = async (table = page.locator("table").first()) =>
    (await table.locator("tbody tr").allInnerTexts()).map((row) =>
      row.replaceAll(",", "").split(/\s+/).filter(Boolean),
    );
  return { page, go, rows };
}
