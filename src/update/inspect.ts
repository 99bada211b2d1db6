// Scoring what is stored, without changing it.
import { type ConfigFile, loadConfig } from "../config/config.js";
import { PodiumError } from "../errors.js";
import type { Data } from "../ledger/format.js";
import { isComplete } from "../ledger/state.js";
import type { Clock, Store } from "../ports.js";
import type { Game } from "../scoring/game.js";
import { type Audience, listsOf, settleAudience } from "./audience.js";
import { openStored, storedConfig } from "./stored.js";

export function gameOf({ ledger, progress }: Data, { rules, accountOf, unlisted }: Audience, clock: Clock): Game {
  const repositories = progress.repositories.filter(({ counted }) => counted);
  const [now, complete] = [Math.floor(clock.now() / 1000), isComplete(progress)];
  return { ledger, rules, now, repositories, hostId: progress.home.id, accountOf, unlisted, complete };
}

/** By the stored rules, unless there is a config file. */
export async function storedGame(store: Store, configFile: ConfigFile | undefined, clock: Clock) {
  const { snapshot, data } = await openStored(store);
  if (!data)
    throw new PodiumError(
      `The ${store.place} holds no Podium data. Run "podium sync OWNER/REPO" first, or say where the data is: --dir, or --repo with --branch and --directory.`,
    );
  const { rules } = await (configFile ? loadConfig(configFile) : storedConfig(store, snapshot));
  const audience = settleAudience(data, rules, configFile ? listsOf(rules) : data.accounts, {
    formerPeople: [],
    lookups: new Map(),
  });

  return { game: gameOf(data, audience, clock), server: data.progress.home.server };
}
