// How a run marks effects as its own, and gives them back.
import type { Mark, Marks } from "../../ledger/state.js";
import type { Effect, Situation } from "./effect.js";

/** What one attempt takes on. */
export interface Claim {
  readonly effects: readonly Effect[];
  /** The marks to save. */
  readonly marks: Marks;
  /** The marks as they were before this run claimed anything. */
  readonly marksBefore: Marks;
}

export type Claimer = (situation: Situation, previous: Claim | undefined) => Claim;

export const claimer =
  (run: string, dueEffects: (situation: Situation) => Effect[]): Claimer =>
  ({ state, ...situation }, previous) => {
    // If the reply to a save was lost, this run finds its own marks, though it has carried nothing out yet.
    const marksBefore = replaceOwn(state.done, run, (key) => previous?.marksBefore[key]);
    const effects = dueEffects({ ...situation, state: { ...state, done: marksBefore } });
    const claimed = effects.flatMap(({ key, mark: value }) =>
      value === undefined ? [] : [[key, { value, run }] as const],
    );
    return { effects, marksBefore, marks: { ...marksBefore, ...Object.fromEntries(claimed) } };
  };

/** Claims nothing, and changes this run's marks to `values`. */
export const releaser =
  (run: string, values: ReadonlyMap<string, string | null>): Claimer =>
  ({ state: { done } }) => {
    const marks = replaceOwn(done, run, (key) => {
      const value = values.get(key);
      return value === undefined ? done[key] : value === null ? undefined : { value, run };
    });
    return { effects: [], marks, marksBefore: done };
  };

function replaceOwn(marks: Marks, run: string, replacement: (key: string) => Mark | undefined): Marks {
  const entries = Object.entries(marks).flatMap(([key, mark]) => {
    const kept = mark.run === run ? replacement(key) : mark;
    return kept ? [[key, kept] as const] : [];
  });
  return Object.fromEntries(entries);
}
