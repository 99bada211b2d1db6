// Brings the state up to date: from the run's events, and from GitHub as far as the budget goes.
import { partition } from "es-toolkit";
import type { Config } from "../config/config.js";
import type { Hint } from "../config/hint.js";
import { gitHubTeamsIn, paysForIssues } from "../config/rules.js";
import { addFacts, keepEarlierSightings } from "../ledger/ledger.js";
import { letsSomeoneBack, type PrivacyLists } from "../ledger/logins.js";
import { joinFacts } from "../ledger/records.js";
import { type Progress, readmit, rescan, type State } from "../ledger/state.js";
import { bindLogins, newListLogins, privacyListsOf, unmatchedLogins } from "../people/bindings.js";
import { PodiumError } from "../support/errors.js";
import type { Clock, Runtime } from "../support/runtime.js";
import { dayReader } from "../support/time-zones.js";
import type { Seconds } from "../support/time.js";
import { backfill } from "./backfill.js";
import { READ_ONLY_BUDGET, type ReadBudget, withoutSaving } from "./budget.js";
import { readBodies, type Reading, retryFailed, type ScanProgress } from "./catch-up.js";
import { conclude, idleEntries, reachedIn, type Survey } from "./coverage.js";
import { catchUpOnIssues } from "./issues.js";
import { keepKnownDetails, withoutLostBodies } from "./known-details.js";
import { addSightings, lookUp, lookupsFrom } from "./lookups.js";
import { addUnread } from "./plan.js";
import { Reader, Stop } from "./reader.js";
import { checkOpenPulls, markRemovals } from "./removals.js";
import { scopeOf, TURNED_PRIVATE } from "./scope.js";
import type { PullEvent, RecentPulls, RepositoryInfo, Source } from "./source.js";
import { enrol, surveyRepositories } from "./survey.js";
import { readTeams, refuseUnreadTeams } from "./teams.js";
import {
  unreadableIssues,
  unreadableParts,
  unreadablePulls,
  unreadableRepositories,
  unreadableTeams,
} from "./warnings.js";

/** How to catch up from GitHub. */
export interface Remote {
  readonly sourceFor: (host: RepositoryInfo) => Source;
  readonly budget: ReadBudget;
  /** Reads all history again. */
  readonly rescan: boolean;
  readonly onProgress: (progress: ScanProgress) => void;
}

/** Where new facts come from. */
export interface Sources {
  readonly events: readonly PullEvent[];
  /** Without it, only the events are added. */
  readonly remote?: Remote | undefined;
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
  /** Whether strangers can read what is stored. */
  readonly isPublic: boolean;
}

export interface Synced {
  /** It has the new privacy lists, but still holds the people whom they hide. */
  readonly state: State;
  readonly warnings: readonly string[];
  /** What a person must fix, though it does not keep the run from saving. */
  readonly faults: readonly PodiumError[];
  readonly hints: readonly Hint[];
  /** Why reading ended early, if it did. */
  readonly stop?: Stop | undefined;
  /** Whether GitHub was asked for everything, so that whatever is still unread was refused. */
  readonly hasTriedAll: boolean;
  /** For this run's next attempt, if there is one. */
  readonly session?: Session;
}

