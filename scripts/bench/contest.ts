// A contest of a real one's size, on the default token's hourly points.
import assert from "node:assert/strict";
import { Activity } from "../../testing/fake-github/activity.js";
import { addHistory } from "../../testing/fake-github/history.js";
import { Scene } from "../../testing/fake-github/scene.js";

const CONTEST = { players: 3000, repositories: 200, pullsEach: 75 };
const HOURLY_POINTS = 1000;
const HOUR = 3_600_000;
const MOST_RUNS = 20;
const CONFIG = `repositories: [contest/*]
roster: people.csv
accepted-by: anyone
labels: { enhancement: 10 }
limits: { label_points: 2 per day }
seasons: [{ name: Fest, from: 2026-10-01, to: 2026-10-31 19:00, merged-by: 2026-11-07, final: 2026-11-14 }]
featured: Fest
`;

export interface Spending {
  readonly runs: number;
  readonly points: number;
  readonly requests: number;
}

/** Runs once an hour, until the board is complete. */
async function untilComplete(scene: Scene): Promise<Spending> {
  const spent = { runs: 0, points: 0, requests: 0 };
  for (let isComplete = false; !isComplete; spent.runs += 1) {
    assert(spent.runs < MOST_RUNS, "The scan does not end.");
    scene.world.now += HOUR;
    scene.github.pointsLeft = HOURLY_POINTS;
    const { outputs, requests, errors } = await scene.act();
    assert.deepEqual([errors, outputs.saved], [[], "true"]);
    spent.points += HOURLY_POINTS - scene.github.pointsLeft;
    spent.requests += requests.length;
    isComplete = outputs.complete === "true";
  }
  return spent;
}

export async function measureContest(): Promise<Record<string, Spending>> {
  const scene = await Scene.start(Date.parse("2026-10-30T01:00:00Z"), "contest/board");
  const { world } = scene;
  const projects = Array.from({ length: CONTEST.repositories }, (_, index) =>
    world.addRepository(`contest/project-${index + 1}`),
  );
  for (const project of projects)
    addHistory(world, project, { pulls: CONTEST.pullsEach, players: CONTEST.players, days: 29 });
  const logins = Array.from({ length: CONTEST.players }, (_, index) => `sample-user-${index + 1}`);
  const signUp = (count: number) =>
    scene.repository.git.push("main", { "people.csv": ["login", ...logins.slice(0, count)].join("\n") });
  scene.configure(CONFIG);
  signUp(CONTEST.players - 1);
  const first = await untilComplete(scene);
  for (const project of projects.slice(0, 20))
    new Activity(world, project).open(CONTEST.pullsEach + 1, "sample-user-1");
  const update = await untilComplete(scene);
  world.now += 24 * HOUR;
  const daily = await untilComplete(scene);
  signUp(CONTEST.players);
  const late = await untilComplete(scene);
  scene.github.stop();
  return {
    "A first read": first,
    "An update of 20 repositories": update,
    "A day's first update": daily,
    "A late sign-up": late,
  };
}
