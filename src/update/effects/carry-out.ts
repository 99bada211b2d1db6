// Takes the steps of the effects that a run has claimed, and says what failed.
import type { View } from "../../render/view.js";
import { groupBy } from "../../support/group-by.js";
import type { Log } from "../../support/runtime.js";
import type { Mode } from "../../sync/sync.js";
import type { Effect, Failure, Step } from "./effect.js";

/** An effect that was cut short. */
export interface Unfinished {
  readonly effect: Effect;
  readonly failure: Failure;
  /** Undefined if no step is to be tried again. */
  readonly markWhileDue: Step["markWhileDue"];
}

/** What is left of an effect whose claim was not saved. */
export const unclaimed = (effect: Effect, mode: Mode): Effect => ({
  ...effect,
  steps: mode === "save" ? (effect.stepsWithoutClaim ?? []) : [],
  excuse: mode === "dry-run" ? "this is a dry run" : "only a run that saves can post it",
});

/** Destinations are served side by side. */
export async function carryOut(effects: readonly Effect[], view: View, log: Log): Promise<Unfinished[]> {
  logExcuses(effects, log);
  const unfinished: Unfinished[] = [];
  const inOrder = async (some: readonly Effect[]) => {
    for (const effect of some) unfinished.push(...(await takeSteps(effect, view, log)));
  };
  await Promise.all([...groupBy(effects, ({ destination }) => destination).values()].map(inOrder));
  return unfinished;
}

function logExcuses(effects: readonly Effect[], log: Log): void {
  for (const [kind, ofKind] of groupBy(effects, (effect) => effect.kind)) {
    const excuses = new Set(ofKind.map(({ excuse }) => excuse));
    if (ofKind.every(({ steps }) => steps.length === 0)) log.info(`No ${kind}: ${[...excuses].join("; ")}.`);
  }
}

/** Stops at the first failure, so that posts never arrive out of order. */
async function takeSteps(effect: Effect, view: View, log: Log): Promise<Unfinished[]> {
  const { kind, destination, steps } = effect;
  for (const [index, step] of steps.entries()) {
    const failure = await step.take(view);
    // A step that may have worked is never repeated, so the next run starts after it.
    if (failure) return [{ effect, failure, markWhileDue: steps[failure.isRefusal ? index : index + 1]?.markWhileDue }];
    log.info(`${destination} took the ${kind}.`);
  }
  return [];
}

/** The marks that make the unfinished effects due again, by key. */
export const marksWhileDue = (unfinished: readonly Unfinished[]): Map<string, string | null> =>
  new Map(
    unfinished.flatMap(({ effect, markWhileDue }) => (markWhileDue === undefined ? [] : [[effect.key, markWhileDue]])),
  );

export function failureWarning({ effect, failure, markWhileDue }: Unfinished, isReleased: boolean): string {
  const needsRelease = markWhileDue !== undefined;
  const isDueAgain = needsRelease && isReleased;
  return [
    `${effect.destination} ${failure.isRefusal ? "did not take" : "did not confirm"} the ${effect.kind}: ${failure.problem}`,
    !failure.isRefusal && "Trying it again could post it twice, so no run does.",
    isDueAgain && (failure.isRefusal ? "The next run tries again." : "The next run goes on with the later weeks."),
    needsRelease && !isReleased && "This run could not save that a post is still due, so the next will not try it.",
    !isDueAgain && effect.lastResort,
  ]
    .filter(Boolean)
    .join(" ");
}
