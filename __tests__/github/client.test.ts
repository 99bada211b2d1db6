import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { describe, expect, it, onTestFinished } from "vitest";
import { Client, endpointsFrom } from "../../src/github/client.js";
import { Patience } from "../../src/github/retry-budget.js";
import { direct } from "../../src/github/transport.js";
import { openScene } from "../support/scene.js";

function clientFor({ github, clock }) {
  const patience = new Patience(clock);
  return new Client({
    endpoints: endpointsFrom(github.env),
    patience,
    transport: direct,
    token: "read-token",
    tokenName: "token",
  });
}

it.each([
  [undefined, "https://api.github.com/graphql", "https://github.com"],
  ["https://git.example/api/v3/", "https://git.example/api/graphql", "https://git.example"],
  ["https://api.acme.ghe.com", "https://api.acme.ghe.com/graphql", "https://acme.ghe.com"],
])("finds the other addresses from the API's, %s", (GITHUB_API_URL, graphql, server) => {
  expect(endpointsFrom({ GITHUB_API_URL })).toMatchObject({ graphql, server });
});

it("gives up on a request that is never answered", async () => {
  const scene = await openScene();
  scene.github.intercept = () => scene.clock.hang();
  await expect(clientFor(scene).graphql("{ __typename }")).rejects.toThrow("did not answer in time");
});

it("says so when a server's schema is too old", async () => {
  const scene = await openScene();
  const error = {
    extensions: { code: "undefinedField" },
    message: "Field 'fullDatabaseId' doesn't exist on type 'PullRequestReview'",
  };
  scene.github.intercept = () => ({ body: { errors: [error] } });
  await expect(clientFor(scene).graphql("{ __typename }")).rejects.toThrow(/too old .*fullDatabaseId/);
});

it.each(["{ nonsense }", '{ repository(owner: "a", name: "b") { pullRequests(first: 101) { nodes { number } } } }'])(
  "the fake refuses %s, as GitHub would",
  async (query) => {
    const scene = await openScene();
    await expect(clientFor(scene).graphql(query)).rejects.toThrow("refused a query");
    expect(scene.github.faults.splice(0)).toHaveLength(1);
  },
);

describe("the transport", () => {
  async function serve(answer) {
    const server = createServer(answer);
    await once(server.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void (server.close(), server.closeAllConnections()));
    return `http://127.0.0.1:${server.address().port}`;
  }

  const post = (url, timeout = 60_000) =>
    direct(url, { method: "POST", headers: {}, body: "é", signal: AbortSignal.timeout(timeout) });

  it("follows a redirect with the same body, and unpacks the answer", async () => {
    const url = await serve(async (request, response) => {
      if (request.url === "/old") response.writeHead(307, { location: "/new" }).end();
      else
        response
          .writeHead(200, { "content-encoding": "gzip" })
          .end(gzipSync(`${request.method} ${await text(request)}`));
    });
    expect(await (await post(`${url}/old`)).text()).toBe("POST é");
  });

  it("follows none to another host, and none for ever", async () => {
    const elsewhere = await serve((_, response) => response.end());
    for (const location of [elsewhere, "/again"]) {
      expect((await post(await serve((_, response) => response.writeHead(301, { location }).end()))).status).toBe(301);
    }
  });

  it.each(["stalls", "breaks off"])("fails on an answer that %s halfway", async (fault) => {
    const url = await serve((_, response) => response.write("{", () => fault === "breaks off" && response.destroy()));
    await expect(post(url, 300).then((response) => response.text())).rejects.toThrow();
  });
});
