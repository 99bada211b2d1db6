// What it means when GitHub refuses a write.
import { PodiumError, ReadOnlyError } from "../../../support/errors.js";
import { PERMISSIONS, policyAdvice } from "../api/advice.js";

/** GitHub refused a write. `kind` is the HTTP status or GraphQL error type, which can be the same for many causes. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly kind: string | number | undefined,
  ) {
    super(message);
  }
}

/** After a lost race GitHub may still show the old head, so the refusal's own words are checked too. */
export const soundsLikeRace = ({ message, kind }: Refusal): boolean =>
  kind === "STALE_DATA" ||
  /but expected|expected branch to|fast.forward|already exists|cannot be updated|does not exist/i.test(message);

export const soundsLikeRule = ({ message }: Refusal): boolean =>
  /rule|protected branch|protection|signatures|through a pull request|status check/i.test(message);

/** For a request that makes or moves a branch. The token has just written the commit, so a 404 is not about its rights. */
export const givesNoReason = (refusal: Refusal): boolean =>
  (refusal.kind === 404 || /reference update failed/i.test(refusal.message)) && !soundsLikeRule(refusal);

/** The kind given to a refusal that has no reason and outlasts the retries. */
export const BRANCH_BLOCKED = "BRANCH_BLOCKED";

export function explainRefusal(refusal: Refusal, name: string): PodiumError {
  const cause = `Cannot save to branch "${name}"`;
  const advice = policyAdvice(refusal.message);
  if (advice) return new PodiumError(`${cause} (${refusal.message}). ${advice}`);
  const fix = `Exclude "${name}" from the ruleset or branch protection, or set "branch" to a name that it does not cover.`;
  if (soundsLikeRule(refusal)) return new PodiumError(`${cause}: a rule forbids it (${refusal.message}). ${fix}`);
  if (refusal.kind === BRANCH_BLOCKED) {
    return new PodiumError(
      `${cause}: GitHub keeps refusing (${refusal.message}). The likely cause is branch protection. ${fix}`,
    );
  }
  if ([403, 404, "FORBIDDEN", "NOT_FOUND", "INSUFFICIENT_SCOPES"].includes(refusal.kind ?? "")) {
    return new ReadOnlyError(`${cause}: the token may not write (${refusal.message}). ${PERMISSIONS}`);
  }
  return new PodiumError(
    `${cause} (${refusal.message}). Check that the name is free and valid, or set "branch" to another.`,
  );
}
