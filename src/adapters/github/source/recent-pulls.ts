// A first look at a repository: its most recently updated pull requests.
import { batches } from "../../../support/batches.js";
import { NOT_FOUND, type RecentPulls, type Unreadable } from "../../../sync/source.js";
import { refusalIn } from "../api/advice.js";
import type { Answer, Client } from "../api/client.js";
import {
  bareList,
  factsIn,
  fullList,
  isAboutOnePull,
  isRefusal,
  LATEST,
  type Lists,
  pageFrom,
  pullsIn,
} from "./lists.js";
import { REPOSITORY_FIELDS, repositoryFrom } from "./nodes.js";
import { ask, askTogether, probe, type Question, repositoryField, wholeData } from "../api/queries.js";
import { couldNotAnswer, errorsAt } from "../api/replies.js";
import { lighter, TransientError } from "../api/retry-budget.js";

const LISTED = 100;
/** Enough for what changes between two runs, and few enough for the query to cost 1 point. */
const IN_FULL = 20;
const SMALL_BATCH = 5;
/** A slower failure was a timeout. There is no time for many of those, so the retry skips to single repositories. */
const QUICK_FAILURE = 5000;

const listing = (failures: number) => `${REPOSITORY_FIELDS} bare: ${bareList(LATEST, lighter(LISTED, failures))}`;

/** The newest pull requests come with their reviews, which saves most runs a second request. */
export const recentPullsInFull = (repository: string): Question<RecentPulls> => ({
  field: () => repositoryField(repository, `${listing(0)} full: ${fullList(LATEST, IN_FULL)}`),
  read: recentPullsFrom,
});

export const recentPullsOfHost = (client: Client, repository: string): Promise<RecentPulls> =>
  ask(client, {
    field: (failures) => repositoryField(repository, listing(failures)),
    read(answer: Answer<Lists>) {
      wholeData(client, repository, answer, isAboutOnePull);
      return recentPullsFrom(answer);
    },
  });

/** Retries failed repositories in smaller batches, so that one repository cannot hold up the others. */
export async function recentPullsOf(
  client: Client,
  names: readonly string[],
  isLastTry = false,
): Promise<Map<string, RecentPulls | Unreadable>> {
  const { retries } = client;
  if (retries.left <= 0) throw new TransientError("GitHub is too slow to list the repositories' pull requests.");
  const leftBefore = retries.left;
  const results = await askTogether(
    client,
    names.map((name) => questionAbout(name, client)),
    isLastTry ? 1 : 0,
  );
  const answers = new Map(names.map((name, index) => [name, orUnreadable(results[index])]));
  const failed = names.filter((_, index) => results[index] instanceof TransientError);
  if ([...answers.values()].some((answer) => "repository" in answer)) retries.refill();
  else if (failed.length > 0) await probe(client);
  const size = failed.length > SMALL_BATCH && leftBefore - retries.left < QUICK_FAILURE ? SMALL_BATCH : 1;
  for (const batch of isLastTry ? [] : batches(failed, size)) {
    for (const [name, answer] of await recentPullsOf(client, batch, size === 1)) answers.set(name, answer);
  }
  return answers;
}

/** Its result is undefined for a repository that does not exist, or that the token may not know of. */
const questionAbout = (name: string, { tokenName }: Client): Question<RecentPulls | Unreadable | undefined> => ({
  field: (failures) => repositoryField(name, listing(failures)),
  read: (answer: Answer<Lists>) =>
    answer.errors.some(isRefusal) ? refusalIn(answer.errors, tokenName) : recentPullsFrom(answer),
});

function orUnreadable(result: RecentPulls | Unreadable | TransientError | undefined): RecentPulls | Unreadable {
  if (result instanceof TransientError)
    return { cause: "outage", explanation: `${result.message} The next run tries again.` };
  return result ?? NOT_FOUND;
}

function recentPullsFrom(answer: Answer<Lists>): RecentPulls {
  const { data, errors, at } = answer;
  // Errors in the full list do not matter, since the bare list is enough to continue.
  const ofFullList = errorsAt(errors, "full");
  if (!data?.bare || !errors.every((error) => ofFullList.includes(error) || isAboutOnePull(error)))
    throw couldNotAnswer(errors);
  // Skip a pull request that has an error. Reading it by number later shows what is wrong.
  const whole = pullsIn(answer).filter((pull) => pull.errors.length === 0);
  return { ...pageFrom(data.bare, LATEST, factsIn(data.databaseId, whole, at)), repository: repositoryFrom(data), at };
}
