import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Activity } from "../../testing/fake-github/activity.js";
import { podiumIn } from "../support/command.js";
import { DAY, HOUR, openScene, scratch, twoPlayers, withInputs } from "../support/scene.js";

const SCORES = `scores:
  reports: { on: issue-reported, weight: 100 }
  answers: { on: issue-answered, weight: 10 }
  triage: { on: issue-closed }
`;

/** ada reports issue 1, bo answers it, and cy closes it as completed. */
async function resolved(more = "", labels = []) {
  const scene = await openScene({ config: SCORES + more });
  scene.issues.open(1, "ada", labels);
  scene.issues.comment(1, "bo");
  return { scene, closing: scene.issues.close(1, "cy") };
}

const issueRequests = ({ requests }) => requests.filter(({ body }) => /\bissues\(/.test(body.query ?? "")).length;
const storedText = (scene) =>
  Object.entries(scene.files)
    .filter(([path]) => path !== "ledger/accounts.json")
    .join();

describe("what pays", () => {
  it.each([
    ["a close by someone else", (issues) => issues.close(1, "cy"), { ada: 100, cy: 1 }],
    ["a close as not planned", (issues) => issues.close(1, "cy", "NOT_PLANNED"), { cy: 1 }],
    ["the author's own close and comment", (issues) => (issues.comment(1, "ada"), issues.close(1, "ada")), {}],
    ["a close that was undone", (issues) => (issues.close(1, "cy"), issues.reopen(1, "ada")), {}],
    [
      "the later of two closes",
      (issues) => (issues.close(1, "cy"), issues.reopen(1, "ada"), issues.close(1, "dee")),
      { ada: 100, dee: 1 },
    ],
    [
      "the first answer alone",
      (issues) => ["ada", "helper[bot]", "bo", "cy"].map((login) => issues.comment(1, login)),
      { bo: 10 },
    ],
    [
      "the first answer that is not hidden",
      (issues) => (issues.comment(1, "bo", { hiddenAs: "spam" }), issues.comment(1, "cy")),
      { cy: 10 },
    ],
    [
      "an answer after many comments of the author",
      (issues) => [...Array(130).fill("ada"), "bo"].map((login) => issues.comment(1, login)),
      { bo: 10 },
    ],
  ])("%s", async (_, act, totals) => {
    const scene = await openScene({ config: SCORES });
    scene.issues.open(1, "ada");
    act(scene.issues);
    await scene.run();
    expect(scene.totals).toEqual(totals);
  });

  it.each([
    ["an ignored label", "", ["spam"], {}],
    ["since", "since: 2026-10-15", [], {}],
    ["void", "void: [1]", [], {}],
    ["a machine user", "bots: [bo]", [], { ada: 100, cy: 1 }],
    ["an alias", "aliases: { ada: [cy] }", [], { bo: 10 }],
    ["only.labels, which is about pull requests", "only: { labels: [contest] }", [], { ada: 100, bo: 10, cy: 1 }],
    [
      "a score's labels",
      "  bugs: { on: issue-reported, labels: [bug], weight: 5 }\n  ideas: { on: issue-reported, labels: [idea] }",
      ["bug"],
      { ada: 105, bo: 10, cy: 1 },
    ],
  ])("under %s", async (_, config, labels, totals) => {
    const { scene } = await resolved(config, labels);
    await scene.run();
    expect(scene.totals).toEqual(totals);
  });

  it("is limited like any score, and stays in a final result", async () => {
    const { scene } = await resolved(
      "limits: { answers: 1 per day }\nseasons: [{ name: Cup, from: 2026-10-01, to: 2026-10-20, final: 2026-10-21 }]",
    );
    scene.issues.open(2, "ada");
    scene.issues.comment(2, "bo");
    scene.wait(10 * DAY);
    await scene.run();
    const { ranking } = await scene.run(scene.issues.reopen(1, "ada"));
    expect([ranking("season:Cup"), scene.totals]).toEqual([["1 ada 100", "2 bo 10", "3 cy 1"], { bo: 10 }]);
  });
});

describe("reading issues", () => {
  it("happens only while a score asks for it, and nothing of them is kept afterwards", async () => {
    const scene = await twoPlayers();
    await scene.run();
    const { head } = scene;
    scene.issues.open(2, "reporter");
    expect([issueRequests(await scene.run(scene.issues.close(2, "bo"))), scene.head]).toEqual([0, head]);
    scene.configure(SCORES);
    await scene.run();
    expect(scene.totals.reporter).toBe(100);
    scene.configure("");
    await scene.run();
    expect(storedText(scene)).not.toMatch(/reporter|issues-/);
  });

  it("costs one request and no commit when nothing is new, however many repositories there are", async () => {
    const { scene } = await resolved("repositories: [acme/*]");
    for (const name of ["api", "web", "docs"])
      new Activity(scene.world, scene.world.addRepository(`acme/${name}`)).issues.open(1, "ada");
    scene.wait(HOUR);
    await scene.run();
    const { head } = scene;
    scene.wait(HOUR);
    expect([issueRequests(await scene.run()), scene.head]).toEqual([1, head]);
  });

  it("resumes where the rate limit stopped it, and the board is incomplete until then", async () => {
    const scene = await openScene({ config: SCORES });
    for (let number = 1; number <= 500; number += 1) {
      scene.issues.open(number, "ada");
      scene.issues.close(number, "cy");
    }
    const states = [];
    for (let run = 0; run < 5 && states.at(-1) !== "true"; run += 1) {
      scene.github.pointsLeft = 112;
      states.push((await scene.run()).outputs.complete);
    }
    expect([states[0], states.at(-1), scene.totals.cy]).toEqual(["false", "true", 500]);
  });

  it("without the permission names it, and costs the pull requests nothing", async () => {
    const { scene } = await resolved();
    scene.open(2, "dee");
    const { warnings, outputs } = await scene.run(undefined, withInputs({ token: "write-no-issues" }));
    expect([warnings, outputs.complete, scene.totals]).toEqual([
      [expect.stringContaining('"issues: read"')],
      "false",
      { dee: 1 },
    ]);
    expect([(await scene.run()).outputs.complete, scene.totals.ada]).toEqual(["true", 100]);
  });

  it("erases whoever opts out, whose answer pays nobody else, and brings them back later", async () => {
    const { scene } = await resolved();
    scene.world.account("bo").login = "shy";
    scene.issues.comment(1, "dee");
    await scene.run();
    scene.configure(`${SCORES}ignore: { players: [shy] }`);
    await scene.run();
    expect([scene.totals, storedText(scene).includes("shy")]).toEqual([{ ada: 100, cy: 1 }, false]);
    scene.configure(SCORES);
    await scene.run();
    expect(scene.totals.shy).toBe(10);
  });

  it("from webhooks in any order, with repeats, agrees with a catch-up", async () => {
    const step = fc.tuple(
      fc.constantFrom("comment", "toggle"),
      fc.constantFrom("ada", "bo", "cy"),
      fc.nat(),
      fc.boolean(),
    );
    const property = fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 6 }), async (steps) => {
      const scene = await openScene({ config: SCORES });
      scene.issues.open(1, "ada");
      const issue = scene.repository.issues.get(1);
      const deliveries = steps.flatMap(([kind, login, order, isRepeated]) => {
        const event = scene.issues[kind === "comment" ? kind : issue.closedAt ? "reopen" : "close"](1, login);
        return [{ event, order }, ...(isRepeated ? [{ event, order: -order }] : [])];
      });
      scene.repository.issues.clear();
      for (const { event } of deliveries.sort((a, b) => a.order - b.order)) await scene.run(event);
      const fromWebhooks = scene.totals;
      scene.repository.issues.set(1, issue);
      scene.repository.git.branches.delete("podium-data");
      await scene.run();
      expect(fromWebhooks).toEqual(scene.totals);
    });
    await fc.assert(property, { seed: 27, numRuns: 12 });
  });
});

