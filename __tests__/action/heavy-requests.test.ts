// Each of these would leave a board stuck for good if the same request were sent again.
import { describe, expect, it } from "vitest";
import { BAD_GATEWAY } from "../../testing/fake-github/server.js";
import { HOUR, openScene, twoPlayers } from "../support/scene.js";

/** GitHub takes 10 s to give up on a request. */
function timeOutIf(scene, isTooHeavy) {
  scene.github.intercept = (request, answer) => (isTooHeavy(request) ? (scene.wait(10_000), BAD_GATEWAY) : answer());
}

const pageSizes = ({ body }, list) =>
  [...(body.query ?? "").matchAll(new RegExp(`${list}\\(first: (\\d+)`, "g"))].map(([, size]) => Number(size));

async function expectWholeRun(scene, event?) {
  const { outputs, warnings } = await scene.run(event);
  expect([outputs.saved, outputs.complete, warnings]).toEqual(["true", "true", []]);
}

describe("a query gets lighter", () => {
  it.each([20, 1])("when GitHub's resource limits allow only %i pull requests", async (limit) => {
    const scene = await openScene({ pulls: 200 });
    scene.github.resourceLimit = limit;
    await expectWholeRun(scene);
    scene.expectExact();
  });

  it("when one pull request's reviews are too many to read at once", async () => {
    const scene = await twoPlayers();
    scene.open(2, "ada");
    for (let index = 0; index < 150; index += 1) scene.review(2, `reviewer-${index}`);
    timeOutIf(scene, (request) => pageSizes(request, "reviews").some((size) => size > 30));
    await expectWholeRun(scene);
    scene.expectExact();
  });

  it.each(["pullRequests", "repositories"])("when a list of %s is too long", async (list) => {
    const scene = await openScene({ pulls: 120, config: "repositories: [acme/*]" });
    scene.world.addRepository("acme/api");
    timeOutIf(scene, (request) => pageSizes(request, list).some((size) => size > 30));
    await expectWholeRun(scene);
    scene.expectExact();
  });

  it("when it looks up too many logins", async () => {
    const idle = Array.from({ length: 250 }, (_, index) => `idle-${index}`);
    const scene = await twoPlayers(`only: { players: [ada, ${idle}] }`);
    for (const login of idle) scene.world.account(login);
    timeOutIf(scene, ({ body }) => body.query?.split("user(login").length > 40);
    await expectWholeRun(scene);
    expect(scene.totals).toEqual({ ada: 4 });
  });

  it.each([100_000, 20_000])("when no answer may be longer than %i bytes", async (longest) => {
    const scene = await openScene({ pulls: 1000, players: 20 });
    await scene.run();
    for (const pull of scene.repository.pulls.values()) pull.isHidden = true;
    scene.github.longestAnswer = longest;
    await expectWholeRun(scene, scene.open(1001, "ada"));
    scene.expectExact();
  });
});

describe("a commit gets lighter", () => {
  const filesIn = ({ body }) =>
    body.variables?.input.fileChanges.additions ?? (Array.isArray(body.tree) ? body.tree : []);

  it.each([
    [50, 40],
    [150, 60],
    [150, 3],
  ])("with the files of %i players, when more than %i time out", async (players, most) => {
    const scene = await openScene({ pulls: 400, players });
    await scene.run();
    const { head } = scene;
    scene.configure("weights: { pull_requests_made: 50 }");
    timeOutIf(scene, (request) => filesIn(request).length > most);
    await expectWholeRun(scene);
    expect([scene.head.parent, scene.files["ledger/rules.json"]]).toEqual([head.id, expect.stringContaining(":50")]);
  });

  async function rescoring() {
    const scene = await openScene({ pulls: 400, players: 150 });
    await scene.run();
    scene.configure("weights: { pull_requests_made: 50 }");
    return scene;
  }

  it.each([1, 3, 5])("and heavier again, once %i failures have passed", async (count) => {
    const scene = await rescoring();
    let failures = 0;
    timeOutIf(scene, ({ isWrite }) => isWrite && (failures += 1) <= count);
    const { outputs, requests } = await scene.run();
    expect(outputs.saved).toBe("true");
    expect(requests.filter(({ isWrite }) => isWrite).length).toBeLessThan(count + 13);
  });

  it("and seldom tries a size again that keeps failing", async () => {
    const scene = await rescoring();
    timeOutIf(scene, (request) => filesIn(request).length > 3);
    const { requests } = await scene.run();
    expect(requests.filter((request) => filesIn(request).length > 3).length).toBeLessThanOrEqual(7);
  });

  it("when it has too many bytes, even within a pull request's time", async () => {
    const scene = await openScene({ pulls: 600, players: 30 });
    await scene.run();
    scene.wait(HOUR);
    timeOutIf(scene, ({ isWrite, bytesSent, path }) => isWrite && bytesSent > 50_000 && !path.endsWith("/blobs"));
    await expectWholeRun(scene, scene.open(599, "ada"));
  });
});
