// Asking for pull requests by number, and whether they still exist. GitHub removes spam without sending any event.
import { zip } from "es-toolkit";
import type { Presence, PullKey } from "../../../sync/source.js";
import type { Answer, Client } from "../api/client.js";
import { queryFields, repositoryField } from "../api/queries.js";
import { couldNotAnswer, isNotFound, isTooHeavy } from "../api/replies.js";
import { lighter } from "../api/retry-budget.js";

export interface PullData<Node> {
  readonly pullRequest: Node | null;
}

export const pullField = ({ repository, number }: PullKey, selection: string): string =>
  repositoryField(repository.name, `pullRequest(number: ${number}) { ${selection} }`);

/** Asks for several pull requests in one request. Throws if the query failed as a whole. */
export async function queryPulls<Node>(
  client: Client,
  keys: readonly PullKey[],
  selectionFor: (key: PullKey) => string,
  fragments = "",
): Promise<Map<PullKey, Answer<PullData<Node>>>> {
  const fields = keys.map((key) => pullField(key, selectionFor(key)));
  const answers = await queryFields<PullData<Node>>(client, fields, fragments);
  const general = answers.flatMap(({ errors }) => errors).filter((error) => !error.path || isTooHeavy(error));
  if (general.length > 0) throw couldNotAnswer(general);
  return new Map(zip(keys, answers));
}

/** Only a NOT_FOUND on the pull request itself counts, and not one on its repository or on an account inside it. */
export const isMissing = ({ data, errors }: Answer<PullData<unknown>>): boolean =>
  data?.pullRequest === null &&
  errors.length > 0 &&
  errors.every((error) => isNotFound(error) && error.path?.length === 1);

/** Costs one point of the rate limit. After a failure it asks about fewer of the keys. */
export function checkPresence(client: Client, wanted: readonly PullKey[]): Promise<Map<PullKey, Presence>> {
  return client.retries.retry(async (failures) => {
    const answers = await queryPulls(client, wanted.slice(0, lighter(wanted.length, failures)), () => "number");
    return new Map([...answers].map(([key, answer]) => [key, presenceIn(answer)]));
  });
}

function presenceIn(answer: Answer<PullData<unknown>>): Presence {
  if (answer.data?.pullRequest) return "present";
  return isMissing(answer) ? "missing" : "unknown";
}
