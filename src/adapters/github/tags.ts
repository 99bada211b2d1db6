// When a tag's commit was made.
import { PodiumError } from "../../support/errors.js";
import type { Seconds } from "../../support/time.js";
import { type Answer, Client } from "./api/client.js";
import { ask, literal, repositoryField, wholeData } from "./api/queries.js";
import { toSeconds } from "./mapping.js";

interface Target {
  readonly committedDate?: string;
  /** Set for an annotated tag, which is an object of its own. */
  readonly target?: Target;
}

const COMMIT = "... on Commit { committedDate }";

/** Throws a PodiumError if the repository has no such tag. */
export const timeOfTag = (client: Client, repository: string, tag: string): Promise<Seconds> =>
  ask(client, {
    field: () =>
      repositoryField(
        repository,
        `ref(qualifiedName: ${literal(`refs/tags/${tag}`)}) { target { ${COMMIT} ... on Tag { target { ${COMMIT} } } } }`,
      ),
    read(answer: Answer<{ ref: { target: Target } | null }>) {
      const target = wholeData(client, repository, answer).ref?.target;
      const date = target?.committedDate ?? target?.target?.committedDate;
      if (date !== undefined) return toSeconds(date);
      throw new PodiumError(
        `${JSON.stringify(tag)} is neither a date nor a tag of ${repository}. Check the spelling with "git tag".`,
      );
    },
  });
