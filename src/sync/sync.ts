// Brings the state up to date: from the run's events, and from GitHub as far as the budget goes.
import type { Config } from "../config/config.js";
import { PodiumError } from "../support/errors.js";
import { addFacts, keepEarlierSightings } from "../ledger/ledger.js";
import { letsSomeoneBack, type PrivacyLists } from "../ledger/logins.js";
import type { Seconds } from "../support/time.js";
import { joinFacts } from "../ledger/records.js";
import { type Progress, readmit, rescan, type State } from "../ledger/state.js";
import type { Clock } from "../support/runtime.js";
import type { PullEvent, RecentPulls, RepositoryInfo, Source } from "./source.js";
import { dayReader } from "../support/time-zones.js";
import type { Hint } from "../config/hint.js";
import { backfill } from "./backfill.js";
import { READ_ONLY_BUDGET, type ReadBudget, withoutSaving } from "./budget.js";
import { type Reading, retryFailed, type ScanProgress } from "./catch-up.js";
import { conclude, idleEntries, reachedIn, type Survey } from "./coverage.js";
import { keepKnownDetails } from "./known-details.js";
import { addSightings, type LoginLookups, lookupsFrom, newListLogins, unmatchedLogins } from "./lookups.js";
import { privacyListsOf } from "../people/privacy-lists.js";
import { Reader, Stop } from "./reader.js";
import { checkOpenPulls, markRemovals } from "./removals.js";
import { scopeOf, TURNED_PRIVATE } from "./scope.js";
import { enrol, surveyRepositories } from "./survey.js";
import { readTeams, refuseUnreadTeams } from "./teams.js";
import { unreadableParts, unreadablePulls, unreadableRepositories, unreadableTeams } from "./warnings.js";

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

/** Why a run does not save, if it is not to. A preview is for the pull request that adds Podium's workflow. */
export type Mode = "save" | "dry-run" | "preview" | "older-format";

export interface SyncStart {
  readonly state: State;
  readonly host: RepositoryInfo;
  readonly config: Config;
  /** In place of the config's lists, where the rules are the stored ones, which name nobody who is hidden. */
  readonly storedLists?: PrivacyLists;
  /** Logins that are about to get outside points. */
  readonly newPlayers: readonly string[];
  readonly recent?: RecentPulls | undefined;
  readonly mode: Mode;
}

export interface Synced {
  readonly state: State;
  readonly lookups: LoginLookups;
  readonly lists: PrivacyLists;
  readonly warnings: readonly string[];
  /** What a person must fix, though it does not keep the run from saving. */
  readonly faults: readonly PodiumError[];
  readonly hints: readonly Hint[];
  /** Why reading ended early, if it did. */
  readonly stop?: Stop | undefined;
  /** For this run's next attempt, if there is one. */
  readonly session?: Session;
}

interface Session {
  readonly reader: Reader;
  /** Until it is saved, a rescan must be asked for in each attempt. */
  readonly wantsRescan: boolean;
  /** Set by a rescan or the daily scan, and kept across checkpoints, since the check comes after the scan. */
  readonly checksOpenPulls: boolean;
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
    : syncOffline(job.events, start);
  return {
    ...synced,
    state: { ...synced.state, ledger: keepEarlierSightings(synced.state.ledger, start.state.ledger) },
  };
}

export function syncOffline(
  events: readonly PullEvent[],
  start: Pick<SyncStart, "state" | "config" | "storedLists">,
): Synced {
  const { rules } = start.config;
  refuseUnreadTeams(rules, start.state);
  const lists = start.storedLists ?? privacyListsOf(rules, start.state, new Map());
  const state = letsSomeoneBack(start.state.logins, lists) ? readmit(start.state) : start.state;
  const repositories = enrol(
    state.progress.repositories,
    events.map(({ repository }) => repository),
  );
  const ledger = addFacts(state.ledger, joinFacts(events.map(({ facts }) => facts)));
  return {
    state: { ...state, ledger, progress: { ...state.progress, repositories } },
    lookups: new Map(),
    lists,
    warnings: [],
    faults: [],
    hints: [],
  };
}

function sessionFor({ clock }: SyncJob, remote: Remote, start: SyncStart, previous: Previous | undefined): Session {
  const session = previous?.synced.session;
  if (!session) {
    const unsaved = start.mode === "older-format" ? READ_ONLY_BUDGET : withoutSaving(remote.budget);
    const budget = start.mode === "save" ? remote.budget : unsaved;
    return {
      reader: new Reader(remote.sourceFor(start.host), budget, clock, start.recent),
      wantsRescan: remote.rescan,
      checksOpenPulls: remote.rescan,
    };
  }
  if (!previous.isSaved) return session;
  session.reader.resumeAfterSave();
  return { ...session, wantsRescan: false };
}

