import { describe, expect, it } from "vitest";
import { WORKFLOW_PATH } from "../../testing/fake-github/model.js";
import { BAD_GATEWAY } from "../../testing/fake-github/server.js";
import { openScene, READ_ONLY, twoPlayers, withInputs } from "../support/scene.js";

const FAULTS = {
  "a 502": () => BAD_GATEWAY,
  "an HTML body": () => ({ body: "<html>Unicorn!</html>" }),
  "a 200 with errors": () => ({
    body: { data: null, errors: [{ message: "Something went wrong while executing your query." }] },
  }),
  "an empty object": () => ({ body: {} }),
  "a body that is cut short": (answer) => ({ body: JSON.stringify(answer().body).slice(0, -5) }),
  "a 422 for a heavy tree": (answer, { path }) =>
    path.endsWith("/trees") ? { status: 422, body: { message: "Your request timed out" } } : answer(),
  "a lost connection": () => undefined,
  "a lost reply": (answer) => void answer(),
};

describe.each(Object.keys(FAULTS))("%s", (name) => {
  it.each(["the first run", "a later run"])("at any request of %s is retried", async (which) => {
    for (let target = 0, isReached = true; isReached; target += 1) {
      const scene = await openScene({ pulls: 130 });
      if (which === "a later run") await scene.run();
      let count = 0;
      scene.github.intercept = (request, answer) => (count++ === target ? FAULTS[name](answer, request) : answer());
      const { outputs, warnings } = await scene.run(scene.open(200, "ada"));
      expect([outputs.saved, outputs.complete, warnings], `request ${target}`).toEqual(["true", "true", []]);
      scene.expectExact();
      isReached = count > target;
    }
  });
});

describe("an outage", () => {
  const hang = (scene) => scene.clock.hang();

  it.each([0, 1, 2, 3, 4, 5])("from request %i on warns within 45 s, and the next run is exact", async (start) => {
    for (const fault of [() => BAD_GATEWAY, hang]) {
      const scene = await openScene({ pulls: 130 });
      const event = scene.open(200, "ada");
      let count = 0;
      scene.github.intercept = (_, answer) => (count++ >= start ? fault(scene) : answer());
      const { outputs, warnings, seconds, summary } = await scene.run(event);
      expect([outputs.saved, seconds <= 45, summary.length > 0]).toEqual(["false", true, true]);
      expect(warnings.at(-1)).toMatch(/next run catches up/);
      scene.heal();
      await scene.run();
      scene.expectExact();
    }
  });

  it.each([0, 1, 2, 3, 4, 5])(
    "from request %i on is borne for up to 3 minutes outside a pull request",
    async (start) => {
      const scene = await openScene({ pulls: 130 });
      let count = 0;
      scene.github.intercept = (_, answer) => (count++ >= start ? hang(scene) : answer());
      const { outputs, seconds } = await scene.run();
      expect([outputs.saved, seconds > 90, seconds <= 180]).toEqual(["false", true, true]);
    },
  );

  it("never lets an error pass for missing data or a missing config", async () => {
    const scene = await twoPlayers("weights: { pull_requests_merged: 9 }");
    await scene.run();
    const { head } = scene;
    for (const field of ["ref", "config0"]) {
      scene.github.intercept = (_, answer) => {
        const { data } = answer().body;
        const alias = Object.keys(data).find((key) => field in data[key]);
        if (!alias) return { body: { data } };
        data[alias][field] = null;
        return {
          body: { data, errors: [{ type: "SERVICE_UNAVAILABLE", path: [alias, field], message: "Timed out" }] },
        };
      };
      const { outputs } = await scene.run(scene.open(2, "cy"));
      expect([outputs.saved, scene.head]).toEqual(["false", head]);
    }
  });
});

