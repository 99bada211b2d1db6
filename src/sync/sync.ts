// Brings the state up to date: from the run's events, and from GitHub as far as the budget goes.
import type { Config } from "../config/config.js";
import { addFacts, keepEarlierSightings } from "../model/ledger.js";
import { letsSomeoneBack, type PrivacyLists } from "../model/logins.js";
import { DAY, joinFacts, type Seconds } from "../model/records.js";
import { rescan, type State } from "../model/state.js";
import type { Clock, PullEvent, RecentPulls, RepositoryInfo, Source } from "../ports.js";
import { listed } from "../render/text.js";
import { loginsIn } from "../scoring/rules.js";
import { type ReadBudget, withoutSaving } from "./budget.js";
import { retryFailed, type ScanProgress } from "./catch-up.js";
import { conclude, reachedIn, scopeOf } from "./coverage.js";
import { type LoginLookups, loginsToLookUp, lookUp } from "./lookups.js";
import { Reader, type Stop } from "./reader.js";
import { enrol, surveyRepositories } from "./survey.js";

const MOST_NAMED = 30;

/** How to catch up from GitHub. */
export interface Remote {
  readonly sourceFor: (host: RepositoryInfo) => Source;
  readonly budget: ReadBudget;
  /** Reads all history again. */
  readonly rescan: boolean;
  readonly onProgress: (progress: ScanProgress) => void;
}

export interface SyncJob {
  readonly events: readonly PullEvent[];
  /** Without it, only the events are added. */
  readonly remote?: Remote;
  readonly store: { readonly isLocal: boolean };
  /** Times the run. It is not asked for the date. */
  readonly clock: Clock;
  /** By GitHub's clock, wherever GitHub has answered. */
  readonly now: () => Seconds;
}

export interface SyncStart {
  readonly state: State;
  readonly host: RepositoryInfo;
  readonly config: Config;
  readonly privacy: PrivacyLists;
  readonly recent?: RecentPulls | undefined;
  readonly mode: "save" | "dry-run" | "preview";
}

export interface Synced {
  readonly state: State;
  readonly lookups: LoginLookups;
  readonly warnings: readonly string[];
  /** Why reading ended early, if it did. */
  readonly stop?: Stop | undefined;
  /** For this run's next attempt, if there is one. */
  readonly session?: Session;
}

interface Session {
  readonly reader: Reader;
  /** Until it is saved, a rescan must be asked for in each attempt. */
  readonly owesRescan: boolean;
}

/** An earlier attempt of the same run. */
interface Previous {
  readonly synced: Synced;
  readonly isSaved: boolean;
}

export async function sync(job: SyncJob, start: SyncStart, previous?: Previous): Promise<Synced> {
  const { remote } = job;
  const synced = remote
    ? await syncOnline(job, remote, start, sessionFor(job, remote, start, previous))
    : syncOffline(job, start);
  return {
    ...synced,
    state: { ...synced.state, ledger: keepEarlierSightings(synced.state.ledger, start.state.ledger) },
  };
}

function syncOffline({ events }: SyncJob, start: SyncStart): Synced {
  const isReadmitting = letsSomeoneBack(start.state.logins, start.privacy);
  // A repository that only payloads have supplied has no scan to restart.
  const state = rescan(start.state, ({ fullScanAt }) => isReadmitting && fullScanAt !== null);
  const repositories = enrol(
    state.progress.repositories,
    events.map(({ repository }) => repository),
  );
  const ledger = addFacts(state.ledger, joinFacts(events.map(({ facts }) => facts)));
  return {
    state: { ...state, ledger, progress: { ...state.progress, repositories } },
    lookups: new Map(),
    warnings: [],
  };
}

function sessionFor({ clock }: SyncJob, remote: Remote, start: SyncStart, previous: Previous | undefined): Session {
  const session = previous?.synced.session;
  if (!session) {
    const budget = start.mode === "save" ? remote.budget : withoutSaving(remote.budget);
    return { reader: new Reader(remote.sourceFor(start.host), budget, clock, start.recent), owesRescan: remote.rescan };
  }
  if (!previous.isSaved) return session;
  session.reader.resumeAfterSave();
  return { ...session, owesRescan: false };
}

async function syncOnline(job: SyncJob, { onProgress }: Remote, start: SyncStart, session: Session): Promise<Synced> {
  const { reader } = session;
  const now = job.now();
  const needsRescan = session.owesRescan || letsSomeoneBack(start.state.logins, start.privacy);
  const state = rescan(start.state, () => needsRescan);
  const scope = scopeOf(start.config, start.host, state.progress, job.store.isLocal);
  const isDaily = reader.budget.allowsLongScans && now - state.progress.deepScanAt >= DAY;
  const events = job.events.filter(({ repository }) => scope.coversHost && repository.id === start.host.id);
  const ledger = addFacts(state.ledger, joinFacts([...events.map(({ facts }) => facts), reader.unsavedFacts]));

  const task = { reader, stored: state.ledger, isDaily, onProgress };
  const { survey, reading: surveyed } = await surveyRepositories(
    { ledger, repositories: state.progress.repositories },
    scope,
    task,
  );
  const logins = loginsToLookUp(loginsIn(start.config.rules), state, surveyed.ledger, isDaily);
  const { lookups, reading: lookedUp } = await lookUp(surveyed, logins, reader);
  const reached = [...reachedIn(survey).values()].map(({ repository }) => repository);
  const reading = await retryFailed(lookedUp, reached, reader);

  const deepScanAt = isDaily && (reached.length > 0 || !reading.stop) ? now : state.progress.deepScanAt;
  const { progress, unreadable } = conclude(
    { ...state.progress, deepScanAt, repositories: reading.repositories },
    survey,
    scope,
    now,
  );
  const warnings = [...unreadableRepositories(unreadable), ...unreadablePulls(progress)];
  return { state: { ...state, ledger: reading.ledger, progress }, lookups, warnings, stop: reading.stop, session };
}

function unreadableRepositories(names: readonly string[]): string[] {
  if (names.length === 0) return [];
  const fix =
    'If this lasts, check the name in "repositories", and that the token (in the action, source-token) may read it.';
  return [`Cannot read ${listed(names, MOST_NAMED)}. Any points from there are kept, but not updated. ${fix}`];
}

function unreadablePulls({ repositories }: State["progress"]): string[] {
  const counted = repositories.filter(({ counted, lost }) => counted && !lost);
  const names = counted.flatMap(({ name, failed }) => failed.map((number) => `${name}#${number}`));
  return names.length > 0 ? [`GitHub could not return ${listed(names, MOST_NAMED)}. Each run tries again.`] : [];
}
