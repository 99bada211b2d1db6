// One attempt at an update, up to the point of saving: load, merge and score.
import { loadConfig } from "../config/config.js";
import { PodiumError } from "../errors.js";
import type { Data } from "../ledger/format.js";
import { Ledger } from "../ledger/ledger.js";
import { newState, restartScans } from "../ledger/state.js";
import type { RepositoryInfo } from "../ports.js";
import { evaluate } from "../scoring/evaluate.js";
import { admitsByRename, letsSomeoneBack, listsOf, settleAudience } from "./audience.js";
import { type Edition, pageOwnersOf } from "./publish/edition.js";
import { oldestAnnounced } from "./digests.js";
import { gather, type Gathered, gatherOffline } from "./gather/gather.js";
import { gameOf } from "./inspect.js";
import type { Job, Setup } from "./job.js";
import { Checkpoint, type Reader } from "./gather/reader.js";
import { type Stored, storedConfig } from "./stored.js";

export interface Draft extends Edition {
  readonly gathered: Gathered;
}

export async function draft(
  job: Job,
  setup: Setup,
  stored: Stored,
  reader: Reader | undefined,
  rescan: boolean,
): Promise<Draft> {
  if (!stored.index && stored.snapshot.files.size > 0 && !job.store.isShared) {
    throw new PodiumError(
      `The ${job.store.place} holds other files and no Podium data, so nothing was written. ` +
        'Set the "directory" input to use a folder of it, or set "branch" to a new name.',
    );
  }
  const keepsRules = !reader && !setup.configFile && stored.data !== undefined;
  const config = await (keepsRules ? storedConfig(job.store, stored.snapshot) : loadConfig(setup.configFile));
  const data = dataFor(job, setup.home, stored.data);
  // The stored rules name nobody who is hidden, but the stored hashes do.
  const lists = keepsRules ? data.accounts : listsOf(config.rules);
  const { accounts, progress } = data;
  // What only webhooks have supplied cannot be scanned without a source.
  const scannable = () => progress.repositories.filter(({ fullScanAt }) => reader !== undefined || fullScanAt !== null);
  if (rescan || letsSomeoneBack(accounts, lists)) scannable().forEach(restartScans);
  const gathered = reader ? await gather(job, reader, data, setup.home, config) : gatherOffline(job, data);
  const audience = settleAudience(data, config.rules, lists, gathered);
  if (admitsByRename(accounts, data.accounts)) {
    scannable().forEach(restartScans);
    gathered.stop ??= new Checkpoint();
  }
  const occasion = { trigger: job.events.at(-1)?.trigger, weeksAfter: oldestAnnounced(progress, job.notifiers ?? []) };
  const standings = evaluate(gameOf(data, audience, job.clock), occasion);
  const { name: repository, server } = data.progress.home;
  const pageOwners = pageOwnersOf(stored, data, standings);
  return { stored, data, standings, audience, site: { ...job.site, server, repository }, pageOwners, gathered };
}

function dataFor(job: Job, { id, name }: RepositoryInfo, stored: Data | undefined): Data {
  const home = { id, name, server: job.site.server };
  if (stored && !job.source) return stored;
  if (stored?.progress.home.id === id) return { ...stored, progress: { ...stored.progress, home } };
  if (stored) {
    const problem = `The ${job.store.place} holds the data of another repository, ${stored.progress.home.name}.`;
    if (job.isLocal) throw new PodiumError(`${problem} Choose another folder with --dir.`);
    job.log.notice(`${problem} A copy inherits no points, so this board starts from its own history.`);
  }
  // The copy's pages and badges are still Podium's. Given to no account, they are deleted.
  const published = (stored?.published ?? []).map(([login]): [string, number] => [login, 0]);
  return { ...newState(home, Math.floor(job.clock.now() / 1000)), published, ledger: new Ledger(), shards: [] };
}
