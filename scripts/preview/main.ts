// Screenshots into .preview/: npm run preview [-- CASE | FOLDER | DASHBOARD.html ...]. With --readme, it makes the manual's pictures.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { parseArgs } from "node:util";
import { documentsIn, imagesIn, launch, open, SCHEMES, type Screen, WIDTHS } from "./browser.js";
import { CASES, type Exhibit, exhibitOf } from "./cases.js";
import { DASHBOARD_WIDTHS, openDashboard, routesFor } from "./dashboard.js";
import { shootForManual } from "./manual.js";

const { values, positionals } = parseArgs({ options: { readme: { type: "boolean" } }, allowPositionals: true });
const browser = await launch();

function exhibitIn(folder: string): Exhibit {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => /\.(md|svg)$/.test(path));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

async function shoot(exhibit: Exhibit, document: string, screen: Screen, path: string): Promise<void> {
  const page = await open(browser, exhibit, document, screen);
  await page.screenshot({ path, fullPage: true });
  await page.close();
  console.log(path);
}

async function shootAll(name: string): Promise<void> {
  const files = name in CASES ? await exhibitOf(name, ".preview") : exhibitIn(name);
  if (name in CASES) await shootDashboard(`.preview/${name}.html`);
  const exhibit = {
    ...files,
    "images.md": imagesIn(files)
      .map((path) => `![](${path})`)
      .join("\n"),
  };
  const messages = Object.keys(exhibit).filter((path) => path.startsWith("messages/"));
  for (const document of [...documentsIn(exhibit), ...messages, "images.md"]) {
    const subject = document.startsWith("players/") ? "player" : parse(document).name.toLowerCase();
    for (const scheme of SCHEMES) {
      for (const [size, width] of Object.entries(WIDTHS)) {
        await shoot(
          exhibit,
          document,
          { scheme, width },
          `.preview/${basename(name)}/${subject}-${scheme}-${size}.png`,
        );
      }
    }
  }
}

async function shootDashboard(file: string): Promise<void> {
  const board = await openDashboard(browser, file, "board?period=all-time", { scheme: "light", width: 1280 });
  const [leader = "nobody"] = await board.locator("tbody .who").allInnerTexts();
  await board.close();
  for (const [view, route] of Object.entries(routesFor(leader))) {
    for (const scheme of SCHEMES) {
      for (const [size, width] of Object.entries(DASHBOARD_WIDTHS)) {
        const page = await openDashboard(browser, file, route, { scheme, width });
        const path = `.preview/${basename(file, ".html")}/dashboard-${view}-${scheme}-${size}.png`;
        await page.screenshot({ path, fullPage: true });
        await page.close();
        console.log(path);
      }
    }
  }
}

try {
  if (values.readme) await shootForManual(browser);
  else
    for (const name of positionals.length > 0 ? positionals : Object.keys(CASES))
      await (name.endsWith(".html") ? shootDashboard : shootAll)(name);
} finally {
  await browser.close();
}
