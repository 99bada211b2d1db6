// Looking up accounts: who has a login, and which repositories an owner has.
import type { Person } from "../../../ledger/records.js";
import { PodiumError } from "../../../support/errors.js";
import type { RepositoryListing } from "../../../sync/source.js";
import { refusalIn } from "../api/advice.js";
import type { Answer, Client } from "../api/client.js";
import { ask, dataIfVisible, literal, queryFields } from "../api/queries.js";
import { inShrinkingBatches, lighter } from "../api/retry-budget.js";
import {
  type Connection,
  nextCursor,
  PAGE_INFO,
  REPOSITORY_FIELDS,
  repositoryFrom,
  type RepositoryNode,
} from "./nodes.js";

const PER_REQUEST = 100;

/** The accounts that have these logins. A login without an account is left out. */
export async function findPeople(client: Client, logins: readonly string[]): Promise<Person[]> {
  const people: Person[] = [];
  await inShrinkingBatches(client.retries, logins, { limit: PER_REQUEST, weigh: () => 1 }, async (batch) => {
    const fields = batch.map((login) => `user(login: ${literal(login)}) { databaseId login }`);
    const answers = await queryFields<{ databaseId: number; login: string }>(client, fields);
    // Treating a refusal as "no such account" could erase someone by mistake.
    const refusal = refusalIn(
      answers.flatMap(({ errors }) => errors),
      client.tokenName,
    );
    if (refusal) throw new PodiumError(`Cannot look up the config's logins. ${refusal.explanation}`);
    const found = answers.flatMap((answer): Person[] => {
      const user = dataIfVisible(answer);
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
      list: dataIfVisible(answer)?.repositories,
      refusal: refusalIn(answer.errors, client.tokenName),
    }),
  });
  const repositories = list?.nodes.flatMap((node) => (node ? [repositoryFrom(node)] : [])) ?? [];
  const next = list && nextCursor(list);
  if (!next) return { repositories, refusal };
  const rest = await listRepositories(client, owner, next);
  return { repositories: [...repositories, ...rest.repositories], refusal: refusal ?? rest.refusal };
}
