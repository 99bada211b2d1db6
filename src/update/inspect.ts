// Scoring what is stored, without changing it.
import type { ConfigFile } from "../config/config.js";
import { PodiumError } from "../errors.js";
import type { Seconds } from "../model/records.js";
import type { Store } from "../ports.js";
import { type Game, gameOf, type Visible } from "../scoring/game.js";
import { syncOffline } from "../sync/sync.js";
import { settingsFrom, storedSettings } from "./load.js";
import { applyPrivacy } from "./privacy.js";
import { openStored, upgraded } from "./stored.js";

/** By the stored rules, unless there is a config file. */
export async function storedGame(
  store: Store,
  configFile: ConfigFile | undefined,
  now: () => Seconds,
): Promise<{ game: Game; visible: Visible; server: string }> {
  const snapshot = await store.load();
  const stored = await openStored(store, snapshot);
  if (!stored) {
    throw new PodiumError(
      `The ${store.place} holds no Podium data. Run "podium sync OWNER/REPO" first, or say where the data is: ` +
        "--dir, or --repo with --branch and --directory.",
    );
  }
  const state = await upgraded(store, snapshot, stored);
  const settings = configFile ? await settingsFrom(configFile) : await storedSettings(store, snapshot, stored);
  const start = { ...settings, state, configPath: null, isPublic: false };
  const visible = applyPrivacy(start, { ...syncOffline([], start), state }, now());
  return { game: gameOf(visible, now()), visible, server: state.host.server };
}
