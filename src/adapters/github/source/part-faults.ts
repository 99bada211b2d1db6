// Which parts of pull requests have failed in this run, and so are left out of its later queries.
import { isNotNil } from "es-toolkit";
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

/** A review's count of inline comments cannot be null, so an error there takes the review with it. */
export const hasLostReviews = (errors: readonly GraphqlError[]): boolean => partsIn(errors).includes("inlineComments");

export const partsIn = (errors: readonly GraphqlError[]): Part[] => errors.flatMap((error) => partAt(error) ?? []);

export class PartFaults {
  readonly all: PartFault[] = [];
  readonly #ofPulls = new Set<string>();
  readonly #failuresLeft = new Map<string, number>();

  /** The parts to leave out for a pull request, or without a number, for the whole repository. */
  failing({ id }: RepositoryInfo, number?: number): Part[] {
    const fails = (part: Part) =>
      this.#ofPulls.has(`${id} ${part} ${number}`) || (this.#failuresLeft.get(`${id} ${part}`) ?? MOST_FAILURES) <= 0;
    // Commits are items of the timeline.
    return PARTS.filter((part) => fails(part) || (part === "commits" && fails("timeline")));
  }

  /** `answers` must be everything that one request returned for the repository. */
  learnFrom(repository: RepositoryInfo, answers: readonly PullResult[], tokenName: string): void {
    for (const part of PARTS) {
      let failures = 0;
      let hasWorked = false;
      for (const { number, node, errors } of answers) {
        const error = errors.find((each) => partAt(each) === part);
        if (error) this.add({ repository, number, part, explanation: explainFault(error, part, tokenName) });
        failures += error ? 1 : 0;
        hasWorked ||= !error && node !== null && isNotNil(partIn(node, part));
      }
      this.count(repository, part, failures, hasWorked);
    }
  }

  /** Notes how a part fared in one request. */
  count({ id }: RepositoryInfo, part: Part, failures: number, hasWorked: boolean): void {
    const left = (this.#failuresLeft.get(`${id} ${part}`) ?? MOST_FAILURES) - failures;
    this.#failuresLeft.set(`${id} ${part}`, hasWorked ? MOST_FAILURES_IN_A_ROW : left);
  }

  add(fault: PartFault): void {
    this.all.push(fault);
    if (fault.number !== undefined) this.#ofPulls.add(`${fault.repository.id} ${fault.part} ${fault.number}`);
  }
}

export function explainFault(error: GraphqlError, part: Part, tokenName: string): string {
  const refusal = refusalIn([error], tokenName, `It probably needs "${permissionFor(part)}: read".`);
  return refusal?.explanation ?? couldNotAnswer([error]).message;
}

/** GitHub publishes no permissions for single fields. A private repository's timelines are shared with its issues. */
function permissionFor(part: Part): string {
  if (part === "mergeCommit" || part === "commits") return "contents";
  return part === "timeline" || part === "assignees" || part === "comments" ? "issues" : "pull-requests";
}
