import { describe, expect, it } from "vitest";
import { Activity, BY_HAND } from "../../testing/fake-github/activity.js";
import { SAML } from "../../testing/fake-github/model.js";
import { BAD_GATEWAY } from "../../testing/fake-github/server.js";
import { DAY, hooks, HOUR, openScene, WEEK, withInputs } from "../support/scene.js";

const weeksPosted = (scene) => scene.github.posts.map(({ body }) => body.from);

/** Installed in the week of 12 October. ada opens a pull request in that week and in the next, which has just ended. */
async function weekJustEnded(config?) {
  const scene = await openScene({ config });
  await scene.run(scene.open(1, "ada"), hooks(scene));
  scene.wait(WEEK);
  await scene.run(scene.open(2, "ada"), hooks(scene));
  scene.wait(WEEK);
  return scene;
}

describe("a finished week", () => {
  it("is announced once by racing runs, but not the week of the install or an empty one", async () => {
    const scene = await weekJustEnded();
    await Promise.all([1, 2, 3, 4].map(() => scene.run(undefined, hooks(scene))));
    scene.wait(WEEK);
    await scene.run(undefined, hooks(scene));
    expect(weeksPosted(scene)).toEqual(["2026-10-19"]);
    expect(scene.github.posts[0].body.rows).toMatchObject([{ rank: 1, login: "ada", total: 1 }]);
  });

  it("is announced late, oldest first, if no run came in time", async () => {
    const scene = await weekJustEnded();
    scene.open(3, "bo");
    scene.wait(20 * WEEK);
    await scene.run(undefined, hooks(scene));
    expect(weeksPosted(scene)).toEqual(["2026-10-19", "2026-10-26"]);
  });

  it("waits for a run that has the webhook and saves", async () => {
    const scene = await weekJustEnded();
    await scene.run();
    await scene.run(undefined, hooks(scene, ["json"], { "dry-run": "true" }));
    await scene.run(scene.open(3, "bo", { isFork: true }), hooks(scene, ["json"], { token: "read-token" }));
    expect(weeksPosted(scene)).toEqual([]);
    await scene.run(undefined, hooks(scene));
    await scene.run(undefined, hooks(scene, ["json", "slack"]));
    expect(scene.github.posts.map(({ path }) => path)).toEqual(["/chat/json/s3cret", "/chat/slack/s3cret"]);
  });

  it("is still announced when the reply to the save is lost", async () => {
    const scene = await weekJustEnded();
    scene.github.intercept = ({ isWrite }, answer) => (isWrite ? (scene.heal(), void answer()) : answer());
    await scene.run(undefined, hooks(scene));
    expect(weeksPosted(scene)).toEqual(["2026-10-19"]);
  });

  it.each([52 * WEEK, -52 * WEEK])(
    "goes by GitHub's time on a runner whose clock is off by %i ms",
    async (clockError) => {
      const scene = await weekJustEnded();
      const { summary } = await scene.run(undefined, { ...hooks(scene), clockError });
      expect(summary).toContain("As of 28 Oct 2026");
      scene.open(3, "bo");
      scene.wait(WEEK);
      await scene.run(undefined, hooks(scene));
      expect(weeksPosted(scene)).toEqual(["2026-10-19", "2026-10-26"]);
    },
  );

  it("is announced even though the stored data claims a week that is still to come", async () => {
    const scene = await weekJustEnded();
    scene.tamper({ "ledger/index.json": scene.files["ledger/index.json"].replace('"week":"2026', '"week":"2027') });
    await scene.run(undefined, hooks(scene));
    expect(weeksPosted(scene)).toEqual(["2026-10-19"]);
  });

  it("is posted by every manual run, once each", async () => {
    const scene = await weekJustEnded();
    for (const event of [BY_HAND, BY_HAND, undefined]) await scene.run(event, hooks(scene));
    expect(weeksPosted(scene)).toEqual(["2026-10-19", "2026-10-19"]);
  });
});

describe("a digest that lacks a repository", () => {
  async function twoRepositories() {
    const scene = await openScene({ config: "repositories: [acme/app, acme/api]" });
    const api = scene.world.addRepository("acme/api");
    await scene.run(undefined, hooks(scene));
    scene.wait(WEEK);
    await scene.run(scene.open(1, "ada"), hooks(scene));
    new Activity(scene.world, api).open(1, "bo");
    scene.wait(WEEK);
    return { scene, api };
  }

  const failOn = (scene, text) =>
    (scene.github.intercept = ({ body }, answer) => (body.query?.includes(text) ? BAD_GATEWAY : answer()));
  const posted = (scene) =>
    scene.github.posts.map(({ body }) => [body.rows.map(({ login }) => login).join(), body.complete]);

  it("waits for the outage to pass", async () => {
    const { scene } = await twoRepositories();
    failOn(scene, '"api"');
    expect((await scene.run(undefined, hooks(scene))).outputs.complete).toBe("false");
    scene.heal();
    await scene.run(undefined, hooks(scene));
    expect(posted(scene)).toEqual([["ada,bo", true]]);
  });

  it.each([3 * DAY, WEEK])(
    "goes out as incomplete once the outage has held it for three days (next run after %i ms)",
    async (wait) => {
      const { scene } = await twoRepositories();
      failOn(scene, '"api"');
      for (const pause of [3 * DAY - HOUR, wait - 3 * DAY + HOUR]) {
        await scene.run(undefined, hooks(scene));
        scene.wait(pause);
      }
      expect(posted(scene)).toEqual([]);
      await scene.run(undefined, hooks(scene));
      expect(posted(scene)).toEqual([["ada", false]]);
    },
  );

  it.each([{ refusal: SAML }, { isHidden: true }])("is not held back by one with %j", async (fault) => {
    const { scene, api } = await twoRepositories();
    Object.assign(api, fault);
    await scene.run(undefined, hooks(scene));
    expect(posted(scene)).toEqual([["ada", true]]);
  });
});

