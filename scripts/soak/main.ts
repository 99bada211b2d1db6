// A seeded simulation of people, config changes, faults and races: npm run soak [-- --events N] [--seed N] [--jobs N]
import { type ChildProcess, fork } from "node:child_process";
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { counted } from "../../src/support/text.js";
import { EVENTS_PER_EPISODE } from "./episode.js";
import type { Played } from "./worker.js";

const MEMORY_FOLDER = "/dev/shm";
const PROGRESS_INTERVAL = 30_000;

const { values } = parseArgs({
  options: {
    events: { type: "string", default: "10000" },
    seed: { type: "string", default: "1" },
    jobs: { type: "string", default: String(availableParallelism()) },
  },
});
const firstSeed = Number(values.seed);
const episodes = Math.ceil(Number(values.events) / EVENTS_PER_EPISODE);
const jobs = Number(values.jobs);
if (!(firstSeed >= 1 && episodes >= 1 && jobs >= 1))
  throw new Error("--events, --seed and --jobs must be numbers, 1 or more.");

const seeds = Array.from({ length: episodes }, (_, index) => firstSeed + index);
const total = { episodes: 0, runs: 0, differences: 0, cpuSeconds: 0 };
const startedAt = Date.now();

function startWorker(): ChildProcess {
  return fork(new URL("worker.ts", import.meta.url), {
    // Nearly all that a run allocates is short-lived, and a larger young generation is collected less often.
    execArgv: [...process.execArgv, "--max-semi-space-size=64"],
    env: {
      ...process.env,
      // Otherwise graphql-js looks for a second copy of itself in each type check.
      NODE_ENV: "production",
      // Each run makes and removes a folder.
      ...(existsSync(MEMORY_FOLDER) && { TMPDIR: MEMORY_FOLDER }),
    },
  });
}

/** A worker that dies counts as a difference, so that its seed is named. */
function playOn(worker: ChildProcess, seed: number): Promise<Played> {
  return new Promise((resolve) => {
    const onExit = () => {
      resolve({ runs: 0, cpuSeconds: 0, difference: "Its process ended early." });
    };
    worker.once("exit", onExit).once("message", (played: Played) => {
      worker.off("exit", onExit);
      resolve(played);
    });
    worker.send(seed);
  });
}

function record(seed: number, { runs, difference, cpuSeconds }: Played): void {
  total.episodes += 1;
  total.runs += runs;
  total.cpuSeconds += cpuSeconds;
  if (difference === undefined) return;
  total.differences += 1;
  console.error(`Seed ${seed} differs. Replay it with: npm run soak -- --seed ${seed} --events 1\n${difference}\n`);
}

async function playSeeds(): Promise<void> {
  let worker: ChildProcess | undefined;
  for (let seed = seeds.shift(); seed !== undefined; seed = seeds.shift()) {
    if (!worker?.connected) worker = startWorker();
    record(seed, await playOn(worker, seed));
  }
  if (worker?.connected) worker.disconnect();
}

function showProgress(): void {
  if (total.episodes === 0) return;
  const minutesLeft = Math.ceil((((Date.now() - startedAt) / total.episodes) * (episodes - total.episodes)) / 60_000);
  const done = `${total.episodes} of ${counted(episodes, "episode")}`;
  console.log(`${done}: ${counted(total.differences, "difference")}, about ${counted(minutesLeft, "minute")} left.`);
}

const timer = setInterval(showProgress, PROGRESS_INTERVAL);
await Promise.all(Array.from({ length: Math.min(jobs, episodes) }, playSeeds));
clearInterval(timer);

const events = counted(episodes * EVENTS_PER_EPISODE, "event");
const seconds = Math.round((Date.now() - startedAt) / 1000);
console.log(`It took ${seconds} s, and ${(total.cpuSeconds / episodes).toFixed(1)} CPU seconds an episode.`);
console.log(
  `${events} from seed ${firstSeed} on, in ${counted(total.runs, "run")}: ${counted(total.differences, "difference")}.`,
);
process.exitCode = total.differences > 0 ? 1 : 0;
