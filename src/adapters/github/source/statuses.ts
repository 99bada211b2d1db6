// Who has set their status on GitHub to "busy". It is asked in a run's first request, and so costs no further one.
import type { Answer } from "../api/client.js";
import { type Question, repositoryField } from "../api/queries.js";
import { couldNotAnswer } from "../api/replies.js";
import { toSeconds } from "../mapping.js";
import type { Connection } from "./nodes.js";

interface Collaborator {
  readonly databaseId: number | null;
  readonly status: { readonly indicatesLimitedAvailability: boolean; readonly expiresAt: string | null } | null;
}

const FIELDS = "databaseId status { indicatesLimitedAvailability expiresAt }";

/** The busy accounts among the first hundred people who have access to the repository. */
export const busyQuestion = (repository: string): Question<number[]> => ({
  field: () => repositoryField(repository, `assignableUsers(first: 100) { nodes { ${FIELDS} } }`),
  read({ data, errors, at }: Answer<{ assignableUsers: Connection<Collaborator> }>) {
    if (!data) throw couldNotAnswer(errors);
    const isBusy = ({ status }: Collaborator) =>
      status?.indicatesLimitedAvailability && (status.expiresAt === null || toSeconds(status.expiresAt) > at);
    return data.assignableUsers.nodes
      .flatMap((user) => (user && isBusy(user) ? (user.databaseId ?? []) : []))
      .sort((a, b) => a - b);
  },
});
