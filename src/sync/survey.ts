// Visits the config's repositories in batches. Each batch is caught up before any points are spent on the next.
import { newRepository, type RepositoryState, restartScans } from "../ledger/state.js";
import type { RecentPulls, RepositoryInfo, Unreadable } from "./source.js";
import { type CatchUpContext, catchUp, type Reading } from "./catch-up.js";
import { NO_SURVEY, reachedIn, resolvePatterns, type Survey, withAnswers } from "./coverage.js";
import { type Reader, Stop } from "./reader.js";
import { patternOwners, type Scope } from "./scope.js";

interface Round {
  readonly reading: Reading;
  readonly survey: Survey;
}

const stopped = (round: Round, stop: Stop): Round => ({ ...round, reading: { ...round.reading, stop } });

export async function surveyRepositories(start: Reading, scope: Scope, context: CatchUpContext): Promise<Round> {
  const { reader } = context;
  let round: Round = { reading: start, survey: NO_SURVEY };
  if (scope.coversHost) round = await readHost(round, scope, context);
  if (round.reading.stop) return round;
  round = await listOthers(round, scope, reader);
  for (const names of reader.batchesOf(round.survey.ahead ?? [])) {
    if (round.reading.stop) break;
    const answers = await reader.recentPullsOf(names);
    round = answers instanceof Stop ? stopped(round, answers) : await readBatch(round, answers, scope, context);
  }
  return round;
}

async function readHost({ reading, survey }: Round, scope: Scope, context: CatchUpContext): Promise<Round> {
  // Plan the host's scan before asking, so that after an outage the board shows as incomplete instead of empty.
  const repositories = enrol(reading.repositories, [scope.host]).map((state) =>
    state.id === scope.host.id && state.fullScanAt === null ? restartScans(state) : state,
  );
  const round = { reading: { ...reading, repositories }, survey };
  const recent = await context.reader.recentPullsOfHost();
  return recent instanceof Stop
    ? stopped(round, recent)
    : readBatch(round, new Map([[scope.host.name, recent]]), scope, context);
}

async function listOthers(start: Round, scope: Scope, reader: Reader): Promise<Round> {
  let { survey } = start;
  for (const owner of patternOwners(scope)) {
    const listing = await reader.repositoriesOf(owner);
    if (listing instanceof Stop) return stopped({ ...start, survey }, listing);
    survey = { ...survey, listings: new Map([...survey.listings, [owner, listing]]) };
  }
  return { ...start, survey: resolvePatterns(survey, scope, start.reading.repositories) };
}

async function readBatch(
  round: Round,
  answers: ReadonlyMap<string, RecentPulls | Unreadable>,
  scope: Scope,
  context: CatchUpContext,
): Promise<Round> {
  const survey = withAnswers(round.survey, answers, scope);
  const known = reachedIn(round.survey);
  const recents = [...reachedIn(survey).values()].filter(({ repository }) => !known.has(repository.id));
  const repositories = enrol(
    round.reading.repositories,
    recents.map(({ repository }) => repository),
  );
  return { survey, reading: await catchUp({ ...round.reading, repositories }, recents, context) };
}

/** Gives each repository a state, unless it has one. */
export function enrol(states: readonly RepositoryState[], repositories: readonly RepositoryInfo[]): RepositoryState[] {
  const byId = new Map(states.map((state) => [state.id, state]));
  for (const repository of repositories)
    if (!byId.has(repository.id)) byId.set(repository.id, newRepository(repository));
  return [...byId.values()].sort((a, b) => a.id - b.id);
}
