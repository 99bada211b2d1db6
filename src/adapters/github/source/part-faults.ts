// Which parts of pull requests have failed in this run, and so are left out of its later queries.
import { PARTS, type Part, type PartFault, type RepositoryInfo } from "../../../sync/source.js";
import { policyAdvice } from "./advice.js";
import { partAt, type PullNode, valueOf } from "./pull-node.js";
import { couldNotAnswer, describeErrors, type GraphqlError, isForbidden } from "../api/replies.js";

/** When a part fails for this many pull requests and has worked for none, the fault is the repository's. */
const MOST_FAILURES = 3;
/** Once it has worked, it takes this many in a row, so that a few bad pull requests cost the rest nothing. */
const MOST_FAILURES_IN_A_ROW = 25;

/** What GitHub answered for one pull request. The paths of the errors start inside it. */
export interface PullAnswer {
  /** Undefined in a list, where an error took the number with it. */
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

  /** Without a number, those that fail throughout the repository. */
  failing({ id }: RepositoryInfo, number?: number): Part[] {
    const fails = (part: Part) =>
      this.#ofPulls.has(`${id} ${part} ${number}`) || (this.#failuresLeft.get(`${id} ${part}`) ?? MOST_FAILURES) <= 0;
    // The last commit is an item of the timeline.
    return PARTS.filter((part) => fails(part) || (part === "lastCommit" && fails("timeline")));
  }

  /** Takes all that one request gave of a repository. */
  learnFrom(repository: RepositoryInfo, answers: readonly PullAnswer[], tokenName: string): void {
    for (const part of PARTS) {
      let failures = 0;
      let hasWorked = false;
      for (const { number, node, errors } of answers) {
        const error = errors.find((each) => partAt(each) === part);
        if (error) this.add({ repository, number, part, explanation: explain(error, part, tokenName) });
        failures += error ? 1 : 0;
        hasWorked ||= !error && Boolean(node && valueOf(node, part));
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
  if (!isForbidden(error)) return couldNotAnswer([error]).message;
  const reason = describeErrors([error]);
  const advice = policyAdvice(reason) ?? `It probably needs "${permissionFor(part)}: read".`;
  return `GitHub refused ${tokenName} (${reason}). ${advice}`;
}

/** GitHub publishes no permissions for single fields. A private repository's timelines are shared with its issues. */
function permissionFor(part: Part): string {
  if (part === "mergeCommit" || part === "lastCommit") return "contents";
  return part === "title" || part === "mergedBy" ? "pull-requests" : "issues";
}
