import { describe, expect, it } from "vitest";
import { toHtml } from "../../scripts/preview/html.js";
import { DAY, openScene, twoPlayers } from "../support/scene.js";

/** Without links and markup. */
const plain = (markdown) => markdown.replace(/\]\([^)]*\)|<[^>]+>|&nbsp;|[[*]/g, "");
const newsIn = ({ summary }) => /^(?:🎉 |(?=No points))(.*?)(?:#1:.*)?$/m.exec(plain(summary))?.[1];

describe("the news at the top", () => {
  it("says what the event earned, with any achievement and climb, and the same on a re-run", async () => {
    const scene = await openScene();
    for (const number of [2, 3]) scene.open(number, "bo");
    for (const number of [4, 5, 6, 7, 8]) scene.open(number, "cy");
    expect(newsIn(await scene.run(scene.open(1, "ada")))).toBe("ada +1, now 3rd this month");
    const merged = scene.merge(1);
    for (const event of [merged, merged])
      expect(newsIn(await scene.run(event))).toBe("ada +3, first merge, now 2nd this month");
    expect(newsIn(await scene.run())).toBeUndefined();
  });

  it("says why an event earned nothing", async () => {
    const scene = await openScene();
    scene.open(1, "ada");
    scene.review(1, "bo");
    expect(newsIn(await scene.run(scene.review(1, "bo")))).toBe(
      "No points for bo on #1 this time: only one review counts per pull request.",
    );
  });

  it("gives what rests on a label: everything for the required one, and its own points for a scoring one", async () => {
    const scene = await twoPlayers("only: { labels: [contest] }\nlabels: { easy: 10, hard: 25 }");
    expect(newsIn(await scene.run(scene.label(1, "easy", "contest")))).toMatch(/^ada \+14, first merge/);
    expect(newsIn(await scene.run(scene.label(1, "easy", "contest", "hard")))).toBe("ada +25, now 1st this month");
  });
});

describe("the boards", () => {
  it("lead with this month, else last month, else all time", async () => {
    const scene = await twoPlayers();
    const leads = [];
    for (const days of [0, 19, 31]) {
      scene.wait(days * DAY);
      leads.push(/^### (.*)\n\n(?!No ranking)/m.exec((await scene.run()).summary)[1]);
    }
    expect(leads).toEqual(["October 2026", "October 2026", "All time"]);
    expect(plain(scene.files["README.md"])).toContain("| October 2026 | ada | 4 |");
  });

  it("thank everyone else without a rank, newcomers first", async () => {
    const scene = await openScene({ now: "2026-09-20T00:00:00Z", config: "top: 1" });
    scene.open(1, "al");
    scene.wait(20 * DAY);
    ["top", "top", "al", "zed"].forEach((login, index) => scene.open(index + 2, login));
    await scene.run();
    expect(plain(scene.files["README.md"])).toContain("Welcome and thanks to top and zed.\n\nThanks also to al.");
  });

  it("stay within GitHub's limits whatever top is", async () => {
    const seasons = Array.from({ length: 20 }, (_, index) => ({
      name: `S${index}`,
      from: "2026-01-01",
      to: "2026-12-31",
    }));
    const scene = await openScene({
      pulls: 1500,
      players: 1500,
      days: 12,
      config: JSON.stringify({ top: 100_000, seasons }),
    });
    const { summary, outputs } = await scene.run();
    for (const text of [summary, outputs.json, outputs.markdown, scene.files["README.md"]]) {
      expect(Buffer.byteLength(text)).toBeLessThan(490_000);
    }
    expect(JSON.parse(outputs.json).boards[0].truncated).toBe(true);
  });
});

it("a player's page shows achievements, and progress to the next", async () => {
  const scene = await openScene();
  for (const [index, login] of ["bo", "cy", "di", "di", "di"].entries()) {
    scene.open(index + 1, login);
    scene.review(index + 1, "ada");
  }
  scene.wait(20 * DAY);
  await scene.run();
  const page = plain(scene.files["players/ada.md"]);
  expect(page.match(/^- .*/gm)).toEqual([
    "- 🏆 Won October 2026",
    "- 🔍 5th review (14 Oct 2026)",
    "- 🤝 Reviewed for 3 different people (14 Oct 2026)",
  ]);
  expect(page).toContain("| Reviews | ▰▰▰▰▰▱▱▱▱▱ 5 of 10 |");
});

it("names stay text in every document and image", async () => {
  const name = '# <b>x</b> *a* _b_ `c` [d](e) ![f](g) | ~~h~~ \\ &amp; $i$ www.j.example http://k.example "l"';
  const config = { title: name, labels: { [name]: 1 }, teams: { [name]: ["_ada_"] }, only: { labels: [name] } };
  const dated = {
    seasons: [{ name, from: "2026-10-01", to: "2026-10-31" }],
    awards: [{ player: name, points: 1, date: "2026-10-01", reason: name }],
  };
  const scene = await openScene({ config: JSON.stringify({ ...config, ...dated }) });
  scene.open(1, "_ada_", { labels: [name] });
  const { summary } = await scene.run(scene.merge(1));
  const escaped = name.replaceAll("&", "&#x26;").replaceAll("<", "&#x3C;");
  for (const markdown of [summary, scene.files["README.md"], scene.files["players/_ada_.md"]]) {
    const html = toHtml(markdown);
    expect(html).not.toMatch(/<(b|em|del)>|<code>c<|(href|src)="(e|g)"/);
    expect(html.replace(/<\/?a\b[^>]*>/g, "")).toContain(escaped);
  }
  for (const [path, text] of Object.entries(scene.files)) if (path.endsWith(".svg")) expect(text).not.toContain("<b>");
});

it("the summary, the page and a statement read as they should", async () => {
  const scene = await twoPlayers("teams: { Core: [ada, bo] }\nlabels: { hard: 5 }");
  const { summary } = await scene.run(scene.label(1, "hard"), { env: { GITHUB_SERVER_URL: "https://github.com" } });
  await expect(summary).toMatchFileSnapshot("snapshots/summary.md");
  await expect(scene.files["README.md"]).toMatchFileSnapshot("snapshots/page.md");
  await expect(scene.files["players/ada.md"]).toMatchFileSnapshot("snapshots/statement.md");
  expect(scene.head.message).toMatch(/^chore\(podium\): [^@#]+$/);
});

it("offers the outputs as files too, with no board cut, and also when there is no board", async () => {
  const scene = await openScene({ pulls: 3000, players: 1500, days: 20, config: "top: 2000" });
  const { outputs, outputFiles } = await scene.run();
  expect([outputs.json.includes("truncated"), outputFiles["json-file"].includes("truncated")]).toEqual([true, false]);
  expect(JSON.parse(outputFiles["json-file"]).boards[0].rows).toHaveLength(
    Object.values(scene.totals).filter(Boolean).length,
  );
  expect(outputFiles["markdown-file"]).toBe(outputs.markdown);
  scene.configure("top: none");
  const failed = await scene.act();
  expect(failed.outputFiles).toEqual({ "markdown-file": "", "json-file": failed.outputs.json });
});

it("the top ten are an image, unless someone else's file has its name", async () => {
  const scene = await openScene({ config: "top: 3" });
  for (let number = 1; number <= 12; number += 1) scene.open(number, `player-${String(number).padStart(2, "0")}`);
  await scene.run();
  expect(scene.files["badges/board.svg"].match(/>player-\d+</g)).toHaveLength(10);
  const index = JSON.stringify({ ...JSON.parse(scene.files["ledger/index.json"]), typeBadges: [] });
  scene.tamper({ "ledger/index.json": index, "badges/board.svg": "mine" });
  const { warnings } = await scene.run();
  expect([scene.files["badges/board.svg"], warnings.join()]).toEqual([
    "mine",
    expect.stringContaining("is not Podium’s"),
  ]);
});