describe("rate limits", () => {
  it.each([403, 429, 200])("waits as long as a %i with retry-after says", async (status) => {
    const scene = await twoPlayers();
    const until = scene.world.now + 20_000;
    const message = "You have exceeded a secondary rate limit.";
    const refusal = {
      status,
      headers: { "retry-after": "20" },
      body: status === 200 ? { errors: [{ message }] } : { message },
    };
    const refused = [];
    scene.github.intercept = (request, answer) =>
      scene.world.now < until && refused.push(request) ? refusal : answer();
    await scene.run();
    expect([refused.length, scene.totals]).toEqual([1, { ada: 4, bo: 3 }]);
  });

  it.each([
    ["RATE_LIMITED", { body: { errors: [{ type: "RATE_LIMITED", message: "Exceeded" }] } }],
    ["RATE_LIMIT", { body: { errors: [{ type: "RATE_LIMIT", code: "graphql_rate_limit", message: "Exceeded" }] } }],
    ["a long retry-after", { status: 403, headers: { "retry-after": "600" }, body: { message: "Slow down" } }],
    ["no time given", { status: 403, body: { message: "You have exceeded a secondary rate limit." } }],
  ])("gives up at once on %s in a pull request's run", async (_, reply) => {
    const scene = await twoPlayers();
    scene.github.intercept = () => reply;
    const { warnings, seconds, requests } = await scene.run(scene.open(2, "cy"));
    expect([seconds, requests.length, warnings]).toEqual([0, 1, [expect.stringContaining("rate limit")]]);
  });

  it("saves through REST when only the reserve is left", async () => {
    const scene = await twoPlayers();
    await scene.run();
    scene.github.pointsLeft = 50;
    await scene.run(scene.open(2, "cy"));
    expect([scene.github.pointsLeft, scene.totals.cy]).toEqual([49, 1]);
  });
});

describe("races", () => {
  it.each([true, false])("12 runs at once all land (branch exists: %s)", async (exists) => {
    const scene = await openScene();
    if (exists) await scene.run();
    const events = Array.from({ length: 12 }, (_, index) =>
      scene.open(index + 1, `player-${index}`, { isHidden: true }),
    );
    const results = await Promise.all(events.map((event) => scene.run(event)));
    expect(results.flatMap(({ warnings }) => warnings)).toEqual([]);
    scene.expectExact();
  });

  it.each([
    ["FORBIDDEN", "Resource not accessible", true],
    ["STALE_DATA", "Expected branch to point to x", false],
  ])("tells a lost race that is reported as %s", async (type, message, headMoves) => {
    const scene = await twoPlayers();
    await scene.run();
    scene.github.intercept = ({ isWrite }, answer) => {
      if (!isWrite) return answer();
      scene.heal();
      if (headMoves) scene.tamper({ "notes.txt": "mine" });
      return { body: { data: { createCommitOnBranch: null }, errors: [{ type, message }] } };
    };
    await scene.run(scene.open(2, "cy"));
    expect([scene.totals.cy, scene.files["notes.txt"]]).toEqual([1, headMoves ? "mine" : undefined]);
  });

  it("gives up with a warning if it never wins", async () => {
    const scene = await twoPlayers();
    await scene.run();
    scene.github.intercept = ({ isWrite }, answer) => (
      isWrite && scene.tamper({ "notes.txt": "again" }),
      scene.wait(1000),
      answer()
    );
    const { outputs, warnings, ranking, seconds } = await scene.run(scene.open(2, "cy"));
    expect(seconds).toBeLessThan(45);
    expect([outputs.saved, warnings.length, ranking("all-time").at(-1)]).toEqual(["false", 1, "3 cy 1"]);
  });

  it("reads all history again if the branch is deleted under it", async () => {
    const scene = await openScene({ pulls: 300 });
    await scene.run();
    scene.github.intercept = ({ isWrite }, answer) => {
      if (isWrite) scene.repository.git.branches.delete("podium-data");
      if (isWrite) scene.heal();
      return answer();
    };
    await scene.run(scene.open(400, "ada"));
    scene.expectExact();
  });
});

