import { expect, it } from "vitest";
import { Activity } from "../../testing/fake-github/activity.js";
import { addHistory } from "../../testing/fake-github/history.js";
import { SAML } from "../../testing/fake-github/model.js";
import { BAD_GATEWAY } from "../../testing/fake-github/server.js";
import { HOUR, openScene, withInputs } from "../support/scene.js";

async function organisation(config, count = 3, pulls = 12) {
  const scene = await openScene({ config, pulls: 5 });
  const others = Array.from({ length: count }, (_, index) => scene.world.addRepository(`acme/web-${index}`));
  for (const repository of others) addHistory(scene.world, repository, { pulls });
  return Object.assign(scene, { others });
}

it("updates 12 repositories in at most 6 requests, and names the repository in a statement", async () => {
  const scene = await organisation("repositories: [acme/*]", 11, 120);
  await scene.run();
  scene.wait(HOUR);
  for (const repository of scene.others) new Activity(scene.world, repository).open(500, "ada");
  const { requests } = await scene.run();
  expect(requests.length).toBeLessThanOrEqual(6);
  scene.expectExact(scene.repository, ...scene.others);
  expect(scene.files["players/ada.md"]).toContain(`[acme/web-3#500](${scene.github.url}/acme/web-3/pull/500)`);
});

it("reads 300 repositories across runs, within the rate limit", async () => {
  const scene = await organisation("repositories: [acme/web-*]", 300);
  const completeness = [];
  while (completeness.at(-1) !== "true" && completeness.length < 20) {
    scene.github.pointsLeft = 120;
    completeness.push((await scene.run()).outputs.complete);
    expect(scene.github.pointsLeft).toBeGreaterThanOrEqual(100);
    scene.wait(HOUR);
  }
  expect([completeness[0], completeness.at(-1)]).toEqual(["false", "true"]);
  scene.expectExact(...scene.others);
});

it.each(["[acme/web-*]", "[acme/web-0, ACME/Web-1, acme/web-2]"])(
  "with %s, one that cannot be read keeps its points",
  async (list) => {
    const scene = await organisation(`repositories: ${list}`);
    await scene.run();
    scene.others[1].isHidden = true;
    new Activity(scene.world, scene.others[2]).open(500, "ada");
    const { warnings } = await scene.run(scene.open(500, "not-covered"));
    expect(warnings).toEqual([expect.stringMatching(/^Cannot read acme\/web-1\. /)]);
    scene.expectExact(...scene.others);
  },
);

it("warns of a name or a pattern that finds nothing", async () => {
  const scene = await organisation("repositories: [acme/app, acme/typo, nobody/*]");
  expect((await scene.run()).warnings).toEqual([expect.stringMatching(/^Cannot read nobody\/\* and acme\/typo\. /)]);
});

it.each([
  ["acme/web-0", /^Cannot read acme\/web-0\. .* refused token .*SAML.* single sign-on\.$/],
  ["acme/web-*", /^Cannot read acme\/web-\*\. .*SAML.* single sign-on\.$/],
  ["acme/typo", /^Cannot read acme\/typo\. .* check the name/],
  ["acme/typo-*", /^Cannot read acme\/typo-\*\. .* check the name/],
])("is incomplete, and says why in the summary, while %s has never been read", async (entry, warning) => {
  const scene = await organisation(`repositories: [acme/app, ${entry}]`);
  scene.others[0].refusal = entry.includes("web") ? SAML : undefined;
  const { warnings, summary, outputs } = await scene.run();
  expect([warnings, outputs.complete]).toEqual([[expect.stringMatching(warning)], "false"]);
  expect(summary.replaceAll("\\", "")).toContain(warnings[0]);
  expect((await scene.run()).requests.some(({ isWrite }) => isWrite)).toBe(false);
  scene.others[0].refusal = undefined;
  scene.others[1].rename("acme/typo");
  scene.others[2].rename("acme/typo-2");
  expect((await scene.run()).outputs.complete).toBe("true");
});

it.each(["[acme/web-0]", "[acme/web-*]"])("with %s, stays complete when one that was read is refused", async (list) => {
  const scene = await organisation(`repositories: ${list}`);
  await scene.run();
  scene.others[0].refusal = SAML;
  const { warnings, outputs } = await scene.run();
  expect([warnings, outputs.complete]).toEqual([[expect.stringMatching(/^Cannot read acme\/web-0\. .*SAML/)], "true"]);
});

it("leaves out what a ! entry names, even if it is private or was counted", async () => {
  const scene = await organisation("repositories: [acme/*]");
  await scene.run();
  scene.others[0].isPrivate = true;
  scene.configure('repositories: ["!acme/*-0", acme/*, "!acme/app"]');
  expect((await scene.run(scene.open(99, "ada"))).warnings).toEqual([]);
  scene.expectExact(...scene.others.slice(1));
});

it("points out a ! entry that leaves nothing out, and a name that is left out", async () => {
  const scene = await organisation('repositories: [acme/web-*, acme/app, "!acme/ap*", "!acme/sandbox"]');
  expect((await scene.run()).warnings).toEqual([
    expect.stringMatching(/\n- “acme\/app” under .*\n- “!acme\/sandbox” under [^\n]*$/),
  ]);
});

