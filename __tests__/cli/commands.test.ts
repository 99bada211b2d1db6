import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { builtPodiumIn, podiumIn } from "../support/command.js";
import { countsIn, HOUR, openScene, scratch, trueCounts } from "../support/scene.js";

async function workplace(options = {}, env = { GITHUB_TOKEN: "read-token" }) {
  const [cwd, scene] = [scratch(), await openScene({ now: Date.now() - 9 * HOUR, ...options })];
  const read = (path) => readFileSync(join(cwd, path), "utf8");
  const write = (path, content) => (writeFileSync(join(cwd, path), content), path);
  const podium = podiumIn(cwd, { GITHUB_API_URL: scene.github.env.GITHUB_API_URL, ...env });
  return { cwd, scene, podium, read, write, counts: () => countsIn(read("podium-data/leaderboard.json")) };
}

describe("demo", () => {
  it("prints a board of eight players' play, says where the files are, and can be repeated", async () => {
    const { podium, read, scene } = await workplace(
      {},
      { SOURCE_DATE_EPOCH: String(Date.parse("2026-10-23T16:00Z") / 1000) },
    );
    const first = await podium("demo");
    expect(first).toMatchObject({ code: 0, stderr: "", stdout: expect.stringContaining("🥇  ada") });
    for (const path of ["leaderboard.json", "README.md", "badges/leader.svg"]) {
      expect(first.stdout).toContain(join("podium-demo", path));
      expect(read(join("podium-demo", path))).toContain("ada");
    }
    expect(Object.keys(countsIn(read("podium-demo/leaderboard.json")))).toHaveLength(8);
    expect([await podium("demo"), scene.github.requests]).toEqual([first, []]);
  });

  it("is dated from today, also over an earlier day's, and its next step works as printed", async () => {
    const [cwd, fresh] = [scratch(), scratch()];
    const on = (folder, time) =>
      podiumIn(folder, { SOURCE_DATE_EPOCH: String(Date.parse(time) / 1000) })("demo", "--dir", "it's here");
    await on(cwd, "2026-03-01T00:00:00Z");
    const { stdout } = await on(cwd, "2026-07-01T00:00:00Z");
    expect([stdout, /July 2026[^]*wait for a review/.test(stdout)]).toEqual([
      (await on(fresh, "2026-07-01T00:00:00Z")).stdout,
      true,
    ]);
    expect(execFileSync("sh", ["-c", /^Next +(.* explain .*)/m.exec(stdout)[1]], { cwd, encoding: "utf8" })).toMatch(
      /^ada: /,
    );
    await podiumIn(cwd)("demo");
    expect((await podiumIn(cwd)("show", "--dir", "podium-demo", "--board", "week")).stdout).toContain("🥇");
  });

  it.each([
    [{}, false],
    [{ FORCE_COLOR: "1" }, true],
    [{ FORCE_COLOR: "1", NO_COLOR: "1" }, false],
  ])("with %j, is coloured: %s", async (env, isColoured) => {
    expect((await podiumIn(scratch(), env)("demo")).stdout.includes("\x1b[")).toBe(isColoured);
  });
});

