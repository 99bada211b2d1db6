// These run dist/, as the runner does.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join, resolve } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { BY_HAND, PUSH } from "../../testing/fake-github/activity.js";
import { WorkflowRun } from "../../testing/fake-github/workflow-run.js";
import { openScene, READ_ONLY, scratch } from "../support/scene.js";

const start = (scene, event = PUSH, options?) =>
  new WorkflowRun(scene.github, scene.repository, event, options).start(resolve("dist/action/index.js"));
const today = (options) => openScene({ now: Date.now() - 3_600_000, ...options });

it("scores a history, with a summary and all four outputs", async () => {
  const scene = await today({ pulls: 150, config: "title: Built" });
  const { code, log, errors, summary, outputs } = await start(scene, scene.open(200, "ada")).finished;
  expect([code, errors, outputs.saved, outputs.complete]).toEqual([0, "", "true", "true"]);
  expect(log).toMatch(/^::add-mask::write-token\n/);
  expect(summary).toContain("## 🏆 Built");
  expect(summary).toContain(outputs.markdown.split("\n")[0]);
  expect(JSON.parse(outputs.json).boards[0].rows[0].total).toBe(Math.max(...Object.values(scene.totals)));
  scene.expectExact();
});

it("fails with one annotation and no stack trace", async () => {
  const scene = await today();
  const { code, log, errors } = await start(scene, PUSH, READ_ONLY).finished;
  expect([code, errors]).toEqual([1, ""]);
  expect(log.trim().split("\n").slice(1)).toEqual([expect.stringMatching(/^::error::Cannot save .*contents: write/)]);
});

it.each(["{ damaged", "", undefined])("relies on the API if the event file is %j", async (content) => {
  const scene = await today({ pulls: 5 });
  const GITHUB_EVENT_PATH = join(scratch(), "event.json");
  if (content !== undefined) writeFileSync(GITHUB_EVENT_PATH, content);
  const { code, log, errors } = await start(scene, PUSH, { env: { GITHUB_EVENT_PATH } }).finished;
  expect([code, errors, log]).toEqual([
    0,
    "",
    expect.stringMatching(/^::add-mask.*\n::notice::The event's payload cannot be read/),
  ]);
  scene.expectExact();
});

it("says what is wrong with a bad API address", async () => {
  const { code, log, errors } = await start(await today(), PUSH, { env: { GITHUB_API_URL: "git.example" } }).finished;
  expect([code, errors, log]).toEqual([1, "", expect.stringContaining("::error::GITHUB_API_URL is not an address")]);
});

it("lets no outside text command the runner", async () => {
  const scene = await today({ config: '"x ##[error]planted\\n::error::planted": 1' });
  const { log } = await start(scene, scene.open(1, "ada")).finished;
  expect(log).toContain("planted");
  expect(log).not.toMatch(/##\[|^\s*::error/m);
});

it("leaves whole data when it is killed at any request", async () => {
  for (let target = 0, wasKilled = true; wasKilled; target += 1) {
    const scene = await today({ pulls: 40 });
    const { child, finished } = start(scene);
    let count = 0;
    scene.github.intercept = (_, answer) => (count++ === target && child.kill("SIGKILL"), answer());
    wasKilled = (await finished).code === null;
    scene.heal();
    await scene.run();
    scene.expectExact();
  }
});

it.each([
  ["wants a login", (port) => `http://127.0.0.1:${port}`, /::error::.*\(proxy 407\).* http:\/\/USER:PASSWORD@/],
  ["is no address", (port) => `127.0.0.1 ${port}`, /::error::.*http_proxy is not an address/],
])("fails when the proxy %s", async (_, address, message) => {
  const proxy = createServer().on("connect", (_, client) => client.end("HTTP/1.1 407 Login\r\n\r\n"));
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  const env = {
    http_proxy: address(proxy.address().port),
    GITHUB_API_URL: "http://github.localhost/api/v3",
    GITHUB_GRAPHQL_URL: "",
  };
  const { code, log } = await start(await today(), PUSH, { env }).finished;
  expect([code, log]).toEqual([1, expect.stringMatching(message)]);
});

it("goes through the runner's proxy", async () => {
  const scene = await today({ pulls: 5 });
  const { port } = new URL(scene.github.url);
  const tunnels = new Set();
  const proxy = createServer().on("connect", ({ url }, client) => {
    tunnels.add(url);
    const upstream = connect(Number(port), "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
    client
      .on("error", () => undefined)
      .pipe(upstream)
      .on("error", () => undefined)
      .pipe(client);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void proxy.close());
  // The toolkit never proxies 127.0.0.1, so these other names for loopback are used.
  const env = {
    http_proxy: `http://127.0.0.1:${proxy.address().port}`,
    GITHUB_API_URL: "http://github.localhost/api/v3",
    GITHUB_GRAPHQL_URL: "",
  };
  const { code } = await start(scene, BY_HAND, { env, inputs: { "json-webhook": "http://chat.localhost/chat/json" } })
    .finished;
  expect([code, scene.github.posts.length, [...tunnels]]).toEqual([0, 1, ["github.localhost:80", "chat.localhost:80"]]);
  scene.expectExact();
});
