// Looking up accounts: who has a login, and which repositories an owner has.
import { PodiumError } from "../../../support/errors.js";
import type { Person } from "../../../ledger/records.js";
import type { RepositoryListing } from "../../../sync/source.js";
import { refusalIn } from "./advice.js";
import type { Answer, Client } from "../api/client.js";
import {
  type Connection,
  nextCursor,
  PAGE_INFO,
  REPOSITORY_FIELDS,
  repositoryFrom,
  type RepositoryNode,
} from "./nodes.js";
import { ask, literal, queryFields } from "../api/queries.js";
import { couldNotAnswer, isForbidden, isNotFound } from "../api/replies.js";
import { inShrinkingBatches, lighter } from "../api/retry-budget.js";

const PER_REQUEST = 100;

/** Null for what does not exist or may not be seen. */
function dataOrNull<Data>({ data, errors }: Answer<Data>): Data | null {
  if (errors.some((error) => !isNotFound(error) && !isForbidden(error))) throw couldNotAnswer(errors);
  return data;
}

/** Those of `logins` that exist. */
export async function findPeople(client: Client, logins: readonly string[]): Promise<Person[]> {
  const people: Person[] = [];
  await inShrinkingBatches(client.retries, logins, { limit: PER_REQUEST, weigh: () => 1 }, async (batch) => {
    const fields = batch.map((login) => `user(login: ${literal(login)}) { databaseId login }`);
    const answers = await queryFields<{ databaseId: number; login: string }>(client, fields);
    // A refusal must not pass for "no such account", on which someone could be erased.
    const refusal = refusalIn(
      answers.flatMap(({ errors }) => errors),
      client.tokenName,
    );
    if (refusal) throw new PodiumError(`Cannot look up the config's logins. ${refusal.explanation}`);
    const found = answers.flatMap((answer): Person[] => {
      const user = dataOrNull(answer);
      return user ? [{ id: user.databaseId, login: user.login, seenAt: answer.at, source: "api" }] : [];
    });
    people.push(...found);
  });
  return people;
}

export async function listRepositories(
  client: Client,
  owner: string,
  cursor: string | null = null,
): Promise<RepositoryListing> {
  const { list, refusal } = await ask(client, {
    field(failures) {
      const paging = `first: ${lighter(PER_REQUEST, failures)}, after: ${literal(cursor)}`;
      const page = `repositories(${paging}, ownerAffiliations: [OWNER], orderBy: { field: CREATED_AT, direction: ASC })`;
      return `repositoryOwner(login: ${literal(owner)}) { ${page} { ${PAGE_INFO} nodes { ${REPOSITORY_FIELDS} } } }`;
    },
    read: (answer: Answer<{ repositories: Connection<RepositoryNode> }>) => ({
      list: dataOrNull(answer)?.repositories,
      refusal: refusalIn(answer.errors, client.tokenName),
    }),
  });
  const repositories = list?.nodes.flatMap((node) => (node ? [repositoryFrom(node)] : [])) ?? [];
  const next = list && nextCursor(list);
  if (!next) return { repositories, refusal };
  const rest = await listRepositories(client, owner, next);
  return { repositories: [...repositories, ...rest.repositories], refusal: refusal ?? rest.refusal };
}