interface Session {
  readonly reader: Reader;
  readonly onProgress: Remote["onProgress"];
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

export async function sync(start: SyncStart, sources: Sources, runtime: Runtime, previous?: Previous): Promise<Synced> {
  const { remote } = sources;
  const events = sources.events.filter(({ trigger }) => !trigger.isIssue || paysForIssues(start.config.rules));
  if (!remote) return syncOffline(start, events);
  return syncOnline(start, events, sessionFor(start, remote, runtime.clock, previous), runtime.now());
}

function syncOffline(start: SyncStart, events: readonly PullEvent[]): Synced {
  const { rules } = start.config;
  refuseUnreadTeams(gitHubTeamsIn(rules), start.state.teamMembers);
  const lists = start.storedLists ?? privacyListsOf(rules, start.state, new Map());
  const state = letsSomeoneBack(start.state.logins, lists) ? readmit(start.state) : start.state;
  const repositories = enrol(
    state.progress.repositories,
    events.map(({ repository }) => repository),
  );
  const ledger = keepEarlierSightings(
    addFacts(state.ledger, joinFacts(events.map(({ facts }) => facts))),
    state.ledger,
  );
  const logins = bindLogins(rules, lists, state, { ledger, lookups: new Map() });
  const progress = { ...state.progress, repositories };
  return { state: { ...state, ledger, logins, progress }, warnings: [], faults: [], hints: [], hasTriedAll: false };
}

function sessionFor(start: SyncStart, remote: Remote, clock: Clock, previous: Previous | undefined): Session {
  const session = previous?.synced.session;
  if (!session) {
    const unsaved = start.mode === "older-format" ? READ_ONLY_BUDGET : withoutSaving(remote.budget);
    const budget = start.mode === "save" ? remote.budget : unsaved;
    return {
      reader: new Reader(remote.sourceFor(start.host), budget, clock, start.recent),
      onProgress: remote.onProgress,
      wantsRescan: remote.rescan,
      checksOpenPulls: remote.rescan,
    };
  }
  if (!previous.isSaved) return session;
  session.reader.resumeAfterSave();
  return { ...session, wantsRescan: false };
}

async function syncOnline(
  start: SyncStart,
  events: readonly PullEvent[],
  session: Session,
  now: Seconds,
): Promise<Synced> {
  const { reader, onProgress } = session;
  const { rules, repositories: entries, publishPrivate } = start.config;
  // This cannot be put off, since nothing may be saved or shown until it is known who is erased.
  const { state, lists, listed, teamWarnings } = await readLists(start, session);
  const scope = scopeOf(entries, start.host, state.progress, !start.isPublic || publishPrivate);
  // The stored files turn with the calendar day too, so one commit serves both.
  const dayOf = dayReader(rules.timezone);
  const isDaily = reader.budget.allowsLongScans && dayOf(now) > dayOf(state.progress.deepScanAt);
  // A daily scan that ran out of budget leaves the check for removed pull requests to the run that ends its round.
  const continuesRound = reader.budget.allowsLongScans && state.progress.roundStartedAt !== null;
  const checksOpenPulls = session.checksOpenPulls || isDaily || continuesRound;

  const players = [...(await reader.people(start.newPlayers)).values()].filter((person) => person !== undefined);
  const ownEvents = events.filter(({ repository }) => scope.coversHost && repository.id === start.host.id);
  const known = joinFacts([
    ...ownEvents.map(({ facts }) => facts),
    reader.unsavedFacts,
    { pulls: [], people: players },
  ]);
  const first = {
    ledger: addSightings(addFacts(state.ledger, known), listed),
    // Deleting a comment does not move a pull request up GitHub's list, so only the event shows that it has changed.
    repositories: state.progress.repositories.map((each) =>
      addUnread(
        each,
        each.id === start.host.id ? ownEvents.flatMap(({ trigger }) => (trigger.isIssue ? [] : trigger.number)) : [],
      ),
    ),
  };
  const task = { reader, stored: state.ledger, isDaily, onProgress };
  const { survey, reading: withPulls } = await surveyRepositories(first, scope, task);
  const recents = [...reachedIn(survey).values()];
  const issueSources = paysForIssues(rules) ? recents.map(({ repository }) => repository) : [];
  const { reading: surveyed, unreadable: refusedIssues } = await catchUpOnIssues(withPulls, issueSources, task);
  const { reading: lookedUp, found } = await lookUp(
    surveyed,
    unmatchedLogins(rules, state, surveyed.ledger, isDaily),
    listed,
    reader,
  );
  const reading = await fillIn(await readBodies(lookedUp, reader), recents, reader, {
    wantsTitles: rules.flow.titles,
    checksOpenPulls,
    now,
  });

  const { repositories, stop } = reading;
  const ledger = keepEarlierSightings(keepKnownDetails(withoutLostBodies(reading.ledger), state), state.ledger);
  const logins = bindLogins(rules, lists, state, { ledger, lookups: lookupsFrom(found) });
  // After an outage the next run repeats the daily scan, or a removed pull request would stay in the queue for another day.
  const hasScanned = isDaily && !reader.hasMetOutage && (recents.length > 0 || !stop);
  const deepScanAt = hasScanned ? now : state.progress.deepScanAt;
  const { progress, unreadable } = conclude({ ...state.progress, deepScanAt, repositories }, survey, scope, now);
  const [nowPrivate, others] = partition([...unreadable], ([, cause]) => cause === TURNED_PRIVATE);
  return {
    state: {
      ...state,
      ledger,
      logins,
      busy: reader.busy ?? state.busy,
      progress: { ...progress, outageSince: outageStart(progress, survey, stop, now) },
    },
    warnings: [
      ...teamWarnings,
      ...unreadableRepositories(new Map(others)),
      ...unreadableIssues(refusedIssues),
      ...unreadablePulls(progress, reader),
      ...unreadableParts(progress, reader.partFaults),
    ],
    faults: unreadableRepositories(new Map(nowPrivate)).map((message) => new PodiumError(message)),
    hints: idleEntries(survey, scope).map((entry) => ({ kind: "idle-repository", entry })),
    stop,
    hasTriedAll: !stop && reader.budget.allowsLongScans,
    session: { ...session, checksOpenPulls },
  };
}

/** Finds out whom the privacy lists stand for, and plans to read all history again if they let someone back in. */
async function readLists(
  { state: stored, config: { rules }, storedLists }: SyncStart,
  { reader, wantsRescan }: Session,
) {
  const listed = await reader.people(newListLogins(rules, stored));
  const { teamMembers, unreadable } = await readTeams(gitHubTeamsIn(rules), stored.teamMembers, reader);
  const withTeams = { ...stored, teamMembers };
  const lists = storedLists ?? privacyListsOf(rules, withTeams, lookupsFrom(listed));
  const isReadmitting = stored.progress.owesRescan || letsSomeoneBack(stored.logins, lists);
  const state = rescan(isReadmitting ? readmit(withTeams) : withTeams, () => wantsRescan);
  return { state, lists, listed, teamWarnings: unreadableTeams(unreadable) };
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
  // A pull request that has reappeared needs its title again. The reads below may find more that were deleted.
  const filledIn = await backfill(marked(start), repositories, wantsTitles, reader);
  const retried = await retryFailed(filledIn, repositories, reader);
  return marked({ ...(await readBodies(retried, reader)), stop: retried.stop });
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