it("stops counting one that is no longer covered, and counts it again later", async () => {
  const scene = await organisation("repositories: [acme/web-*]");
  await scene.run();
  scene.others[0].rename("acme/archive");
  expect((await scene.run()).warnings).toEqual([]);
  scene.expectExact(...scene.others.slice(1));
  scene.configure("");
  await scene.run();
  scene.expectExact();
  scene.configure("repositories: [acme/*]");
  await scene.run();
  scene.expectExact(scene.repository, ...scene.others);
});

it("counts a repository once, under however many names", async () => {
  const scene = await organisation("repositories: [acme/web-0, acme/new, acme/n*]");
  scene.others[0].rename("acme/new");
  await scene.run();
  scene.expectExact(scene.others[0]);
  expect((await scene.run()).requests.some(({ isWrite }) => isWrite)).toBe(false);
});

it("does not count a migrated repository twice", async () => {
  const scene = await organisation("repositories: [acme/web-0]");
  await scene.run();
  Object.assign(scene.others[0], { id: 9000 });
  await scene.run();
  scene.expectExact(scene.others[0]);
});

it("reads other repositories with source-token, and writes with token alone", async () => {
  const scene = await organisation("repositories: [acme/*]");
  const { requests } = await scene.run(undefined, withInputs({ "source-token": "write-elsewhere" }));
  const tokensOf = (isWanted) => [...new Set(requests.filter(isWanted).map(({ token }) => token))];
  expect(tokensOf(({ isWrite }) => isWrite)).toEqual(["write-token"]);
  expect(tokensOf(({ body }) => body.query?.includes("web-"))).toEqual(["write-elsewhere"]);
  expect(await scene.refusal(undefined, withInputs({ "source-token": "expired" }))).toContain(
    "does not accept source-token",
  );
});

it.each(["acme/web-1", "acme/web-*"])(
  "publishes private %s only from a private repository, or when told to",
  async (entry) => {
    const scene = await organisation(`repositories: [${entry}]`, 2);
    scene.others[1].isPrivate = true;
    const message = await scene.refusal();
    expect([message.includes("publish-private: true"), message.includes("web-1")]).toEqual([
      true,
      entry === "acme/web-1",
    ]);
    scene.repository.isPrivate = true;
    expect((await scene.run()).outputs.saved).toBe("true");
    scene.repository.isPrivate = false;
    scene.configure(`repositories: [${entry}]\npublish-private: yes`);
    expect((await scene.run()).outputs.saved).toBe("true");
  },
);

it("is incomplete until short budgets have taken it round every repository", async () => {
  const scene = await organisation("repositories: [acme/web-*]", 40, 2);
  await scene.run();
  new Activity(scene.world, scene.others[39]).open(9, "ada");
  const seen = [];
  for (let run = 0; run < 3; run += 1) {
    scene.wait(HOUR);
    scene.github.pointsLeft = run < 2 ? 107 : 108;
    seen.push([(await scene.run()).outputs.complete, scene.totals.ada]);
  }
  expect(seen).toEqual([
    ["false", undefined],
    ["false", undefined],
    ["true", 1],
  ]);
});

it.each([0, 10_000])(
  "a repository that fails every query after %i ms is named, and holds up no other",
  async (delay) => {
    const scene = await organisation("repositories: [acme/*]", 20);
    scene.github.intercept = ({ body }, answer) =>
      body.query?.includes('"web-0"') ? (scene.wait(delay), BAD_GATEWAY) : answer();
    expect((await scene.run()).warnings).toEqual([expect.stringMatching(/^Cannot read acme\/web-0\. /)]);
    scene.expectExact(scene.repository, ...scene.others.slice(1));
  },
);

it("a rescan ends even though a repository is gone, and takes it up when it is back", async () => {
  const scene = await organisation("repositories: [acme/web-*]");
  await scene.run();
  scene.others[0].isHidden = true;
  expect((await scene.run(undefined, withInputs({ rescan: "true" }))).outputs.complete).toBe("true");
  scene.others[0].isHidden = false;
  expect((await scene.run()).warnings).toEqual([]);
  scene.expectExact(...scene.others);
});

it("keeps every point when the organisation is renamed", async () => {
  const scene = await organisation("repositories: [acme/*]");
  await scene.run();
  for (const each of [scene.repository, ...scene.others]) each.rename(each.name.replace("acme", "acme-inc"));
  await scene.run(scene.open(99, "ada"));
  scene.expectExact(scene.repository, ...scene.others);
});

it("does not publish the new name of a repository that has become private", async () => {
  const scene = await organisation("repositories: [acme/web-*]");
  await scene.run();
  Object.assign(scene.others[0], { name: "acme/secret-plan", isPrivate: true });
  expect(JSON.stringify([await scene.run(), scene.files])).not.toContain("secret-plan");
  scene.expectExact(...scene.others.slice(1));
});
