import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { describe, expect, it } from "vitest";
import { routesFor, WALL } from "../../scripts/preview/dashboard.js";
import { Activity } from "../../testing/fake-github/activity.js";
import { addHistory } from "../../testing/fake-github/history.js";
import { podiumIn } from "../support/command.js";
import { rulesOf } from "../support/game.js";
import { openScene, scratch, twoPlayers } from "../support/scene.js";
import { addCompany, COMPANY_CONFIG } from "../../testing/fake-github/company.js";
import { fileOf, visitor } from "../support/dashboard.js";

const HOSTILE = "<img src=x onerror=alert(1)></script>";
const LONG = "W".repeat(39);
const CONFIG = `top: 5
repositories: [acme/*]
teams: { "${HOSTILE}": [sample-user-1, ${LONG}], Web: [sample-user-2, sample-user-3] }
awards: [{ player: "=1+1 / ?#%", points: 900, date: 2026-10-02 }, { player: ${LONG}, points: 800, date: 2026-10-02 }]
flow: { titles: true, target-hours: 1 }
`;

async function busyScene(more = "") {
  const scene = await openScene({ config: CONFIG + more, pulls: 400, players: 14 });
  const api = scene.world.addRepository("acme/api");
  addHistory(scene.world, api, { pulls: 100, players: 5 });
  const activity = new Activity(scene.world, api);
  activity.open(101, LONG, { title: HOSTILE.repeat(5) });
  activity.ask(101, "sample-user-9");
  return scene;
}

