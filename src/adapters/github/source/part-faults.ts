// Which parts of pull requests have failed in this run, and so are left out of its later queries.
import { type Part, type PartFault, PARTS, type RepositoryInfo } from "../../../sync/source.js";
import { refusalIn } from "../api/advice.js";
import { couldNotAnswer, type GraphqlError } from "../api/replies.js";
import { partAt, partIn, type PullNode } from "./pull-node.js";

/** Stop asking a repository for a part that has failed for this many pull requests and has never worked. */
const MOST_FAILURES = 3;
/** The limit for a part that has worked. It is higher, so that a few bad pull requests do not affect the rest. */
const MOST_FAILURES_IN_A_ROW = 25;

/** What GitHub answered for one pull request. The paths of the errors start inside it. */
export interface PullResult {
  /** Undefined if an error left a null in a list. */
  readonly number: number | undefined;
  readonly node: PullNode | null;
  readonly errors: readonly GraphqlError[];
}

/** Whether all that went wrong is in parts that scoring can do without. */
export const isOnlyAboutParts = (errors: readonly GraphqlError[]): boolean => errors.every((error) => partAt(error));

export const partsIn = (errors: readonly GraphqlError[]): Part[] => errors.flatMap((error) => partAt(error) ?? []);

export class PartFaults {
  readonly all: PartFault[] = [];
  readonly #ofPulls = new Set<string>();
  readonly #failuresLeft = new Map<string, number>();

  /** The parts to leave out for a pull request, or without a number, for the whole repository. */
  failing({ id }: RepositoryInfo, number?: number): Part[] {
    const fails = (part: Part) =>
      this.#ofPulls.has(`${id} ${part} ${number}`) || (this.#failuresLeft.get(`${id} ${part}`) ?? MOST_FAILURES) <= 0;
    // The last commit is an item of the timeline.
    return PARTS.filter((part) => fails(part) || (part === "lastCommit" && fails("timeline")));
  }

  /** `answers` must be everything that one request returned for the repository. */
  learnFrom(repository: RepositoryInfo, answers: readonly PullResult[], tokenName: string): void {
    for (const part of PARTS) {
      let failures = 0;
      let hasWorked = false;
      for (const { number, node, errors } of answers) {
        const error = errors.find((each) => partAt(each) === part);
        if (error) this.add({ repository, number, part, explanation: explain(error, part, tokenName) });
        failures += error ? 1 : 0;
        hasWorked ||= !error && Boolean(node && partIn(node, part));
      }
      const key = `${repository.id} ${part}`;
      const left = (this.#failuresLeft.get(key) ?? MOST_FAILURES) - failures;
      this.#failuresLeft.set(key, hasWorked ? MOST_FAILURES_IN_A_ROW : left);
    }
  }

  add(fault: PartFault): void {
    this.all.push(fault);
    if (fault.number !== undefined) this.#ofPulls.add(`${fault.repository.id} ${fault.part} ${fault.number}`);
  }
}

function explain(error: GraphqlError, part: Part, tokenName: string): string {
  const refusal = refusalIn([error], tokenName, `It probably needs "${permissionFor(part)}: read".`);
  return refusal?.explanation ?? couldNotAnswer([error]).message;
}

/** GitHub publishes no permissions for single fields. A private repository's timelines are shared with its issues. */
function permissionFor(part: Part): string {
  if (part === "mergeCommit" || part === "lastCommit") return "contents";
  return part === "title" || part === "mergedBy" ? "pull-requests" : "issues";
}
