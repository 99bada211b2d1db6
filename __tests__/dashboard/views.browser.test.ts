// What a contributor, a reviewer and a lead come to the dashboard for.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { WALL } from "../../scripts/preview/dashboard.js";
import { addCompany, COMPANY_CONFIG, LONG_LOGIN } from "../../testing/fake-github/company.js";
import { fileOf, visitor } from "../support/dashboard.js";
import { DAY, openScene } from "../support/scene.js";

const PHONE = { viewport: { width: 390, height: 800 } };

async function visit(scene, options?) {
  const { address, ...result } = await fileOf(scene);
  const tools = await visitor(address, options);
  const text = () => tools.page.locator("main").innerText();
  const focused = () => tools.page.evaluate(() => document.activeElement.textContent);
  const names = async () => (await tools.page.locator("main .who").allInnerTexts()).map((name) => name.trim());
  const settled = () => tools.page.evaluate(() => new Promise((done) => setTimeout(done, 250)));
  return { ...tools, result, text, focused, names, settled };
}

/**
 * In September, old lands 9. In October, adam lands 1 and 2, ada lands 3, and unlucky's 4 is closed.
 * cy's 5 then waits for ada, and cy's 6 for adam.
 */
async function small(more = "", options?) {
  const scene = await openScene({
    now: "2026-09-10T09:00:00Z",
    config: `top: 1\nteams: { Red: [adam, cy], Blue: [ada] }\naliases: { ada: [countess] }\n${more}`,
  });
  const land = (number, login) => (scene.open(number, login), scene.merge(number));
  land(9, "old");
  scene.wait(30 * DAY);
  ["adam", "adam", "ada"].forEach((login, index) => land(index + 1, login));
  scene.open(4, "unlucky");
  scene.close(4);
  for (const [number, login] of [
    [5, "ada"],
    [6, "adam"],
  ]) {
    scene.open(number, "cy");
    scene.ask(number, login);
  }
  scene.wait(2 * DAY);
  return visit(scene, options);
}

async function company(options?, more = {}) {
  const scene = await openScene({ config: JSON.stringify({ ...COMPANY_CONFIG, ...more }) });
  addCompany(scene, 1200, 40);
  return visit(scene, options);
}