async function syncOnline(job: SyncJob, { onProgress }: Remote, start: SyncStart, session: Session): Promise<Synced> {
  const { reader } = session;
  const { rules } = start.config;
  const now = job.now();
  // These come first and cannot be put off, since nothing may be saved or shown until it is known who is erased.
  const listed = await reader.people(newListLogins(rules, start.state));
  const teams = await readTeams(rules, start.state, reader);
  const lists = start.storedLists ?? privacyListsOf(rules, teams.state, lookupsFrom(listed));
  const isReadmitting = teams.state.progress.owesRescan || letsSomeoneBack(start.state.logins, lists);
  const state = rescan(isReadmitting ? readmit(teams.state) : teams.state, () => session.wantsRescan);
  const scope = scopeOf(start.config, start.host, state.progress, job.store.isLocal);
  // The stored files turn with the calendar day too, so one commit serves both.
  const dayOf = dayReader(rules.timezone);
  const isDaily = reader.budget.allowsLongScans && dayOf(now) > dayOf(state.progress.deepScanAt);
  const events = job.events.filter(({ repository }) => scope.coversHost && repository.id === start.host.id);
  const players = [...(await reader.people(start.newPlayers)).values()].filter((person) => person !== undefined);
  const facts = joinFacts([...events.map((event) => event.facts), reader.unsavedFacts, { pulls: [], people: players }]);
  const first = {
    ledger: addSightings(addFacts(state.ledger, facts), listed),
    repositories: state.progress.repositories,
  };

  const { survey, reading: surveyed } = await surveyRepositories(first, scope, {
    reader,
    stored: state.ledger,
    isDaily,
    onProgress,
  });
  const others =
    surveyed.stop ?? (await reader.peopleWithinBudget(unmatchedLogins(rules, state, surveyed.ledger, isDaily)));
  const people = new Map([...listed, ...(others instanceof Stop ? [] : others)]);
  const lookedUp = {
    ...surveyed,
    ledger: addSightings(surveyed.ledger, people),
    stop: others instanceof Stop ? others : undefined,
  };
  const recents = [...reachedIn(survey).values()];
  const checksOpenPulls = session.checksOpenPulls || isDaily;
  const reading = await fillIn(lookedUp, recents, reader, { wantsTitles: rules.flow.titles, checksOpenPulls, now });
  const { repositories, stop } = reading;
  const ledger = keepKnownDetails(reading.ledger, state.ledger);

  const deepScanAt = isDaily && (recents.length > 0 || !stop) ? now : state.progress.deepScanAt;
  const { progress, unreadable } = conclude({ ...state.progress, deepScanAt, repositories }, survey, scope, now);
  return {
    state: { ...state, ledger, progress: { ...progress, outageSince: outageStart(progress, survey, stop, now) } },
    lookups: lookupsFrom(people),
    lists,
    warnings: [
      ...unreadableTeams(teams.unreadable),
      ...unreadableRepositories(new Map([...unreadable].filter(([, cause]) => cause !== TURNED_PRIVATE))),
      ...unreadablePulls(progress, reader),
      ...unreadableParts(progress, reader.partFaults),
    ],
    faults: unreadableRepositories(new Map([...unreadable].filter(([, cause]) => cause === TURNED_PRIVATE))).map(
      (message) => new PodiumError(message),
    ),
    hints: idleEntries(survey, scope).map((entry) => ({ kind: "idle-repository", entry })),
    stop,
    session: { ...session, checksOpenPulls },
  };
}

/** What comes after the catch-up: removed pull requests, lacking details, and those that failed before. */
async function fillIn(
  start: Reading,
  recents: readonly RecentPulls[],
  reader: Reader,
  { wantsTitles, checksOpenPulls, now }: { wantsTitles: boolean; checksOpenPulls: boolean; now: Seconds },
): Promise<Reading> {
  const repositories = recents.map(({ repository }) => repository);
  const marked = (reading: Reading) => ({ ...reading, ledger: markRemovals(reading.ledger, recents, reader, now) });
  if (checksOpenPulls && !start.stop) await checkOpenPulls(start.ledger, recents, reader, now);
  // One that has come back needs its title again, and the readings below can find more that are gone.
  const filledIn = await backfill(marked(start), repositories, wantsTitles, reader);
  return marked(await retryFailed(filledIn, repositories, reader));
}

/** An outage is over once a run has reached every repository without meeting it. */
function outageStart(
  { outageSince }: Progress,
  { unreadable, ahead }: Survey,
  stop: Stop | undefined,
  now: Seconds,
): Seconds | null {
  const isOutage = [stop, ...unreadable.values()].some((problem) => problem?.cause === "outage");
  if (isOutage) return Math.min(outageSince ?? now, now);
  return ahead?.length === 0 ? null : outageSince;
}
