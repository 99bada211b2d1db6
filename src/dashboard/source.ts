// Where the game comes from: the page itself, or the ledger beside it.
import { readState } from "../storage/format.js";
import { fromPortable, type PageData } from "../storage/portable.js";
import { readRules } from "../storage/rules.js";
import type { Seconds } from "../support/time.js";
import type { Site } from "../render/site.js";
import { type Game, gameOf, type Visible } from "../credits/game.js";
import { fetchLedger, type OnProgress } from "./fetch-ledger.js";

export interface Source {
  readonly game: Game;
  readonly site: Site;
  readonly installedAt: Seconds;
  /** The slice that the file holds, which the reader cannot widen. */
  readonly filters: { readonly repository?: string | undefined; readonly team?: string | undefined };
}

export async function sourceOf({ place, written }: PageData, onProgress: OnProgress): Promise<Source> {
  const visible = written ? fromPortable(written.game) : await ledgerBeside(onProgress);
  const game = gameOf(visible, written?.at ?? Math.floor(Date.now() / 1000));
  const { host, installedAt } = visible.state;
  return {
    game: { ...game, complete: written?.complete ?? game.complete, rulings: written?.slice?.rulings },
    site: { server: host.server, repository: host.name, ...place },
    installedAt,
    filters: written?.slice ?? {},
  };
}

async function ledgerBeside(onProgress: OnProgress): Promise<Visible> {
  const files = await fetchLedger(onProgress);
  const stored = readState(files);
  if (!stored) throw new Error("There is no ledger beside this page.");
  return { state: stored.state, rules: readRules(files) };
}
