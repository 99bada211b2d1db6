import type { Seconds } from "../support/time.js";
import type { Clock } from "../support/runtime.js";

export const systemClock: Clock = {
  now: () => Date.now(),
  sleep: (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
  timeout: (milliseconds) => AbortSignal.timeout(milliseconds),
};

export const systemTime = (): Seconds => Math.floor(Date.now() / 1000);
