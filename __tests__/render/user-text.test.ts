// What people type is shown as typed, and does nothing.
import { expect, it } from "vitest";
import { toHtml } from "../../scripts/preview/html.js";
import { BY_HAND } from "../../testing/fake-github/activity.js";
import { hooks, openScene, WEEK } from "../support/scene.js";

/** Has `text` as every name and title that a user can choose. */
async function typedEverywhere(text) {
  const season = (name, from, to) => ({ name: `${text}${name}`, from, to });
  const config = {
    title: text,
    flow: { titles: true },
    teams: { [text]: ["ada", "bo"] },
    labels: { [text]: 2 },
    scores: { talks: { title: text } },
    boards: { [text]: { talks: 1 } },
    seasons: [
      season("1", "2026-10-01", "2026-10-15"),
      season("2", "2026-10-01", "2026-10-31"),
      season("3", "2027-01-01", "2027-01-31"),
    ],
    awards: [{ player: text, points: 1, date: "2026-10-14", reason: text }],
    void: [{ pull: 3, reason: text }],
  };
  const scene = await openScene({ config: JSON.stringify(config) });
  scene.open(1, "ada", { title: text });
  scene.open(2, "bo", { labels: [text] });
  scene.merge(2);
  scene.open(3, "bo");
  await scene.run(undefined, { inputs: { points: `ada,talks,1,,,${text}` }, env: { GITHUB_RUN_ID: "1" } });
  scene.wait(WEEK);
  await scene.run(BY_HAND, hooks(scene, ["slack", "teams", "discord"], { remind: "true" }));
  const pages = Object.entries(scene.files).flatMap(([path, page]) => (path.endsWith(".md") ? [page] : []));
  return { markdown: pages.join("\n\n"), posts: scene.github.posts.map(({ body }) => body) };
}

it("no stored page holds a Jekyll template", async () => {
  const { markdown } = await typedEverywhere("{{ a }} {% b %}");
  expect(markdown).not.toMatch(/\{[{%]/);
  expect(toHtml(markdown)).toContain("<h1>🏆 {{ a }} {% b %}</h1>");
});

it.each(["me@shop.test", "www.shop.test", "https://shop.test/x"])("%s becomes no link", async (address) => {
  const { markdown, posts } = await typedEverywhere(address);
  const html = toHtml(markdown);
  expect(html).toContain(`<h1>🏆 ${address}</h1>`);
  expect(html).not.toMatch(/href="[^"]*shop\.test|&#x3C;!--/);
  expect(posts).toHaveLength(6);
  expect(JSON.stringify(posts)).not.toContain("shop.test");
  expect(posts.find(({ text }) => text).text.replaceAll("\u2060", "")).toContain(address);
});
