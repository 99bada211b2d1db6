import { describe, expect, it } from "vitest";
import { BAD_GATEWAY } from "../../testing/fake-github/server.js";
import { Denial } from "../../testing/fake-github/model.js";
import { DAY, HOUR, openScene, READ_ONLY, withInputs } from "../support/scene.js";

async function caughtUp(pulls = 300) {
  const scene = await openScene({ pulls });
  await scene.run();
  scene.wait(HOUR);
  return scene;
}

/** A review that leaves the pull request's updatedAt alone. */
function quietReview(scene, number) {
  const pull = scene.pull(number);
  pull.labels = [];
  pull.reviews.push({ id: 7, author: scene.world.account("quiet"), state: "APPROVED", submittedAt: pull.createdAt });
}

/** A query that reads such a pull request dies, by default after 10 s as on GitHub. */
function timeOutOn(scene, isBad, milliseconds = 10_000) {
  let isSpoiled = false;
  scene.github.onReviews = (pull) => (isSpoiled ||= isBad(pull.number));
  scene.github.intercept = (_, answer) => {
    isSpoiled = false;
    const reply = answer();
    return isSpoiled ? (scene.wait(milliseconds), BAD_GATEWAY) : reply;
  };
}

describe("what an update costs", () => {
  it("is one request and no commit when nothing is new", async () => {
    const scene = await caughtUp();
    const { head } = scene;
    const { requests, outputs } = await scene.run();
    expect([requests.length, scene.head, outputs.saved]).toEqual([1, head, "true"]);
  });

  it("is two requests and two points for an event, which rewrites one shard", async () => {
    const scene = await caughtUp(900);
    const { pointsLeft } = scene.github;
    const { requests, flow } = await scene.run(scene.open(901, "sample-user-1"));
    const { suggested } = flow.waiting.find(({ number }) => number === 901);
    expect([requests.length, pointsLeft - scene.github.pointsLeft]).toEqual([2, 2]);
    const paths = requests[1].body.variables.input.fileChanges.additions.map(({ path }) => path);
    expect(paths.filter((path) => /pulls-|players\//.test(path)).sort()).toEqual([
      "badges/players/sample-user-1.svg",
      "ledger/1/pulls-502-000800.json",
      "players/sample-user-1.md",
      `players/${suggested}.md`,
    ]);
  });

  it("is at most 75 points per 1,000 pull requests on the first read", async () => {
    const scene = await caughtUp(2000);
    expect(1000 - scene.github.pointsLeft).toBeLessThanOrEqual(150);
  });

  it("is at most one commit a day while nothing happens", async () => {
    const scene = await caughtUp();
    for (let hours = 0; hours < 48; hours += 6) {
      scene.wait(6 * HOUR);
      await scene.run();
    }
    expect(scene.repository.git.log(scene.head)).toHaveLength(3);
  });
});

describe("catching up", () => {
  it.each([30, 70, 260])("finds %i changes whose runs were dropped", async (changes) => {
    const scene = await caughtUp();
    for (let number = 1; number <= changes; number += 1) scene.label(number, "spam");
    await scene.run();
    scene.expectExact();
  });

  it("finds a pull request that is listed below 49 older ones, past the first page", async () => {
    const scene = await caughtUp();
    const listedAt = scene.repository.list("UPDATED_AT")[48].updatedAt - 1000;
    for (let number = 1; number <= 60; number += 1) scene.label(number, "docs");
    scene.open(400, "ada", { listedAt });
    await scene.run();
    scene.expectExact();
  });

  it("reads again what changed in the same second as the last scan", async () => {
    const scene = await caughtUp();
    scene.open(400, "ada");
    for (let number = 1; number <= 30; number += 1) scene.pull(number).updatedAt = scene.world.now + 1000;
    await scene.run();
    quietReview(scene, 400);
    scene.wait(HOUR);
    await scene.run();
    scene.expectExact();
  });

  it("confirms a record that only a webhook supplied", async () => {
    const scene = await caughtUp();
    const opened = scene.open(400, "ada", { isHidden: true, listedAt: 0 });
    await scene.run(opened);
    quietReview(scene, 400);
    scene.pull(400).isHidden = false;
    scene.wait(HOUR);
    await scene.run();
    scene.expectExact();
  });

  it("goes a week back once a day", async () => {
    const scene = await openScene({ pulls: 400, days: 10 });
    await scene.run();
    quietReview(scene, 200);
    scene.wait(HOUR);
    await scene.run();
    expect(scene.totals.quiet).toBeUndefined();
    scene.wait(DAY);
    await scene.run();
    scene.expectExact();
  });

  it("reads everything again on a rescan", async () => {
    const scene = await caughtUp();
    quietReview(scene, 1);
    await scene.run(undefined, withInputs({ rescan: "TRUE" }));
    scene.expectExact();
  });

  it("misses nothing that changes during a scan", async () => {
    const scene = await openScene({ pulls: 500 });
    let number = 500;
    scene.github.intercept = (_, answer) => (scene.label(Math.max(1, (number -= 45)), "spam"), answer());
    await scene.run();
    scene.heal();
    await scene.run();
    scene.expectExact();
  });
});

