// A first look at a repository: its most recently updated pull requests.
import { batches } from "../batches.js";
import type { RecentPulls } from "../ports.js";
import { type Answer, glitchFrom } from "./client.js";
import { bareList, factsIn, fullList, isAboutOnePull, isRefusal, LATEST, type Lists, pageFrom } from "./lists.js";
import { REPOSITORY_FIELDS, repositoryFrom } from "./nodes.js";
import { Glitch } from "./retry-budget.js";
import { type Queries, repositoryField } from "./queries.js";

const GLANCE = `${REPOSITORY_FIELDS} bare: ${bareList(LATEST, 100)}`;
/** Enough for what changes between two runs, and few enough for the query to cost 1 point. */
const IN_FULL = `full: ${fullList(LATEST, 25)}`;
const SMALL_BATCH = 5;

export function glanceAtHome(queries: Queries, name: string): Promise<RecentPulls> {
  return queries.patience.persist(async (isRetry) => {
    const answer = await queries.ask<Lists>(repositoryField(name, isRetry ? GLANCE : `${GLANCE} ${IN_FULL}`));
    queries.whole(name, answer, isAboutOnePull);
    return glanceFrom(answer);
  });
}

/** Those that fail are asked for again in smaller batches, so that one repository cannot hold up the others. */
export async function glanceAt(
  queries: Queries,
  names: readonly string[],
  isLastTry = false,
): Promise<Map<string, RecentPulls>> {
  const { patience } = queries;
  if (patience.left <= 0) throw new Glitch("GitHub is too slow to list the repositories' pull requests.");
  const glances = new Map<string, RecentPulls>();
  const failed: string[] = [];
  const ask = async (name: string) => {
    const result = await patience.once(async () => {
      const answer = await queries.ask<Lists>(repositoryField(name, GLANCE));
      return answer.errors.some(isRefusal) ? undefined : glanceFrom(answer);
    });
    if (result instanceof Glitch) failed.push(name);
    else if (result) glances.set(name, result);
  };
  const patienceBefore = patience.left;
  await Promise.all(names.map(ask));
  if (glances.size > 0) patience.refill();
  else if (failed.length > 0) await queries.probe();
  const size = failed.length > SMALL_BATCH && patience.left > patienceBefore - 5000 ? SMALL_BATCH : 1;
  for (const batch of isLastTry ? [] : batches(failed, size)) {
    for (const [name, glance] of await glanceAt(queries, batch, size === 1)) glances.set(name, glance);
  }
  return glances;
}

function glanceFrom(answer: Answer<Lists>): RecentPulls {
  const { data, errors, at } = answer;
  if (!data?.bare || !errors.every(isAboutOnePull)) throw glitchFrom(errors);
  const facts = factsIn(data.databaseId, answer);
  return { ...pageFrom(data.bare, LATEST, facts), repository: repositoryFrom(data), at };
}
