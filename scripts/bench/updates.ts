// One merge event, run by the built action beside the floor.
import assert from "node:assert/strict";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PUSH } from "../../testing/fake-github/activity.js";
import { tarball } from "../../testing/fake-github/archive.js";
import { addHistory, type HistoryOptions } from "../../testing/fake-github/history.js";
import type { Event } from "../../testing/fake-github/payloads.js";
import { DATA_BRANCH, Scene } from "../../testing/fake-github/scene.js";
import { WorkflowRun } from "../../testing/fake-github/workflow-run.js";

const LATENCY = 100;
const ROUNDS = 7;
const POINTS = 15_000;
/** Gives 10,000 accounts ids as long as real ones. */
const ID_STEP = 15_013;
const ACTION = resolve("dist/action/index.js");
const FLOOR = resolve("scripts/bench/floor.js");
/** On Linux, a process's own maxRSS starts from its parent's size, and this parent is large. */
const REPORT_MEMORY = `import { readFileSync } from "node:fs"; process.on("exit", () => console.error(
  process.platform === "linux" ? /VmHWM:\\s*(\\d+)/.exec(readFileSync("/proc/self/status", "utf8"))[1] : process.resourceUsage().maxRSS))`;
export const MEMORY_PROBE = `data:text/javascript,${encodeURIComponent(REPORT_MEMORY)}`;

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? assert.fail("Nothing was measured.");

/** A repository whose history ends about `now` and has been read, with the points that the reading cost. */
async function installedOn(history: HistoryOptions, now: number): Promise<{ scene: Scene; points: number }> {
  const scene = await Scene.start(now);
  scene.world.idStep = ID_STEP;
  addHistory(scene.world, scene.repository, history);
  scene.repository.keepsOrder = true;
  scene.github.pointsLeft = POINTS;
  assert.equal((await scene.act()).outputs.complete, "true");
  scene.repository.keepsOrder = false;
  return { scene, points: POINTS - scene.github.pointsLeft };
}

async function timed(scene: Scene, script: string, event: Event, flags: readonly string[]) {
  const { requests } = scene.github;
  requests.length = 0;
  const run = new WorkflowRun(scene.github, scene.repository, event);
  const start = performance.now();
  const { code, errors, outputs } = await run.start(...flags, "--import", MEMORY_PROBE, script).finished;
  const milliseconds = performance.now() - start;
  assert(code === 0 && (script === FLOOR || outputs.saved === "true"), errors);
  return {
    milliseconds,
    requests: requests.length,
    sent: requests.reduce((sum, { bytesSent }) => sum + bytesSent, 0),
    largestAnswer: Math.max(
      ...requests.filter(({ path }) => path === "/graphql").map(({ bytesReceived }) => bytesReceived),
    ),
    memory: Number(errors) * 1024,
  };
}

/** Medians. `flags` go to the Node that runs the action. */
export async function measureUpdate(history: HistoryOptions, flags: readonly string[]) {
  const { scene, points } = await installedOn(history, Date.now() - 3_600_000);
  scene.repository.keepsOrder = true;
  let archive: Buffer | undefined;
  scene.github.intercept = async (request, answer) => {
    // The fake's own work counts towards the latency, and only what exceeds it is added.
    const delay = sleep(LATENCY);
    const reply =
      request.path.includes("/archive/") && archive
        ? { headers: { "content-type": "application/x-gzip" }, body: archive }
        : answer();
    const body = request.path === "/graphql" ? JSON.stringify(reply.body) : await reply.body;
    await delay;
    return { ...reply, body };
  };
  // This takes the fake longer than the latency, on the same cores as the action, so it is done before the timing.
  const packArchive = async () => {
    archive = await tarball(scene.repository, scene.repository.git.branches.get(DATA_BRANCH)?.id ?? "");
  };
  const rounds: (Awaited<ReturnType<typeof timed>> & { floor: number; ratio: number })[] = [];
  for (let number = history.pulls + 1; number <= history.pulls + ROUNDS; number += 1) {
    scene.open(number, "sample-user-1");
    const event = scene.merge(number);
    scene.repository.forgetOrder();
    scene.repository.list("UPDATED_AT");
    const floor = (await timed(scene, FLOOR, event, [])).milliseconds;
    await packArchive();
    const update = await timed(scene, ACTION, event, flags);
    rounds.push({ ...update, floor, ratio: update.milliseconds / floor });
  }
  await packArchive();
  const idle = await timed(scene, ACTION, PUSH, []);
  scene.github.stop();
  const of = (key: keyof (typeof rounds)[number]) => median(rounds.map((round) => round[key]));
  return { of, idleRequests: idle.requests, pointsPer1000: (points / history.pulls) * 1000 };
}
