import { once } from "node:events";
import { createServer } from "node:net";
import { describe, expect, it } from "vitest";
import { BY_HAND } from "../../testing/fake-github/activity.js";
import { BAD_GATEWAY } from "../../testing/fake-github/server.js";
import { hooks, openScene, WEEK, withInputs } from "../support/scene.js";

const GONE = { status: 404, body: "no_service" };
const isPost = ({ path }) => path.startsWith("/chat/");
const posted = (scene) => scene.github.posts.map(({ body }) => body.from ?? body.kind);
const both = (scene, services = ["json"]) => hooks(scene, services, { remind: "true" });
const failIf = (scene, fails, reply) =>
  (scene.github.intercept = (request, answer) => (isPost(request) && fails(request) ? reply : answer()));

/** That many weeks with news have ended, the first on 25 October, and a pull request is overdue. */
async function backlog(weeks = 1) {
  const scene = await openScene();
  await scene.run(undefined, hooks(scene));
  for (let number = 1; number <= weeks; number += 1) {
    scene.wait(WEEK);
    scene.open(number, "ada");
  }
  scene.wait(WEEK);
  return scene;
}

async function closedPort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return `http://127.0.0.1:${port}/hook`;
}

describe("a post that certainly did not arrive", () => {
  it.each([GONE, { status: 429, body: { retry_after: 1 } }])(
    "after a $status goes out once, with the next runs",
    async (reply) => {
      const scene = await backlog();
      failIf(scene, () => true, reply);
      const failed = await Promise.all([1, 2].map(() => scene.run(undefined, both(scene))));
      expect(failed.flatMap(({ warnings }) => warnings).join()).toMatch(/digest.*tries again.*reminder.*tries again/);
      expect(failed.flatMap(({ infos }) => infos).join()).not.toMatch(/took the/);
      scene.heal();
      await Promise.all([1, 2, 3].map(() => scene.run(undefined, both(scene))));
      expect(posted(scene)).toEqual(["2026-10-19", "reminder"]);
    },
  );

  it("because nothing listened goes out with the next run", async () => {
    const scene = await backlog();
    await scene.run(undefined, withInputs({ "json-webhook": await closedPort(), remind: "true" }));
    await scene.run(undefined, both(scene));
    expect(posted(scene)).toEqual(["2026-10-19", "reminder"]);
  });

  it("is repeated for that service alone, even a new one and a week later", async () => {
    const scene = await backlog();
    failIf(scene, ({ path }) => path.includes("slack"), GONE);
    await scene.run(undefined, hooks(scene, ["json", "slack"]));
    scene.heal();
    scene.wait(WEEK);
    await scene.run(undefined, hooks(scene, ["json", "slack"]));
    expect(scene.github.posts.map(({ body }) => body.from ?? body.text)).toEqual([
      "2026-10-19",
      expect.stringContaining("19–25 Oct"),
    ]);
  });

  it("is not repeated by the next run if a manual run only posted it again", async () => {
    const scene = await backlog();
    await scene.run(undefined, hooks(scene));
    failIf(scene, () => true, GONE);
    expect((await scene.run(BY_HAND, hooks(scene))).warnings).toEqual([expect.stringContaining("by hand")]);
    scene.heal();
    await scene.run(undefined, hooks(scene));
    expect(posted(scene)).toEqual(["2026-10-19"]);
  });

  it("is said to be lost if GitHub goes down before the claim is given back", async () => {
    const scene = await backlog();
    scene.github.intercept = (request, answer) =>
      isPost(request) ? ((scene.github.intercept = () => BAD_GATEWAY), GONE) : answer();
    const { warnings, outputs } = await scene.run(undefined, hooks(scene));
    expect([warnings, outputs.saved]).toEqual([[expect.stringMatching(/will not try.*by hand/)], "true"]);
  });
});

it.each([BAD_GATEWAY, undefined])("a post that may have arrived (%j) is never repeated", async (reply) => {
  const scene = await backlog();
  failIf(scene, () => true, reply);
  expect((await scene.run(undefined, both(scene))).warnings).toHaveLength(2);
  scene.heal();
  await scene.run(undefined, both(scene));
  expect(posted(scene)).toEqual([]);
});

it.each([
  [GONE, ["2026-10-19", "reminder", "2026-10-26", "2026-11-02"]],
  [BAD_GATEWAY, ["2026-10-19", "reminder", "2026-11-02"]],
])("a backlog that fails midway with %j goes on from there, and costs no reminder", async (reply, expected) => {
  const scene = await backlog(3);
  failIf(scene, ({ body }) => body.from === "2026-10-26", reply);
  await scene.run(undefined, both(scene));
  scene.heal();
  await scene.run(undefined, both(scene));
  expect(posted(scene)).toEqual(expected);
});

it("a run with a webhook says in one line why it posts no digest", async () => {
  const scene = await openScene();
  const excuses = async (event?, inputs = {}) =>
    (await scene.run(event, hooks(scene, ["json", "slack"], inputs))).infos.filter((line) =>
      line.startsWith("No digest"),
    );
  expect(await excuses()).toEqual([expect.stringContaining("after the install")]);
  scene.wait(2 * WEEK);
  expect(await excuses(undefined, { "dry-run": "true" })).toEqual([expect.stringContaining("dry run")]);
  expect(await excuses()).toEqual([expect.stringContaining("no news")]);
  expect(await excuses(BY_HAND, { rescan: "true" })).toEqual([expect.stringContaining("has not ended")]);
  expect(posted(scene)).toEqual([]);
  expect(await excuses(BY_HAND)).toEqual([]);
});
