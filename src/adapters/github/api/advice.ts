// What a person can do about a refusal. GitHub gives every refusal the same type, so only its message tells them apart.
import type { Unreadable } from "../../../sync/source.js";
import { describeErrors, type GraphqlError, isForbidden } from "./replies.js";

export const PERMISSIONS =
  'Give the job "contents: write", "pull-requests: read" and "issues: read" under "permissions".';

const POLICIES: readonly (readonly [message: RegExp, advice: string])[] = [
  [/\bSAML\b|single sign/i, "Authorise the token for the organisation's single sign-on."],
  [/\bIP (allow|address)/i, "Add this machine's address to the IP allow list, or use a runner that is on it."],
  [/forbids access via|access restrictions/i, "Use a kind of token that the organisation allows."],
  [/was archived/i, "Unarchive the repository, or disable the workflow."],
];

/** Advice for a refusal that comes from a policy, where more permissions would not help. Otherwise undefined. */
export const policyAdvice = (message: string): string | undefined =>
  POLICIES.find(([pattern]) => pattern.test(message))?.[1];

/** Undefined if none of the errors is a refusal. */
export function refusalIn(
  errors: readonly GraphqlError[],
  tokenName: string,
  usualAdvice = "Give that token read access.",
): Unreadable | undefined {
  const refusals = errors.filter(isForbidden);
  if (refusals.length === 0) return undefined;
  const reason = describeErrors(refusals);
  const advice = policyAdvice(reason) ?? usualAdvice;
  return { cause: "refused", explanation: `GitHub refused ${tokenName} (${reason}). ${advice}` };
}
