// Each pattern takes one person's actions of a kind, oldest first, and returns those that are worth a look.
import { DAY, MINUTE, type Seconds } from "../../support/time.js";
import { isSomeoneElse } from "../../credits/acceptance.js";
import type { Rules } from "../../config/rules.js";
import type { Action } from "./finding.js";

/** Fewer could be chance. */
const FEW = 3;
const FLOOD = { count: 10, within: DAY };
const BULK = { count: 10, within: 15 * MINUTE };
const HASTY = MINUTE;

/** A healthy project has a little of every pattern, so one counts only from a quarter of what someone does. */
const ifHabit = (some: readonly Action[], all: readonly Action[]) =>
  some.length >= FEW && some.length * 4 >= all.length ? some : [];

/** Where prizes hang on a single pull request, one is enough. */
export function selfMerges(merges: readonly Action[], rules: Rules, isContest: boolean): readonly Action[] {
  const unseen = merges.filter(
    ({ pull, at }) =>
      pull.mergedBy === pull.author &&
      !pull.reviews.some(({ author, submittedAt }) => submittedAt <= at && isSomeoneElse(author, pull, rules)),
  );
  return isContest ? unseen : ifHabit(unseen, merges);
}

export function floods(openings: readonly Action[], isContest: boolean): readonly Action[] {
  const some = inBursts(openings, FLOOD);
  return isContest ? some : ifHabit(some, openings);
}

export function bulkApprovals(approvals: readonly Action[], isContest: boolean): readonly Action[] {
  const some = inBursts(approvals, BULK);
  return isContest ? some : ifHabit(some, approvals);
}

export const hastyApprovals = (approvals: readonly Action[]): readonly Action[] =>
  ifHabit(
    approvals.filter(({ pull, at }) => at - pull.createdAt <= HASTY),
    approvals,
  );

/** People mend typos too, so outside a contest it takes a few. */
export const editedReviews = (reviews: readonly Action[], isContest: boolean): readonly Action[] =>
  isContest || reviews.length >= FEW ? reviews : [];

/** The actions that are part of a burst: `count` of them within the time limit. */
function inBursts(actions: readonly Action[], { count, within }: { count: number; within: Seconds }): Action[] {
  const bursts = actions.flatMap((first, index) => {
    const last = actions[index + count - 1];
    return last && last.at - first.at <= within ? actions.slice(index, index + count) : [];
  });
  return [...new Set(bursts)];
}
