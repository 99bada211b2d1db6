// A process that plays one episode for each seed that it is sent.
import { messageOf } from "../../src/support/errors.js";
import { playEpisode } from "./episode.js";

export interface Played {
  readonly runs: number;
  readonly difference?: string;
  readonly cpuSeconds: number;
}

async function play(seed: number): Promise<Played> {
  const before = process.cpuUsage();
  const result = await playEpisode(seed).then(
    (runs) => ({ runs }),
    (error: unknown) => ({ runs: 0, difference: messageOf(error).slice(0, 3000) }),
  );
  const { user, system } = process.cpuUsage(before);
  return { ...result, cpuSeconds: (user + system) / 1e6 };
}

process.on("message", (seed: number) => void play(seed).then((played) => process.send?.(played)));
process.on("disconnect", () => process.exit());