describe("flow and waiting", () => {
  it("print the figures and the queue, by the stored working hours or another config's", async () => {
    const { scene, podium, write } = await workplace({ config: "flow: { target-hours: 2, titles: true }" });
    scene.open(1, "ada");
    scene.review(1, "bo", "APPROVED");
    scene.open(2, "ada", { title: "Red \x1b[31m" });
    await podium("sync", "acme/app");
    expect((await podium("flow")).stdout).toMatch(/All time +50% +1 min +1 min +1 min +1 of 2/);
    const { stdout } = await podium("waiting");
    expect(stdout).toMatch(
      / h +overdue +first review +bo \(suggested\) +nobody is asked yet; bo has lately reviewed this author +http\S+\/pull\/2 +Red +\[31m\n.* merge +ada /,
    );
    const config = write("other.yml", "flow: { target-hours: 99 }");
    for (const command of ["flow", "waiting"]) {
      const { periods, waiting } = JSON.parse((await podium(command, "--json", "--config", config)).stdout);
      expect([periods.at(-1), waiting.map(({ overdue }) => overdue)]).toMatchObject([
        { id: "all-time", late: 0 },
        [false, false],
      ]);
    }
  });
});

describe("sync", () => {
  it("reads a history by its own config, which show, explain and export then use offline", async () => {
    const { scene, podium, counts } = await workplace({ pulls: 250, config: "top: 2\ntitle: Theirs" });
    expect(await podium("sync", `${scene.github.url}/acme/app.git`)).toMatchObject({ code: 0, stderr: "" });
    const expected = trueCounts(scene.repository);
    expect(counts()).toEqual(expected);
    scene.github.requests.length = 0;
    const { title, boards } = JSON.parse((await podium("show", "--json")).stdout);
    expect([title, boards[0].rows.length]).toEqual(["Theirs", 2]);
    expect(
      (await podium("show", "--board", "pull_requests_merged", "--top", "4")).stdout.match(/sample-user/g),
    ).toHaveLength(4);
    const credits = (await podium("explain", "@SAMPLE-USER-1")).stdout.match(/^ +\+\d .*\/acme\/app\/pull\/\d+$/gm);
    expect(credits).toHaveLength(expected["sample-user-1"].reduce((sum, count) => sum + count));
    const [header, ...rows] = (await podium("export")).stdout
      .trim()
      .split("\r\n")
      .map((line) => line.split(","));
    expect(header.slice(0, 4)).toEqual(["login", "id", "total", "pull_requests_made"]);
    expect(Object.fromEntries(rows.map(([login, , , ...scores]) => [login, scores.slice(0, -1).map(Number)]))).toEqual(
      expected,
    );
    expect(scene.github.requests).toEqual([]);
  });

  it("writes the same files as the action, whose branch --repo reads", async () => {
    const { scene, podium, read } = await workplace({ pulls: 30 });
    scene.world.now = Date.now();
    await scene.run();
    await podium("sync", "acme/app");
    for (const path of Object.keys(scene.files).filter((each) => !/index|people/.test(each))) {
      expect(read(join("podium-data", path)), path).toBe(scene.files[path]);
    }
    for (const command of [["show"], ["explain", "sample-user-1"], ["export"]]) {
      expect(await podium(...command, "--repo", "acme/app")).toEqual({ ...(await podium(...command)), code: 0 });
    }
  });

  it("lets --config try other rules, before or after the command's name", async () => {
    const { scene, podium, write } = await workplace({ config: "broken: true" });
    scene.open(1, "ada");
    await podium("sync", "acme/app", "--config", write("a.yml", "weights: { pull_requests_made: 7 }"));
    expect((await podium("export")).stdout).toContain("ada,1001,7,");
    expect((await podium("--config", write("b.yml", ""), "export")).stdout).toContain("ada,1001,1,");
  });

  it.each([
    ["https://git.example/acme/app", "https://git.example/api/v3"],
    ["git@git.example:acme/app.git", "https://git.example/api/v3"],
    ["https://www.github.com/acme/app/", "https://api.github.com"],
  ])("refuses %s, which is on another host, and sends nothing", async (address, api) => {
    const { scene, podium } = await workplace();
    for (const command of [["sync"], ["show", "--repo"]]) {
      expect(await podium(...command, address)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(`Set GITHUB_API_URL to ${api},`),
      });
    }
    expect(scene.github.requests).toEqual([]);
  });

  it("takes the token from GH_TOKEN, or else from gh", async () => {
    const bin = scratch();
    writeFileSync(join(bin, "gh"), '#!/bin/sh\n[ "$1 $2" = "auth token" ] && echo read-from-gh\n', { mode: 0o755 });
    for (const [env, token] of [
      [{ GH_TOKEN: "read-from-env" }, "read-from-env"],
      [{}, "read-from-gh"],
    ]) {
      const { scene, podium } = await workplace({}, { PATH: bin, ...env });
      await podium("sync", "acme/app");
      expect(new Set(scene.github.requests.map((request) => request.token))).toEqual(new Set([token]));
    }
    const { podium } = await workplace({}, { PATH: scratch() });
    expect((await podium("sync", "acme/app")).stderr).toContain("gh auth login");
  });
});