async function faultsOn(page) {
  await page.evaluate(axe.source);
  const violations = await page.evaluate(async () =>
    (await window.axe.run()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
  );
  const isTooWide = await page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
  return [
    ...violations,
    ...(isTooWide ? ["too wide"] : []),
    ...((await page.locator("h1").count()) === 1 ? [] : ["not one h1"]),
  ];
}

const ROUTES = [
  ...Object.values(routesFor(LONG)),
  "flow?list=slowest&compare=2026-10-05&period=2026-01-01..",
  "nowhere",
];
const SCREENS = [
  ["light", 1280],
  ["dark", 390],
];

describe.each([
  ["a busy board", async () => fileOf(await busyScene())],
  [
    "a company",
    async () => {
      const scene = await openScene({ config: JSON.stringify(COMPANY_CONFIG) });
      addCompany(scene, 600, 40);
      return fileOf(scene);
    },
  ],
  ["teams alone", async () => fileOf(await busyScene("teams-only: true"))],
  ["an empty board", async () => fileOf(await openScene())],
  [
    "an unfinished scan without the flow",
    async () => {
      const scene = await openScene({ config: "flow: { show: false }", pulls: 600 });
      scene.github.pointsLeft = 112;
      return fileOf(scene);
    },
  ],
  [
    "a game with no repository",
    async () => {
      const cwd = scratch();
      await podiumIn(cwd)(
        "add",
        resolve("examples/magazine/points.csv"),
        "--config",
        resolve("examples/magazine/podium.yml"),
      );
      await podiumIn(cwd)("dashboard");
      return { address: pathToFileURL(join(cwd, "dashboard.html")).href };
    },
  ],
])("%s", (name, make) => {
  it("passes axe and fits, in every view", async () => {
    const { address } = await make();
    for (const [colorScheme, width] of name === "a busy board" ? SCREENS : SCREENS.slice(1)) {
      const { page, go } = await visitor(address, { colorScheme, viewport: { width, height: 800 } });
      for (const route of ROUTES) {
        await go(route);
        expect(await faultsOn(page), `#/${route}, ${colorScheme}`).toEqual([]);
        const text = await page.locator("body").innerText();
        expect(text).not.toMatch(
          name.includes("no repository") ? /pull request|review|merge/i : /undefined|NaN|#\d+ points/,
        );
        expect(text.includes("incomplete")).toBe(name.includes("unfinished"));
      }
    }
  });
});

it("the board agrees with the action, ranks by any column, finds anyone, and Back works", async () => {
  const { address, board } = await fileOf(await busyScene());
  const { page, go, rows } = await visitor(address);
  const names = async () =>
    (await page.locator("table").first().locator(".who").allInnerTexts()).map((name) => name.trim());
  const loginsOn = (id) => board(id).map(({ login }) => login);
  await go("board");
  expect(await names()).toEqual(loginsOn("month"));
  await page.getByLabel("Period").selectOption("all-time");
  await page.getByRole("link", { name: "Reviews" }).first().and(page.locator('[href*="all-time"]')).press("Enter");
  await expect.poll(names).toEqual(loginsOn("pull_request_reviews_done"));
  await page.goBack();
  await expect.poll(names).toEqual(loginsOn("all-time"));
  await page.getByLabel("Find anyone").pressSequentially("USER-14");
  await expect.poll(names).toEqual(["sample-user-14"]);
  expect([Number((await rows())[0][0]) > 5, page.url()]).toEqual([
    true,
    expect.stringMatching(/period=all-time&q=USER-14$/),
  ]);
});

it("names stay text, lead to their page, and act as no formula in the CSV", async () => {
  const { page, go } = await visitor((await fileOf(await busyScene())).address);
  await go("board");
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download CSV").first().click()]);
  expect(readFileSync(await download.path(), "utf8")).toContain("\r\n'=1+1 / ?#%,,900,");
  expect(await page.locator("main").innerText()).toContain(HOSTILE);
  await page.getByRole("link", { name: "=1+1" }).press("Enter");
  await expect.poll(() => page.evaluate(() => document.activeElement.outerHTML)).toMatch(/^<h1.*>=1\+1 \/ \?#%</);
});

it("each figure of the flow opens its pull requests, and a chart gives its values to the keyboard", async () => {
  const { address, flow } = await fileOf(await busyScene());
  const { page, go, rows } = await visitor(address);
  const figures = flow.periods.find(({ id }) => id === "last-month");
  for (const [title, key] of [
    ["On time", "onTime"],
    ["Late", "late"],
    ["Median wait", "reviewed"],
    ["Merged unreviewed", "mergedUnreviewed"],
  ]) {
    await go("flow?period=last-month");
    await page.locator("a.tile", { hasText: title }).click();
    await page.getByText("Close", { exact: true }).waitFor();
    expect([title, (await rows()).length]).toEqual([title, figures[key]]);
  }
  await go("flow");
  await expect.poll(() => page.getByText("Podium installed").count()).toBe(2);
  await page.locator(".plot").first().press("ArrowLeft");
  expect(await page.locator(".tip").innerText()).toMatch(
    /^5–11 Oct 2026\nMedian: [\d.]+ (h|min), of \d+ pull requests$/,
  );
  await page.keyboard.press("Enter");
  await expect.poll(() => page.url()).toContain("list=reviewed&period=2026-10-05..2026-10-11");
});

it("the queue finds what waits for one person", async () => {
  const { page, go } = await visitor((await fileOf(await busyScene())).address);
  await go("waiting?q=sample-user-9&repository=acme/api");
  expect(
    await page.locator("tbody .pull").evaluateAll((links) => links.map(({ href }) => new URL(href).pathname)),
  ).toEqual(["/acme/api/pull/101"]);
});

it("other weights change the order, and give a config that does the same", async () => {
  const { page, go, rows } = await visitor(
    (await fileOf(await twoPlayers("scores: { x: { on: opened, weight: 0 } }"))).address,
  );
  await go("rules");
  await page.getByLabel("Reviews").fill("9");
  await expect.poll(rows).toEqual([
    ["1", "bo", "▲", "1", "9"],
    ["2", "ada", "▼", "1", "4"],
  ]);
  const { scoreTypes } = await rulesOf(await page.locator("pre").innerText());
  expect(scoreTypes.map(({ weight }) => weight)).toEqual([1, 3, 9, 0, 1, 1, 0]);
});

it("the screen fits a wall", async () => {
  const { page, go } = await visitor((await fileOf(await busyScene())).address, { viewport: WALL });
  await go("screen");
  const boxes = await page
    .locator("main li, footer")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  expect([boxes.length > 6, boxes.filter(({ bottom, right }) => bottom > WALL.height || right > WALL.width)]).toEqual([
    true,
    [],
  ]);
});

it.each([
  ["nowhere", "no such page"],
  ["player/nobody%", "no such player"],
  ["board?period=soon", "fits nothing"],
  ["board?team=Nobody", "fits nothing"],
])("#/%s gets a helpful page", async (route, title) => {
  const { page, go } = await visitor((await fileOf(await twoPlayers())).address);
  expect([await go(route), await page.locator("main a.button").count()]).toEqual([expect.stringContaining(title), 1]);
});

describe("on Pages", () => {
  async function twoCommits() {
    const scene = await twoPlayers("pages: true");
    await scene.run();
    const before = scene.files;
    scene.configure("pages: true\nweights: { pull_requests_made: 10 }");
    await scene.run(scene.open(2, "cy"));
    return [before, scene.files];
  }

  it("an update that lands at any point of the load gives one commit's board", async () => {
    const [before, after] = await twoCommits();
    for (const landsAfter of [1, 2, 4, 6, 99]) {
      let served = 0;
      const { go, rows } = await visitor("http://127.0.0.1/", {
        serve: (path) => ((served += 1) > landsAfter ? after : before)[path],
      });
      await go("board?period=all-time");
      expect((await rows()).map((row) => row.slice(1, 3).join(" "))).toEqual(
        landsAfter === 99 ? ["ada 4", "bo 3"] : ["ada 13", "cy 10", "bo 3"],
      );
    }
  });

  it.each([
    ["newer", (path, text) => (path === "ledger/index.json" ? '{"version":99}' : text), "newer Podium"],
    ["damaged", (path, text) => (path.includes("pulls-") ? "[]" : text), "damaged"],
    ["missing", (path, text) => (path.startsWith("ledger") ? undefined : text), "cannot be read"],
  ])("%s data says so", async (_, spoil, words) => {
    const [, files] = await twoCommits();
    const { page, go } = await visitor("http://127.0.0.1/", { serve: (path) => spoil(path, files[path]) });
    expect([await go(""), await page.locator("main").innerText()]).toEqual([
      "This board cannot be shown",
      expect.stringContaining(words),
    ]);
  });
});
