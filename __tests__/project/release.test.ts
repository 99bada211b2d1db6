import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { scratch } from "../support/scene.js";

it("moves the major tag forwards only, and only for a tag that matches the version", () => {
  const origin = scratch();
  const cwd = scratch();
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=Sample", "-c", "user.email=sample@example.com", ...args], {
      cwd,
      stdio: "pipe",
    }).toString();
  git("init", "--bare", origin);
  git("clone", origin, ".");
  const release = (version, tag = `v${version}`) => {
    writeFileSync(join(cwd, "package.json"), JSON.stringify({ version }));
    git("add", ".");
    git("commit", "--message", version);
    const { status } = spawnSync(resolve("scripts/move-major-tag.sh"), [tag], { cwd });
    return [status, git("--git-dir", origin, "log", "-1", "--format=%s", "v1").trim()];
  };
  expect(release("1.9.0")).toEqual([0, "1.9.0"]);
  expect(release("1.10.0")).toEqual([0, "1.10.0"]);
  expect(release("1.9.1")).toEqual([0, "1.10.0"]);
  expect(release("2.0.0")).toEqual([0, "1.10.0"]);
  expect(release("1.11.0", "v1.12.0")).toEqual([1, "1.10.0"]);
});
