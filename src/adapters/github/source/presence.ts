// Whether pull requests still exist. GitHub removes spam without any event, and without a trace in its lists.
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

/** An error further out is about the repository, and one further in is about something like an account. */
export const isMissing = ({ data, errors }: Answer<PullData<unknown>>): boolean =>
  data?.pullRequest === null &&
  errors.length > 0 &&
  errors.every((error) => isNotFound(error) && error.path?.length === 1);

/** One point, since it asks for no list. After a failure it tries fewer of the keys. */
export function findPulls(client: Client, wanted: readonly PullKey[]): Promise<Map<PullKey, Presence>> {
  return client.retries.retry(async (failures) => {
    const keys = wanted.slice(0, lighter(wanted.length, failures));
    const answers = await queryFields<PullData<object>>(
      client,
      keys.map((key) => pullField(key, "number")),
    );
    const general = answers.flatMap(({ errors }) => errors).filter((error) => !error.path || isTooHeavy(error));
    if (general.length > 0) throw couldNotAnswer(general);
    return new Map(keys.map((key, index) => [key, presenceIn(answers[index])]));
  });
}

function presenceIn(answer: Answer<PullData<object>> | undefined): Presence {
  if (answer?.data?.pullRequest) return "present";
  return answer && isMissing(answer) ? "missing" : "unknown";
}
