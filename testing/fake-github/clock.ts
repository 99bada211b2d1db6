import { setImmediate as nextTurn } from "node:timers/promises";
import type { Clock } from "../../src/support/runtime.js";
import type { World } from "./model.js";

/** The world's time. A wait moves it forward at once. */
export class FakeClock implements Clock {
  #latestTimeout: { at: number; controller: AbortController } | undefined;

  constructor(
    private readonly world: World,
    private readonly error = 0,
  ) {}

  now(): number {
    return this.world.now + this.error;
  }

  sleep(milliseconds: number): Promise<void> {
    this.world.now += Math.ceil(milliseconds);
    return nextTurn();
  }

  timeout(milliseconds: number): AbortSignal {
    this.#latestTimeout = { at: this.world.now + milliseconds, controller: new AbortController() };
    return this.#latestTimeout.controller.signal;
  }

  /** For a server that never answers: time passes until the latest request reaches its own timeout. */
  hang(): Promise<never> {
    this.world.now = this.#latestTimeout?.at ?? Infinity;
    this.#latestTimeout?.controller.abort();
    return new Promise(() => undefined);
  }
}
