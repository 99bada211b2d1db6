import { systemClock } from "../adapters/clock.js";
import { runAction } from "./run.js";
import { toolkitRunner } from "./runner.js";

await runAction(process.env, toolkitRunner, systemClock);
