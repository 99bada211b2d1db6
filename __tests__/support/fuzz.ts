import fc from "fast-check";
import { PodiumError } from "../../src/support/errors.js";

/** `npm run fuzz` tries many more, from a new seed each time. */
export const fuzzOptions = (numRuns) =>
  process.env.FUZZ_FACTOR ? { numRuns: numRuns * Number(process.env.FUZZ_FACTOR) } : { numRuns, seed: 2026 };

/** Edits of a text: at some place, a few characters give way to one of `pieces`. */
export const edits = (pieces) =>
  fc.array(fc.record({ place: fc.nat(100_000), cut: fc.nat(8), piece: fc.constantFrom("", ...pieces) }), {
    minLength: 1,
    maxLength: 4,
  });

export const edited = (text, list) =>
  list.reduce((result, { place, cut, piece }) => {
    const start = place % (result.length + 1);
    return result.slice(0, start) + piece + result.slice(start + cut);
  }, text);

/** Undefined after a refusal that is meant for people. Any other error is a bug, and fails the test. */
export async function unlessRefused(read) {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof PodiumError) || error.message.length > 20_000) throw error;
  }
}
