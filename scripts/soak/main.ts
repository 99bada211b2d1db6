// A seeded simulation of people, config changes, faults and races: npm run soak [-- --events N] [--seed N]
import { parseArgs } from "node:util";
import { messageOf } from "../../src/errors.js";
import { counted } from "../../src/render/text.js";
import { EVENTS_PER_EPISODE, playEpisode } from "./episode.js";

const { values } = parseArgs({
  options: { events: { type: "string", default: "10000" }, seed: { type: "string", default: "1" } },
});
const firstSeed = Number(values.seed);
const episodes = Math.ceil(Number(values.events) / EVENTS_PER_EPISODE);
if (!(firstSeed >= 1 && episodes >= 1)) throw new Error("--events and --seed must be numbers, 1 or more.");

let runs = 0;
let differences = 0;
for (let seed = firstSeed; seed < firstSeed + episodes; seed += 1) {
  try {
    runs += await playEpisode(seed);
  } catch (error) {
    differences += 1;
    console.error(
      `Seed ${seed} differs. Replay it with: npm run soak -- --seed ${seed} --events 1\n${messageOf(error).slice(0, 3000)}\n`,
    );
  }
}
const events = counted(episodes * EVENTS_PER_EPISODE, "event");
console.log(`${events} from seed ${firstSeed} on, in ${counted(runs, "run")}: ${counted(differences, "difference")}.`);
process.exitCode = differences > 0 ? 1 : 0;