describe("a long scan", () => {
  it("leaves 100 points, says that it is incomplete, and resumes", async () => {
    const scene = await openScene({ pulls: 900 });
    const completeness = [];
    for (let run = 0; run < 3; run += 1) {
      scene.github.pointsLeft = 132;
      const { outputs, summary, infos } = await scene.run();
      completeness.push(
        [outputs.complete, /incomplete/.test(summary), /incomplete/.test(scene.files["README.md"])].join(),
      );
      expect(scene.github.pointsLeft).toBeGreaterThanOrEqual(100);
      expect(infos[0]).toMatch(/^Read \d+ of 900 pull requests of acme\/app/);
    }
    expect(completeness).toEqual(["false,true,true", "false,true,true", "true,false,false"]);
    scene.expectExact();
  });

  it("saves as it goes, and ends inside a 15-minute job", async () => {
    const scene = await openScene({ pulls: 5000 });
    scene.github.intercept = (_, answer) => (scene.wait(7000), answer());
    const { seconds, outputs } = await scene.run();
    expect([seconds < 12 * 60, outputs.complete]).toEqual([true, "false"]);
    expect(scene.repository.git.log(scene.head).length).toBeGreaterThanOrEqual(4);
    await scene.run();
    scene.expectExact();
  });

  it("starts over when GitHub no longer takes its cursor", async () => {
    const scene = await openScene({ pulls: 400 });
    scene.github.pointsLeft = 108;
    await scene.run();
    scene.tamper({
      "ledger/index.json": scene.files["ledger/index.json"].replace(/"cursor":"[^"]+"/, '"cursor":"expired"'),
    });
    scene.github.pointsLeft = 1000;
    await scene.run();
    scene.expectExact();
  });

  it("is skipped by a fork's run", async () => {
    const scene = await openScene({ pulls: 900 });
    const { outputs } = await scene.run(scene.open(901, "ada", { isFork: true }), READ_ONLY);
    expect([1000 - scene.github.pointsLeft <= 5, outputs.complete]).toEqual([true, "false"]);
  });

  it.each([15, 1])("asks for less when more than %i pull requests time out", async (heaviest) => {
    const scene = await openScene({ pulls: 130 });
    scene.github.heaviest = heaviest;
    const { outputs } = await scene.run();
    expect(outputs.complete).toBe("true");
    scene.expectExact();
  });
});

describe("a pull request that cannot be read", () => {
  const spoilers = {
    "gives an error": (scene, number) => {
      scene.github.onReviews = (pull) => {
        if (pull.number === number) throw new Denial("INTERNAL", 500, "Something went wrong");
      };
    },
    "times out every query that holds it": (scene, number) => timeOutOn(scene, (each) => each === number),
    "is null in every list": (scene, number) => {
      const blank = (_, value) => (value?.number === number ? null : value);
      scene.github.intercept = (_, answer) => ({ body: JSON.stringify(answer().body, blank) });
    },
  };
  const cases = Object.keys(spoilers).flatMap((kind) => [
    [kind, 50],
    [kind, 299],
  ]);

  it.each(cases)("and %s (number %i) blocks no other, and is read later", async (kind, number) => {
    const scene = await openScene({ pulls: 300 });
    scene.pull(number).author = scene.world.account("unlucky");
    Object.assign(scene.pull(number), { reviews: [], labels: [], mergedAt: scene.pull(number).closedAt });
    spoilers[kind](scene, number);
    await scene.run();
    // Slow failures use up the time that one run may lose.
    if (kind.startsWith("times out")) await scene.run();
    const { outputs } = await scene.run(scene.open(400, "ada"));
    expect(outputs.complete).toBe("false");
    scene.expectExact({ pulls: new Map([...scene.repository.pulls].filter(([each]) => each !== number)) });
    scene.github.onReviews = () => undefined;
    scene.heal();
    scene.wait(HOUR);
    expect((await scene.run()).outputs.complete).toBe("true");
    scene.expectExact();
  });
});

describe("many pull requests that cannot be read", () => {
  it("hold up neither the rest of a scan nor a digest", async () => {
    const scene = await openScene({ pulls: 400 });
    const isBad = (number) => number > 390 || number % 50 === 0;
    timeOutOn(scene, isBad, 0);
    expect((await scene.run()).warnings).toEqual([expect.stringContaining("GitHub could not return acme/app#50, ")]);
    scene.expectExact({ pulls: new Map([...scene.repository.pulls].filter(([number]) => !isBad(number))) });
    scene.wait(7 * DAY);
    scene.open(351, "ada");
    scene.wait(7 * DAY);
    await scene.run(undefined, withInputs({ "json-webhook": `${scene.github.url}/chat/json` }));
    expect(scene.github.posts).toHaveLength(1);
  });

  it("are an outage if they are all of them, which ends within 3 minutes", async () => {
    const scene = await openScene({ pulls: 400 });
    timeOutOn(scene, () => true);
    const { seconds, outputs } = await scene.run();
    expect(seconds).toBeLessThanOrEqual(180);
    expect(outputs.complete).toBe("false");
    scene.heal();
    await scene.run();
    scene.expectExact();
  });
});

it("does not take a read that trails its own checkpoint for the end of a rescan", async () => {
  const scene = await caughtUp(900);
  quietReview(scene, 1);
  const { branches } = scene.repository.git;
  const old = scene.head;
  let staleReads = 1;
  scene.github.intercept = ({ isWrite }, answer) => {
    const { head } = scene;
    const isStale = !isWrite && head !== old && staleReads-- > 0;
    scene.wait(7000);
    if (isStale) branches.set("podium-data", old);
    const reply = answer();
    if (isStale) branches.set("podium-data", head);
    return reply;
  };
  await scene.run(undefined, withInputs({ rescan: "true" }));
  expect(staleReads).toBeLessThan(1);
  scene.expectExact();
});
