// A fault that a person must fix never passes for an outage.
import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import { BY_HAND } from "../../testing/fake-github/activity.js";
import { ALLOW_LIST, SAML } from "../../testing/fake-github/model.js";
import { SECONDARY_LIMIT } from "../../testing/fake-github/server.js";
import { selfSignedServer } from "../support/self-signed.js";
import { openScene, twoPlayers, withInputs } from "../support/scene.js";

async function listening(server, scheme = "http") {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `${scheme}://127.0.0.1:${server.address().port}`;
}

const at = (url) => ({ env: { GITHUB_API_URL: `${url}/api/v3`, GITHUB_GRAPHQL_URL: "" } });
const answering = (status, body) =>
  createServer((_, response) => response.writeHead(status, { "content-type": "text/html" }).end(body));

describe("a server that is not the API", () => {
  it.each([
    [404, "404 page not found", /no GraphQL API .* GITHUB_API_URL/],
    [405, "", /no GraphQL API/],
    [501, "Unsupported method", /no GraphQL API/],
    [200, "<html>Sign in</html>", /no GraphQL API .* 200 without JSON/],
    [403, "<html>Blocked</html>", /firewall or a proxy .* 403/],
    [407, "", /proxy 407.* https_proxy/],
  ])("fails the run at once when it answers %i", async (status, body, message) => {
    const scene = await twoPlayers();
    const startedAt = scene.world.now;
    expect(await scene.refusal(undefined, at(await listening(answering(status, body))))).toMatch(message);
    expect(scene.world.now).toBe(startedAt);
  });

  it("fails the run when it does not speak TLS", async () => {
    const scene = await twoPlayers();
    expect(await scene.refusal(undefined, at(await listening(createServer(), "https")))).toMatch(
      /ERR_SSL_.* does not speak TLS/,
    );
  });

  it("is an outage, with the error's code, while nothing listens", async () => {
    const server = createServer();
    const url = await listening(server);
    await once(server.close(), "close");
    const { warnings } = await (await twoPlayers()).run(undefined, at(url));
    expect(warnings).toEqual([expect.stringMatching(/\(ECONNREFUSED\)\. If this lasts, check GITHUB_API_URL/)]);
  });
});

it("a private certificate authority fails the run, and a digest's warning names it too", async () => {
  const scene = await twoPlayers();
  const url = await listening(selfSignedServer(), "https");
  expect(await scene.refusal(undefined, at(url))).toMatch(/SELF_SIGNED.* NODE_EXTRA_CA_CERTS/);
  const { warnings } = await scene.run(BY_HAND, withInputs({ "slack-webhook": `${url}/s3cret` }));
  expect(warnings).toEqual([expect.stringMatching(/^Slack did not take .*SELF_SIGNED.* NODE_EXTRA_CA_CERTS/)]);
});

describe.each([
  [SAML, /SAML enforcement.* single sign-on\.$/],
  [ALLOW_LIST, /IP allow list enabled.* use a runner that is on it\.$/],
])("the refusal %j", (message, expected) => {
  it("is passed on with its own fix, when reading", async () => {
    const scene = await twoPlayers();
    scene.repository.refusal = message;
    expect(await scene.refusal()).toMatch(expected);
    scene.github.intercept = () => ({ status: 403, body: { message } });
    expect(await scene.refusal()).toMatch(expected);
  });

  it("is passed on with its own fix, when writing", async () => {
    const scene = await twoPlayers();
    scene.github.intercept = ({ path }, answer) =>
      path === "/graphql" ? answer() : { status: 403, body: { message } };
    expect(await scene.refusal()).toMatch(expected);
  });
});

it.each([
  ["https://github.com", "undefinedField", /API has changed .* Upgrade Podium\.$/],
  ["https://acme.ghe.com", "argumentNotAccepted", /API has changed/],
  ["https://git.example", "undefinedField", /too old for Podium/],
])("on %s, the schema error %s names what to upgrade", async (GITHUB_SERVER_URL, code, message) => {
  const scene = await twoPlayers();
  scene.github.intercept = () => ({ body: { errors: [{ extensions: { code }, message: "No such field" }] } });
  expect(await scene.refusal(undefined, { env: { GITHUB_SERVER_URL } })).toMatch(message);
});

describe("a secondary rate limit of a minute", () => {
  /** It starts at the fourth request. */
  function limitFor(scene, milliseconds) {
    let until;
    scene.github.intercept = (_, answer) => {
      if (scene.github.requests.length === 4) until = scene.world.now + milliseconds;
      return scene.world.now < until ? SECONDARY_LIMIT : answer();
    };
  }

  it("is waited out by a first scan", async () => {
    const scene = await openScene({ pulls: 400 });
    limitFor(scene, 60_000);
    expect((await scene.run()).warnings).toEqual([]);
    scene.expectExact();
  });

  it("that comes again ends the reading, and what was read is saved", async () => {
    const scene = await openScene({ pulls: 400 });
    limitFor(scene, 100_000);
    const { outputs, seconds } = await scene.run();
    expect([outputs.saved, outputs.complete, seconds <= 180]).toEqual(["true", "false", true]);
  });

  it("that never ends is an outage of under 3 minutes", async () => {
    const scene = await openScene({ pulls: 400 });
    limitFor(scene, Infinity);
    const { outputs, seconds } = await scene.run();
    expect([outputs.saved, seconds <= 180]).toEqual(["false", true]);
  });

  it("is not provoked by a save of many requests", async () => {
    const scene = await openScene({ pulls: 2000, players: 1000, days: 60 });
    const times = [];
    scene.github.intercept = ({ isWrite }, answer) => (isWrite && times.push(scene.world.now), answer());
    await scene.run();
    expect(times.length).toBeGreaterThan(10);
    expect(times.slice(8).every((time, index) => time - times[index + 7] >= 1000)).toBe(true);
  });
});
