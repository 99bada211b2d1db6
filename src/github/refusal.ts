// What it means when GitHub refuses a write.
import { PodiumError, ReadOnlyError } from "../errors.js";
import { PERMISSIONS, policyAdvice } from "./advice.js";

/** GitHub said no. Its status or type does not tell a lost race from a missing permission. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly kind: string | number | undefined,
  ) {
    super(message);
  }
}

/** Reads can trail writes, so the head may look unmoved after a race that was plainly lost. */
export const soundsLikeRace = ({ message, kind }: Refusal): boolean =>
  kind === "STALE_DATA" ||
  /but expected|expected branch to|fast.forward|already exists|cannot be updated|does not exist/i.test(message);

export const soundsLikeRule = ({ message }: Refusal): boolean =>
  /rule|protected branch|protection|signatures|through a pull request|status check/i.test(message);

export function explained(refusal: Refusal, name: string): PodiumError {
  const cause = `Cannot save to branch "${name}"`;
  const advice = policyAdvice(refusal.message);
  if (advice) return new PodiumError(`${cause} (${refusal.message}). ${advice}`);
  if (soundsLikeRule(refusal)) {
    const fix = `Exclude "${name}" from the ruleset or branch protection, or set "branch" to a name that it does not cover.`;
    return new PodiumError(`${cause}: a rule forbids it (${refusal.message}). ${fix}`);
  }
  if ([403, 404, "FORBIDDEN", "NOT_FOUND", "INSUFFICIENT_SCOPES"].includes(refusal.kind ?? "")) {
    return new ReadOnlyError(`${cause}: the token may not write (${refusal.message}). ${PERMISSIONS}`);
  }
  return new PodiumError(
    `${cause} (${refusal.message}). Check that the name is free and valid, or set "branch" to another.`,
  );
}