describe("apply", () => {
  it("reads payloads as people save them, in any order and twice over", async () => {
    const { scene, podium, write, counts } = await workplace();
    const [opened, review, merged] = [scene.open(1, "ada"), scene.review(1, "bo"), scene.merge(1)].map(
      ({ payload }) => {
        return `\uFEFF${JSON.stringify(payload, null, 2).replaceAll("\n", "\r\n")}`;
      },
    );
    await podium("apply", write("3.json", Buffer.from(merged, "utf16le")), write("1.json", opened));
    await podium("apply", write("2.json", Buffer.from(review, "utf16le").swap16()), "1.json");
    expect(counts()).toEqual(trueCounts(scene.repository));
  });

  it("keeps the stored rules, and whoever opted out stays out", async () => {
    const { scene, podium, write, counts } = await workplace();
    const file = (name, event) => write(name, JSON.stringify(event.payload));
    await podium(
      "apply",
      file("1.json", scene.open(1, "ada")),
      "--config",
      write("c.yml", "ignore: { players: [shy] }"),
    );
    await podium("apply", file("2.json", scene.review(1, "shy")));
    expect(Object.keys(counts())).toEqual(["ada"]);
  });

  it("uses the config in the working folder, and is complete after someone is let back in", async () => {
    const { cwd, scene, podium, write, counts } = await workplace();
    mkdirSync(join(cwd, ".github"));
    write("1.json", JSON.stringify(scene.open(1, "shy").payload));
    write(".github/podium.yml", "ignore: { players: [shy] }");
    await podium("apply", "1.json");
    expect(counts()).toEqual({});
    write(".github/podium.yml", "");
    expect([(await podium("apply", "1.json")).stderr, counts()]).toEqual(["", { shy: [1, 0, 0, 0] }]);
  });

  it("loses nothing when eight processes share a folder", async () => {
    const { cwd, scene, write, counts } = await workplace();
    const files = Array.from({ length: 8 }, (_, index) =>
      write(`${index}.json`, JSON.stringify(scene.open(index + 1, `p${index}`).payload)),
    );
    const results = await Promise.all(files.map((file) => builtPodiumIn(cwd)("apply", file)));
    expect(results.map(({ stderr }) => stderr).join("")).toBe("");
    expect(counts()).toEqual(trueCounts(scene.repository));
  });
});

it("check passes a valid config, and lists every mistake of another", async () => {
  const { podium, write } = await workplace();
  expect(await podium("check", write("good.yml", "top: 3"))).toEqual({
    code: 0,
    stdout: "good.yml is valid.\n",
    stderr: "",
  });
  const { code, stderr } = await podium("check", write("bad.yml", "top: x\ntitel: y"));
  expect([code, stderr.match(/^error: bad\.yml, line \d/gm).length]).toEqual([1, 2]);
});

it("has --version, and --help with examples", async () => {
  const { podium } = await workplace();
  expect((await podium("--version")).stdout.trim()).toBe(JSON.parse(readFileSync("package.json", "utf8")).version);
  for (const args of [[], ["explain"]])
    expect((await podium(...args, "--help")).stdout).toContain("  podium explain ada");
});

it("a mistake gets one clear line and a non-zero exit", async () => {
  const { cwd, podium, write, scene } = await workplace();
  scene.world.addRepository("acme/other");
  await podium("sync", "acme/app", "--dir", "board");
  const mistakes = [
    [["shwo"], "Did you mean show?"],
    [["show"], "holds no Podium data"],
    [["show", "--dir", "board", "--board", "year"], "Choose from: all-time, month"],
    [["show", "--top", "0"], "whole number"],
    [["explain", "nobody", "--dir", "board"], 'Nobody here is called "nobody"'],
    [["sync", "app"], "OWNER/REPO"],
    [["sync", "acme/typo"], "Cannot read acme/typo"],
    [["sync", "acme/other", "--dir", "board"], "another repository, acme/app"],
    [["demo", "--dir", "board"], "holds the data of acme/app"],
    [["demo", "--dir", write("file", "")], "Cannot use the folder"],
    [["apply", "none.json"], "no such file"],
    [["apply", write("cut.json", '{\n"action": x')], "cut.json is not valid JSON"],
    [["apply", write("push.json", "{}")], "push.json holds no pull request"],
    [["check"], "Name the file"],
    [["init", "--uses", "podium"], "in place of OWNER"],
  ];
  for (const [args, message] of mistakes) {
    const { code, stderr } = await podium(...args);
    expect([code, stderr.trim().split("\n")], args.join(" ")).toEqual([1, [expect.stringContaining(message)]]);
  }
  expect(existsSync(join(cwd, "podium-data"))).toBe(false);
});