it("the news, a player's page and the exported credits link the issue", async () => {
  const { scene, closing } = await resolved();
  const { summary } = await scene.run(closing);
  const podium = podiumIn(scratch(), { ...scene.github.env, GITHUB_TOKEN: "read-token" });
  const { stdout } = await podium("export", "--credits", "--repo", "acme/app", "--only-repository", "acme/app");
  expect(
    [summary, scene.files["players/ada.md"], stdout].map((text) => text.match(/acme\/app\/issues\/1/g).length),
  ).toEqual([2, 1, 3]);
});

it("a run that stops before the issues is incomplete, and makes no season final without them", async () => {
  const seasons = "seasons: [{ name: Cup, from: 2026-10-01, to: 2026-10-20, final: 2026-10-21 }]";
  const scene = await openScene({ config: SCORES + seasons, now: "2026-10-15T09:00:00Z" });
  scene.issues.open(1, "ada");
  await scene.run();
  scene.issues.close(1, "cy");
  scene.wait(10 * DAY);
  scene.github.pointsLeft = 102;
  expect((await scene.run()).outputs.complete).toBe("false");
  scene.github.pointsLeft = 1000;
  const cup = JSON.parse((await scene.run()).outputs.json).boards.find(({ id }) => id === "season:Cup");
  expect([cup.phase, cup.rows.map(({ login }) => login)]).toEqual(["final", ["ada", "cy"]]);
});

it("thanks count each issue once, whichever score types pay for it and whatever a limit cuts", async () => {
  const scores = { bugs: { on: "issue-reported", labels: ["bug"] }, ideas: { on: "issue-reported", labels: ["idea"] } };
  const scene = await openScene({ config: JSON.stringify({ scores, limits: { ideas: 1 } }) });
  [["bug"], ["bug", "idea"], ["idea"], ["idea"]].forEach((labels, index) => {
    scene.issues.open(index + 1, "ada", labels);
    scene.issues.close(index + 1, "cy");
  });
  await scene.run();
  const podium = podiumIn(scratch(), { ...scene.github.env, GITHUB_TOKEN: "read-token" });
  expect((await podium("thanks", "--repo", "acme/app", "--period", "2026-01-01..HEAD")).stdout).toContain(
    ": 4 issues reported",
  );
});