describe("a webhook", () => {
  it.each([
    [
      "is gone",
      { status: 404, body: "channel_not_found" },
      /Slack did not take the digest: it answered 404 \(channel_not_found\)/,
    ],
    [
      "refuses with a code",
      { status: 404, body: { message: "Unknown Webhook", code: 10015 } },
      /404 \(error 10015: Unknown Webhook\)/,
    ],
    ["is down", BAD_GATEWAY, /answered 502\./],
    ["hangs up", undefined, /could not be reached \(UND_ERR_SOCKET\)/],
    ["redirects", { status: 307, headers: { location: "/chat/elsewhere" }, body: "" }, /answered 307/],
  ])("that %s only warns, is tried once, and stays secret", async (_, reply, warning) => {
    const scene = await weekJustEnded();
    scene.github.intercept = ({ path }, answer) => (path.includes("/slack/") ? reply : answer());
    const { masks, requests, ...said } = await scene.run(undefined, hooks(scene, ["slack", "discord"]));
    expect(said.warnings).toEqual([expect.stringMatching(warning)]);
    expect(scene.github.posts.map(({ path }) => path)).toEqual(["/chat/discord/s3cret?wait=true"]);
    expect(requests.filter(({ path }) => path.includes("/slack/"))).toHaveLength(1);
    expect(masks.filter((mask) => mask.endsWith("s3cret"))).toHaveLength(2);
    expect(JSON.stringify([said, scene.files])).not.toContain("s3cret");
  });

  it("is tried again after a 429, and never sent GitHub's token", async () => {
    const scene = await weekJustEnded();
    scene.github.intercept = ({ path }, answer) =>
      path.startsWith("/chat/") ? (scene.heal(), { status: 429, body: { retry_after: 1.5 } }) : answer();
    const { seconds, requests } = await scene.run(undefined, hooks(scene));
    expect([weeksPosted(scene).length, seconds, requests.at(-1).token]).toEqual([1, 1.5, ""]);
  });

  it("may carry a password, and one that is no address only warns", async () => {
    const scene = await weekJustEnded();
    const inputs = {
      "json-webhook": `${scene.github.url.replace("//", "//me:p%40ss@")}/chat/json`,
      "teams-webhook": "hooks.example/x",
    };
    const { warnings, requests } = await scene.run(undefined, withInputs(inputs));
    expect(requests.at(-1).headers.authorization).toBe(`Basic ${btoa("me:p@ss")}`);
    expect(warnings).toEqual([expect.stringContaining("teams-webhook is not an http or https address")]);
  });
});

it("keeps the largest and most hostile digest within each service's limits", async () => {
  const logins = Array.from({ length: 80 }, (_, index) => `${index}`.padEnd(39, "_"));
  const hostile = "<!channel> @everyone [x](y) ".padEnd(400, "&*");
  const teams = Object.fromEntries(logins.map((login, index) => [`${hostile}${index}`, [login]]));
  const scene = await openScene({ config: JSON.stringify({ title: hostile, top: 500, teams }) });
  logins.forEach((login, index) => scene.open(index + 1, login));
  scene.wait(WEEK);
  await scene.run(BY_HAND, hooks(scene, ["slack", "teams", "discord"]));
  const post = (name) => scene.github.posts.find(({ path }) => path.includes(name)).body;
  const [header, ...sections] = post("slack")
    .blocks.filter(({ text }) => text)
    .map(({ text }) => text.text);
  expect([header.length <= 150, sections.every(({ length }) => length <= 3000)]).toEqual([true, true]);
  expect(JSON.stringify(post("slack"))).not.toContain("<!");
  expect(Buffer.byteLength(JSON.stringify(post("teams")))).toBeLessThan(28_000);
  expect(JSON.stringify(post("teams"))).not.toContain('"TextBlock"');
  const [{ title, description }] = post("discord").embeds;
  expect([title.length <= 256, description.length <= 4096, post("discord").allowed_mentions]).toEqual([
    true,
    true,
    { parse: [] },
  ]);
  expect(title).toContain("\\[x\\](y)");
});

it.each(["tue", "wed", "thu", "fri", "sat", "sun"])(
  "a change of week-starts to %s announces each day once, and no two weeks within four days",
  async (day) => {
    const scene = await openScene();
    for (let number = 1; number <= 34; number += 1) {
      if (number === 15) scene.configure(`week-starts: ${day}`);
      await scene.run(scene.open(number, "ada"), hooks(scene));
      scene.wait(DAY);
    }
    const posts = scene.github.posts.map(({ body }) => body);
    const lengths = posts.map(({ from, to }) => (Date.parse(to) - Date.parse(from)) / DAY + 1);
    expect(posts.map(({ rows }) => rows[0].total)).toEqual(lengths);
    expect(posts.slice(1).map(({ from }) => Date.parse(from) - DAY)).toEqual(
      posts.slice(0, -1).map(({ to }) => Date.parse(to)),
    );
    expect([posts[0].from, Math.min(...lengths) >= 4, lengths.at(-1)]).toEqual(["2026-10-19", true, 7]);
  },
);