describe("finding people", () => {
  it("works for work that earned nothing, an exact login, an alias and another period, in the board and among the people", async () => {
    const { go, names, text } = await small();
    for (const view of ["board?", "people?period=month&"]) {
      for (const [typed, login] of [
        ["unluck", "unlucky"],
        ["@ADA", "ada"],
        ["countess", "ada"],
        ["old", "old"],
      ]) {
        await go(`${view}q=${typed}`);
        expect([view, typed, (await names())[0], (await text()).includes("Search all time")]).toEqual([
          view,
          typed,
          login,
          login === "old",
        ]);
      }
    }
  });

  it("on Waiting selects one person, counts what it shows, and tells a slip from an empty queue", async () => {
    const { go, text } = await small();
    await go("waiting?q=ada");
    expect(await text()).toMatch(/^Waiting\n+1 pull request waits for a review by ada[^#]*#5[^#]*$/);
    await go("waiting?q=old");
    expect(await text()).toContain("Nothing waits for a review by old.");
    await go("waiting?q=ad");
    expect(await text()).toMatch(/Nobody here is called “ad”. Pick a login:\s+ada\s+adam/);
  });

  it("a team's queue holds the reviews that wait for its members, and a player's page leads with theirs", async () => {
    const { go, text, page } = await small();
    await go("waiting?team=Blue");
    expect((await text()).match(/#\d/g)).toEqual(["#5"]);
    await go("player/ada");
    expect(await page.locator("h2").first().innerText()).toBe("Waiting for a review by ada");
  });

  it("People shows who is new or lapsed, and thanks no empty crowd", async () => {
    const { go, names, text } = await small();
    await go("people?period=month&show=lapsed");
    expect([await names(), await text()]).toEqual([["old"], expect.stringContaining("1 month active")]);
    await go("people?period=2020");
    expect(await text()).not.toContain("Thanks");
  });
});

describe("a filter", () => {
  it("leaves a team its real rank", async () => {
    const { go, rows, page } = await small("teams-only: true");
    await go("board?team=Blue");
    expect((await rows())[0].slice(0, 2)).toEqual(["2", "Blue"]);
    await go("?team=Blue");
    expect(await page.locator(".medal-1, .place-1").count()).toBe(0);
  });

  it("that sorts by an empty column keeps the rows and the headings", async () => {
    const { go, rows } = await small();
    await go("board?sort=pull_request_reviews_done");
    expect((await rows())[0].slice(0, 3)).toEqual(["–", "adam", "8"]);
  });

  it("applies only in a view that shows it, and can be cleared", async () => {
    const { go, text, page } = await small();
    await go("player/ada/?team=Red");
    expect(await text()).toMatch(/Points\s+4\s/);
    await go("flow?period=2025&team=Red&list=reviews&reviewer=ada");
    expect(await page.getByRole("link", { name: "Screen" }).getAttribute("href")).toBe("#/screen?team=Red");
    await page.getByText("Clear filters").click();
    await expect.poll(() => page.url()).toMatch(/#\/flow$/);
    await go("screen");
    expect(await text()).toMatch(/On time\s+\S+\s+October 2026/);
  });

  it("that names a person does nothing under teams-only", async () => {
    const { go, text } = await small("teams-only: true");
    await go("waiting?q=ada");
    expect((await text()).match(/#\d/g)).toEqual(["#5", "#6"]);
    await go("flow?list=reviews&reviewer=%234");
    expect(await text()).toContain("Reviewed: 0 pull requests");
  });

  it("goes with a link to a player, whose season shows what came too early for it", async () => {
    const { go, text, page } = await small(
      "seasons: [{ name: Cup, from: 2026-10-11, to: 2026-10-20, merged-by: 2026-10-21 }]\nfeatured: Cup",
    );
    await go("board?period=month");
    expect(await page.locator(".who").first().getAttribute("href")).toBe("#/player/adam?period=month");
    await go("player/cy?period=season:Cup");
    expect(await text()).toContain("opened before Cup began");
  });

  it("takes any dates, open or extreme", async () => {
    const { go, page, names } = await small();
    for (const route of [
      "?period=2026-01-01..9999-12-31",
      "report?period=..",
      "flow?period=0001-01-01..&compare=previous",
    ])
      expect(await go(route)).not.toMatch(/cannot|nothing/);
    expect(await go("?period=0000")).toBe("This filter fits nothing");
    await go("board");
    await page.getByLabel("Period").selectOption("Other dates…");
    await page.getByLabel("From").fill("");
    await page.getByLabel("To", { exact: true }).fill("2026-09-30");
    await expect
      .poll(async () => [(await names())[0], new URL(page.url()).hash])
      .toEqual(["old", "#/board?period=..2026-09-30"]);
  });
});

describe("figures", () => {
  it("agree with the action, and show no percentage against almost nothing", async () => {
    const { go, text, result } = await small();
    const { newcomers } = JSON.parse(result.outputs.json).boards.find(({ id }) => id === "month");
    await go("");
    expect([(await text()).includes(`Welcome to ${newcomers.length} people`), /[▲▼]/.test(await text())]).toEqual([
      true,
      false,
    ]);
  });

  it("download whole, under a name with the period", async () => {
    const { go, page } = await small();
    await go("board");
    const files = [];
    for (const button of await page.getByText("Download CSV").all()) {
      const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
      const lines = readFileSync(await download.path(), "utf8")
        .trim()
        .split("\r\n");
      files.push([download.suggestedFilename(), lines.length - 1, lines[0].endsWith(",rank")]);
    }
    expect(files).toEqual([
      ["players-october-2026.csv", 3, true],
      ["teams-october-2026.csv", 2, true],
    ]);
  });

  it("stay apart in a chart with an outlier, and each list shows what makes its figure", async () => {
    const { go, page, text } = await company();
    await go("flow?period=all-time");
    const heights = await page
      .locator(".plot")
      .first()
      .locator(".bar")
      .evaluateAll((bars) => bars.map((bar) => bar.getBBox().height));
    expect([heights.length > 40, new Set(heights.map(Math.round)).size > 20]).toEqual([true, true]);
    const card = page.locator(".card", { hasText: "Median wait for a first review" });
    await card.locator("summary").click();
    await expect.poll(() => card.locator("tbody tr").count()).toBeGreaterThan(40);
    const medians = (await card.locator("td.number").allInnerTexts()).filter((cell) => cell !== "–");
    expect(heights.map((height) => height <= 2)).toEqual(medians.map((cell) => cell.startsWith("0 min")));
    for (const title of ["Median wait", "90th percentile", "Time to merge"]) {
      const tile = page.locator("a.tile", { hasText: title });
      await tile.click();
      await expect.poll(text).toContain(`is the ${await tile.locator("strong").innerText()} of`);
    }
    await page.getByRole("link", { name: /^Half of the reviews came from/ }).click();
    await expect.poll(() => page.locator(".long .who").count()).toBe(Number(/came from (\d+)/.exec(await text())[1]));
  });

  it("open a team's list after a reviewer's, sort by any column, and compare before with after", async () => {
    const { go, page, rows, text } = await company();
    await go("flow?period=all-time&list=reviews&reviewer=SAMPLE-USER-1&sort=reviewed");
    expect(await text()).toMatch(/Reviewed by sample-user-1: [1-9]/);
    const waits = (await page.locator('[data-label="Median wait"]').allInnerTexts()).slice(0, 4);
    expect(waits).toEqual(waits.filter((wait) => wait.endsWith(" h")).sort((a, b) => parseFloat(b) - parseFloat(a)));
    expect(await page.locator('.sorts td a[href*="reviewer"]').count()).toBe(0);
    await go("flow?period=2026&compare=2026-07-01");
    const merged = (await rows()).find(([name]) => name === "Merged");
    await go("flow?period=2026-07-01..2026-12-31&compare=previous");
    expect([(await rows()).find(([name]) => name === "Merged")[2], Number(merged[1]) > 0]).toEqual([merged[2], true]);
  });
});

describe("narrow and wide screens", () => {
  it("the wall shows each number, some of each title, and who is only suggested", async () => {
    const { go, page, text } = await company({ viewport: WALL });
    await go("screen");
    const shares = await page
      .locator(".queue .pull")
      .evaluateAll((links) => links.map((link) => link.firstChild.offsetWidth / link.offsetWidth));
    expect([shares.length > 3, Math.max(...shares) < 0.6]).toEqual([true, true]);
    expect(await text()).toMatch(/(?=[^]*suggested)(?=[^]*\+\d more)(?=[^]*\soverdue)/);
  });

  it("a phone keeps every word of the queue, whole numbers, readable months and large links", async () => {
    const { go, page, text } = await company(PHONE);
    await go("waiting");
    expect(await text()).toMatch(
      new RegExp(`(?=[^]*suggested)(?=[^]*First review)(?=[^]*\\soverdue)(?=[^]*${LONG_LOGIN})`),
    );
    const boxes = (selector) =>
      page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    await go("flow?period=all-time");
    expect((await boxes(".sorts td")).filter(({ right }) => right > 390)).toEqual([]);
    expect((await boxes(".tile strong")).filter(({ height }) => height > 40)).toEqual([]);
    await go("player/sample-user-1");
    expect((await boxes("nav a:visible")).filter(({ height }) => height < 44)).toEqual([]);
    expect((await boxes(".calendar text")).filter(({ height }) => height < 12)).toEqual([]);
  });
});

describe("controls", () => {
  it("a weight keeps what is typed, and a changed config is no longer copied", async () => {
    const { go, page, settled, text } = await small("", { permissions: ["clipboard-write"] });
    await go("rules");
    await page.getByText("Copy the config").click();
    await expect.poll(text).toContain("Copied.");
    await page.getByLabel("Reviews").fill("");
    await settled();
    await page.getByLabel("Reviews").pressSequentially("-1", { delay: 150 });
    await settled();
    expect([await page.getByLabel("Reviews").inputValue(), (await text()).includes("Copied.")]).toEqual(["-1", false]);
  });

  it("Back restores a focused search, and quick arrow presses all count", async () => {
    const { go, page, settled } = await small();
    await go("board?period=week");
    await page.getByLabel("Period").focus();
    for (let press = 0; press < 3; press += 1) await page.keyboard.press("ArrowDown");
    await expect.poll(() => page.url()).toContain("period=last-month");
    await page.getByLabel("Find anyone").pressSequentially("ada");
    await settled();
    await page.goBack();
    await expect.poll(() => page.getByLabel("Find anyone").inputValue()).toBe("");
  });

  it("a choice that Back undoes before it is drawn is not left showing", async () => {
    const { go, page } = await small();
    await go("board?period=week");
    // Holds the drawing back, as a busy browser would.
    await page.evaluate(() => {
      window.held = [];
      window.requestAnimationFrame = (draw) => window.held.push(draw);
    });
    await page.getByLabel("Period").selectOption("last-month");
    await expect.poll(() => page.locator("main").getAttribute("aria-busy")).toBe("true");
    await page.goBack();
    await expect.poll(() => page.locator("main").getAttribute("aria-busy")).toBe("false");
    await page.evaluate(() => window.held.forEach((draw) => draw()));
    await expect.poll(() => page.getByLabel("Period").inputValue()).toBe("week");
  });

  it("a view that fails leaves the others working", async () => {
    const { go, page, text } = await small();
    await go("rules");
    const rules = await text();
    // Only the flow's figures call the constructor, which this breaks.
    await page.evaluate(() => (window.Float64Array = { from: Float64Array.from.bind(Float64Array) }));
    await page.getByRole("link", { name: "Flow", exact: true }).click();
    await expect.poll(text).toContain("This view cannot be shown");
    await page.getByRole("link", { name: "Rules", exact: true }).click();
    await expect.poll(text).toBe(rules);
  });

  it("the focus moves to new rows and back from a closed list, and Back finds the place again", async () => {
    const { go, page, focused, settled } = await company();
    await go("flow?period=all-time");
    await page.locator("a.tile", { hasText: "Late" }).press("Enter");
    await page.getByText("Close", { exact: true }).press("Enter");
    await expect.poll(focused).toMatch(/^Late/);
    await page.getByText("Show more").press("Enter");
    const thirteenth = page.locator(".loads li").nth(12);
    await expect.poll(focused).toBe(await thirteenth.textContent());
    await settled();
    const scroll = await page.evaluate(() => scrollY);
    await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await expect.poll(() => page.evaluate(() => [document.activeElement.tagName, scrollY])).toEqual(["H1", 0]);
    await page.goBack();
    await expect.poll(async () => [await thirteenth.count(), await page.evaluate(() => scrollY)]).toEqual([1, scroll]);
    await page.locator(".sorts td a", { hasText: "Core" }).press("Enter");
    await settled();
    expect(await page.evaluate(() => document.activeElement.tagName)).not.toBe("BODY");
  });
});

it("the report names nobody, and prints on two sheets", async () => {
  const { go, page, text } = await company();
  await go("report?period=2025");
  const pdf = (await page.pdf({ format: "A4" })).toString("latin1");
  expect([/sample-user/.test(await text()), pdf.match(/\/Type \/Page\b/g).length]).toEqual([false, 2]);
});

describe("filters that could mislead", () => {
  it("a range of dates moves forward when its start is typed first", async () => {
    const { go, page } = await small();
    await go("board?period=2026-09-01..2026-09-20");
    await page.getByLabel("From").fill("2026-10-01");
    expect(await page.locator("input:invalid").count()).toBe(1);
    await page.getByLabel("To", { exact: true }).fill("2026-10-20");
    await expect.poll(() => page.url()).toContain("period=2026-10-01..2026-10-20");
    await expect.poll(() => page.locator("input:invalid").count()).toBe(0);
  });

  it("a running month is compared with as many days, and all time with nothing", async () => {
    const { go, text } = await small();
    await go("flow?period=month&compare=previous");
    expect(await text()).toMatch(/1–12 Sep 2026\s+1–12 Oct 2026/i);
    await go("flow?period=all-time&compare=previous");
    expect(await text()).toContain("No period comes before all time");
  });

  it("say what they hide: a team without points, and a review that waits elsewhere", async () => {
    const { go, text } = await small();
    await go("board?period=2026-08&q=Blue");
    expect(await text()).toMatch(/Not under these filters[^]*Blue/);
    await go("waiting?team=Blue&q=adam");
    expect(await text()).toContain("The filters hide 1 more.");
  });
});
