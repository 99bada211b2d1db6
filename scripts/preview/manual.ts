// The pictures in the README and the guides.
import { execFileSync } from "node:child_process";
import type { Browser } from "playwright-core";
import { open, SCHEMES, type Screen } from "./browser.js";
import { type Exhibit, exhibitOf } from "./cases.js";
import { openDashboard } from "./dashboard.js";

const SCALE = 1.5;
const pathOf = (name: string) => `docs/images/${name}.png`;

export async function shootForManual(browser: Browser): Promise<void> {
  const shoot = async (
    name: string,
    exhibit: Exhibit,
    document: string,
    width: number,
    scheme: Screen["scheme"] = "light",
  ) => {
    const page = await open(browser, exhibit, document, { scheme, width, scale: SCALE });
    await page.screenshot({ path: pathOf(name), fullPage: true });
    await page.close();
  };
  const team = await exhibitOf("team");
  for (const scheme of SCHEMES) await shoot(`summary-${scheme}`, team, "summary.md", 860, scheme);
  await shoot("slack", team, "messages/slack.html", 720);
  const project = await exhibitOf("open-source");
  const welcome = `${project["messages/comments.md"] ?? ""}\n\n---\n\n![](badges/board.svg)`;
  await shoot("welcome", { ...project, "welcome.md": welcome }, "welcome.md", 720);
  const contest = await exhibitOf("contest");
  const [board = ""] = (contest["summary.md"] ?? "").split("\n### ⏳");
  await shoot("contest", { ...contest, "board.md": board }, "board.md", 900);
  await shootDashboard(browser);
}

/** The demo's overview. */
async function shootDashboard(browser: Browser): Promise<void> {
  execFileSync(process.execPath, ["dist/cli/index.js", "demo", "--dir", ".preview/demo"], {
    env: { SOURCE_DATE_EPOCH: String(Date.parse("2026-10-23T16:00:00Z") / 1000) },
  });
  const width = 1180;
  const page = await openDashboard(browser, ".preview/demo/dashboard.html", "", {
    scheme: "light",
    width,
    scale: SCALE,
  });
  const { y = 0, height = 0 } = (await page.locator(".stage").boundingBox()) ?? {};
  await page.screenshot({ path: pathOf("dashboard"), clip: { x: 0, y: 0, width, height: y + height + 14 } });
  await page.close();
}