describe("runs that cannot save", () => {
  const deletedFork = ({ name, payload }) => ({
    name,
    payload: { ...payload, pull_request: { ...payload.pull_request, head: { repo: null } } },
  });

  it.each([
    ["a fork", (scene) => scene.open(2, "cy", { isFork: true, isHidden: true }), {}],
    ["a deleted fork", (scene) => deletedFork(scene.open(2, "cy")), {}],
    ["an empty payload", (scene) => ({ ...scene.open(2, "cy"), payload: {} }), {}],
    ["Dependabot's push", (scene) => void scene.open(2, "cy"), { GITHUB_ACTOR: "dependabot[bot]" }],
  ])("%s shows its own event, with a notice", async (_, act, env) => {
    const scene = await twoPlayers();
    await scene.run();
    const { notices, warnings, outputs, ranking } = await scene.run(act(scene), { ...READ_ONLY, env });
    expect([notices, warnings, outputs.saved]).toEqual([[expect.stringContaining("read-only")], [], "false"]);
    expect(ranking("all-time")).toContain("3 cy 1");
  });

  it("the pull request that installs Podium gets a preview, even if it adds the config", async () => {
    const scene = await twoPlayers();
    scene.repository.git.push("main", { [WORKFLOW_PATH]: null });
    const { summary, ranking } = await scene.run(scene.open(2, "cy"), withInputs({ config: "new.yml" }));
    expect([scene.head, ranking("all-time").length]).toEqual([undefined, 3]);
    expect(summary).toContain("This is a preview");
  });
});

describe.each([
  ["a read-only token", { token: "read-token" }, /"contents: write"/],
  ["no pull request permission", { token: "contents-token" }, /"pull-requests: read"/],
  ["a bad token", { token: "revoked-token" }, /does not accept token: .* Replace it/],
  ["an empty token", { token: "" }, /token is empty/],
  ["a ruleset", { branch: "guarded" }, /rule forbids .* Exclude "guarded"/],
  ["a bad flag", { "dry-run": "maybe" }, /"dry-run" is "maybe"\. Set it to true or false/],
  ["a bad branch", { branch: "a..b" }, /not a valid branch name/],
  ["a directory outside", { directory: "../x" }, /not a path inside the repository/],
  ["a missing config", { config: "nowhere.yml" }, /nowhere\.yml is not on the default branch/],
])("%s", (_, inputs, message) => {
  it("fails with the fix, but only warns on a pull request", async () => {
    const scene = await twoPlayers();
    scene.repository.protectedBranches.add("guarded");
    expect(await scene.refusal(undefined, { inputs })).toMatch(message);
    expect((await scene.run(scene.open(2, "cy"), { inputs })).warnings).toEqual([expect.stringMatching(message)]);
  });
});

it("names a ruleset on an existing branch, though its error has a permission's type", async () => {
  const scene = await twoPlayers();
  await scene.run();
  scene.repository.protectedBranches.add("podium-data");
  scene.open(2, "cy");
  expect(await scene.refusal()).toMatch(/rule forbids/);
});

it("stores a label that Octokit's parser could take for a number as it is", async () => {
  const scene = await twoPlayers("labels: { 123n: 5, '12345678901234567890': 7 }");
  scene.label(1, "123n", "12345678901234567890");
  await scene.run();
  expect(scene.files["ledger/1/pulls-502-000000.json"]).toContain('["12345678901234567890","123n"]');
});

it("repeats no token that GitHub quotes back", async () => {
  const scene = await twoPlayers();
  scene.github.intercept = ({ token }) => ({ status: 403, body: { message: `${token} is not on the allow list` } });
  const { masks, ...said } = await scene.act(undefined, withInputs({ token: "write-very-secret" }));
  expect(masks).toEqual(["write-very-secret"]);
  expect(said.errors[0]).toContain("*** is not on the allow list");
  expect(JSON.stringify({ ...said, requests: [] })).not.toContain("very-secret");
});
