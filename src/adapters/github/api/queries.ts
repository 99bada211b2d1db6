// A query is made of top-level fields. Each has its own answer, so several can share a request and fail apart.
import { PodiumError } from "../../../support/errors.js";
import { PERMISSIONS, policyAdvice } from "./advice.js";
import type { Answer, Client } from "./client.js";
import {
  couldNotAnswer,
  describeErrors,
  errorsInside,
  type GraphqlError,
  isForbidden,
  isNotFound,
  isWithheldTeam,
} from "./replies.js";
import { TransientError } from "./retry-budget.js";

/** One field, with the way to read its answer. */
export interface Question<Result> {
  /** After a failure, it may ask for less. */
  field(failures: number): string;
  /** Throws a TransientError if the answer will not do. */
  read(answer: Answer<unknown>): Result;
}

/** Any text as a GraphQL string, whose syntax is JSON's. */
export const literal = (text: string | null): string => JSON.stringify(text);

export function repositoryField(fullName: string, selection: string): string {
  const [owner = "", name = ""] = fullName.split("/");
  return `repository(owner: ${literal(owner)}, name: ${literal(name)}) { ${selection} }`;
}

/** One request, with an answer for each field. The paths of an answer's errors start inside its field. */
export async function queryFields<Data>(
  client: Client,
  fields: readonly string[],
  fragments = "",
): Promise<Answer<Data>[]> {
  const query = `query {\n${fields.map((field, index) => `q${index}: ${field}`).join("\n")}\n}\n${fragments}`;
  const { data, errors: allErrors, at } = await client.graphql<Record<string, Data>>(query);
  const errors = allErrors.filter((error) => !isWithheldTeam(error));
  if (data === null && errors.length === 0) throw couldNotAnswer(errors);
  const general = errors.filter(({ path }) => !path?.length).map((error) => ({ ...error, path: undefined }));
  return fields.map((_, index) => {
    const own = errorsInside(errors, `q${index}`);
    // Without data, a field that has no error of its own is still unanswered.
    const unanswered = data === null && own.length + general.length === 0 ? [{ message: errors[0]?.message }] : [];
    return { data: data?.[`q${index}`] ?? null, errors: [...own, ...general, ...unanswered], at };
  });
}

export const queryField = async <Data>(client: Client, field: string): Promise<Answer<Data>> =>
  (await queryFields<Data>(client, [field]))[0] as Answer<Data>;

/** Asks until there is an answer, or the retry budget is spent. */
export function ask<Result>(client: Client, question: Question<Result>, earlierFailures = 0): Promise<Result> {
  return client.retries.retry(async (failures) =>
    question.read(await queryField(client, question.field(earlierFailures + failures))),
  );
}

/** One attempt at all the questions, in one request. */
export async function askTogether<Results extends unknown[]>(
  client: Client,
  questions: { [Index in keyof Results]: Question<Results[Index]> },
  earlierFailures = 0,
): Promise<{ [Index in keyof Results]: Results[Index] | TransientError }> {
  const { retries } = client;
  const answers = await retries.once(() =>
    queryFields(
      client,
      questions.map((question) => question.field(earlierFailures)),
    ),
  );
  const results =
    answers instanceof TransientError
      ? questions.map(() => answers)
      : await Promise.all(answers.map((answer, index) => retries.once(() => questions[index]?.read(answer))));
  return results as { [Index in keyof Results]: Results[Index] | TransientError };
}

/** Null for something that does not exist, or that the token may not see. Throws on any other error. */
export function dataIfVisible<Data>({ data, errors }: Answer<Data>): Data | null {
  if (errors.some((error) => !isNotFound(error) && !isForbidden(error))) throw couldNotAnswer(errors);
  return data;
}

/** The data of an answer about the host repository. Throws on an error, which must never be read as "nothing there". */
export function wholeData<Data>(
  { tokenName }: Client,
  repository: string,
  { data, errors }: Answer<Data>,
  isHarmless: (error: GraphqlError) => boolean = () => false,
): Data {
  const faults = errors.filter((error) => !isHarmless(error));
  if (data !== null && faults.length === 0) return data;
  const refusals = faults.filter((error) => isForbidden(error) || (isNotFound(error) && error.path?.length === 0));
  if (refusals.length === 0) throw couldNotAnswer(faults);
  const fix =
    tokenName === "token" ? PERMISSIONS : "Check the name, and that the token may read its contents and pull requests.";
  const reason = describeErrors(refusals);
  throw new PodiumError(`Cannot read ${repository} with ${tokenName} (${reason}). ${policyAdvice(reason) ?? fix}`);
}

/** Throws if not even the lightest query is answered. That is an outage, and asking for less will not help. */
export function probe(client: Client): Promise<void> {
  return client.retries.retry(async () => {
    const { errors } = await queryField(client, "__typename");
    if (errors.length > 0) throw couldNotAnswer(errors);
  });
}
