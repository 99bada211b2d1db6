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

export interface Outcome {
  readonly unfinished: Unfinished[];
  /** The marks that a further commit must save, by key. Null removes one. */
  readonly marks: Map<string, string | null>;
}

/** Destinations are served side by side. */
export async function carryOut(effects: readonly Effect[], view: View, log: Log): Promise<Outcome> {
  logExcuses(effects, log);
  const outcome: Outcome = { unfinished: [], marks: new Map() };
  const inOrder = async (some: readonly Effect[]) => {
    for (const effect of some) await takeSteps(effect, view, outcome, log);
  };
  await Promise.all([...groupBy(effects, ({ destination }) => destination).values()].map(inOrder));
  return outcome;
}

function logExcuses(effects: readonly Effect[], log: Log): void {
  for (const [kind, ofKind] of groupBy(effects, (effect) => effect.kind)) {
    const excuses = new Set(ofKind.map(({ excuse }) => excuse));
    if (ofKind.every(({ steps }) => steps.length === 0)) log.info(`No ${kind}: ${[...excuses].join("; ")}.`);
  }
}

/** Stops at the first failure, so that posts never arrive out of order. */
async function takeSteps(effect: Effect, view: View, { unfinished, marks }: Outcome, log: Log): Promise<void> {
  const { key, kind, subject, destination, steps } = effect;
  for (const [index, step] of steps.entries()) {
    const result = await step.take(view);
    if (result && "problem" in result) {
      // A step that may have worked is not repeated if that could double it, so the next run starts after it.
      const markWhileDue = steps[result.isRefusal || effect.isLeased ? index : index + 1]?.markWhileDue;
      if (markWhileDue !== undefined) marks.set(key, markWhileDue);
      unfinished.push({ effect, failure: result, markWhileDue });
      return;
    }
    if (result) marks.set(key, result.mark);
    if (result?.warning) log.warning(result.warning);
    else log.info(subject ? `Dealt with the ${kind} for ${subject}.` : `${destination} took the ${kind}.`);
  }
}

export function failureWarning({ effect, failure, markWhileDue }: Unfinished, isReleased: boolean): string {
  if (effect.isLeased)
    return `${effect.destination} did not take a ${effect.kind}: ${failure.problem} A later run tries again.`;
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
