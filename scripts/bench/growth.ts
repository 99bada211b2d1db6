// How much each event adds to a clone, measured with real git.
import type { HistoryOptions } from "../../testing/fake-github/history.js";
import { Clone, type Growth } from "./clone.js";
import { installedOn } from "./updates.js";

const EVENTS = 200;
const BETWEEN_EVENTS = 30 * 60_000;
/** Fixed, since the figure depends on where days, weeks and months turn. */
const START = Date.parse("2026-06-10T09:00:00Z");

/** Each thread starts its share of a file's versions with a whole copy, and the shares differ from run to run. */
export const PACKINGS = {
  "`git gc`, one thread": ["-c", "pack.threads=1", "gc"],
  "`git gc`, a thread a core": ["gc"],
  "`git gc --aggressive`": ["gc", "--aggressive"],
};

/** Bytes per event for each of the packings, over opens, reviews and merges by many people, half an hour apart. */
export async function measureGrowth(history: Required<HistoryOptions>): Promise<Growth[]> {
  const { scene } = await installedOn(history, START);
  const clones = Object.values(PACKINGS).map((packing) => new Clone(packing));
  const commit = () => {
    const { files } = scene;
    for (const clone of clones) clone.commit(files, scene.world.now);
  };
  commit();
  for (let index = 0; index < EVENTS; index += 1) {
    const number = history.pulls + 1 + Math.floor(index / 4);
    const login = `sample-user-${1 + ((index * 7) % Math.min(history.players, 60))}`;
    scene.world.now += BETWEEN_EVENTS;
    const step = index % 4;
    await scene.act(
      step === 0
        ? scene.open(number, login)
        : step === 3
          ? scene.merge(number)
          : scene.review(number, login, "APPROVED"),
    );
    scene.github.requests.length = 0;
    commit();
  }
  scene.github.stop();
  return clones
    .map((clone) => clone.finish())
    .map(({ all, commits }) => ({ all: all / EVENTS, commits: commits / EVENTS }));
}
