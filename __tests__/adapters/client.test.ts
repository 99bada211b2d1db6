import { once } from "node:events";
import { createServer } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { systemClock } from "../../src/adapters/clock.js";
import { Client } from "../../src/adapters/github/api/client.js";
import { endpointsFrom } from "../../src/adapters/github/api/endpoints.js";
import { BRIEF_RETRIES, RetryBudget, TransientError } from "../../src/adapters/github/api/retry-budget.js";
import { openScene } from "../support/scene.js";

const clientFor = ({ github, clock }) =>
  new Client(
    endpointsFrom(github.env),
    { token: "read-token", tokenName: "token" },
    new RetryBudget(clock, BRIEF_RETRIES),
  );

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

it.each(["stalls", "breaks off"])("takes an answer that %s halfway for a transient error", async (fault) => {
  const server = createServer((_, response) => {
    response
      .setHeader("content-type", "application/json")
      .write("{", () => fault === "breaks off" && response.destroy());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const github = { env: { GITHUB_API_URL: `http://127.0.0.1:${server.address().port}` } };
  const clock = { ...systemClock, timeout: () => AbortSignal.timeout(300) };
  await expect(clientFor({ github, clock }).graphql("{ __typename }")).rejects.toThrow(TransientError);
});
