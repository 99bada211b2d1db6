// A post is claimed in the commit and sent after it, so that of several racing runs only one sends it.
// If it is certain that it did not arrive, a further commit gives the claim back, and the next run tries again.
import { isExpected } from "../../support/errors.js";
import type { Results } from "../../report/results.js";
import { groupBy } from "../../support/group-by.js";
import type { Log } from "../../support/runtime.js";
import type { PostFailure } from "./notifier.js";
import type { View } from "../../render/markdown/parts.js";
import { type Attempt, type Settled, untilSettled } from "../attempts.js";
import type { Claim, Claimant, Marks, Post, Situation } from "./effect.js";
import { claimDigests } from "./digests.js";
import type { Chat, Job } from "../job.js";
import { claimReminder } from "./reminders.js";

/** The marks that an attempt is to save, and the claims among them. */
export interface Plan {
  readonly marks: Marks;
  readonly claims: readonly Claim[];
}

export type Planner = (situation: Situation, earlier: readonly Claim[]) => Plan;

/** A claim that was cut short. */
export interface Undelivered {
  readonly claim: Claim;
  readonly failure: PostFailure;
  /** Undefined if no post is to be tried again. */
  readonly giveBack: Post["giveBack"];
}

const changed = ({ announced, reminded }: Marks, changes: readonly Claim["mark"][]) =>
  changes.reduce<Marks>((marks, change) => change?.(marks) ?? marks, { announced, reminded });

export const claimPosts =
  (chat: Chat | undefined, runId: string): Planner =>
  (situation, earlier) => {
    const claims = chat ? claimsFor(chat, situation, { runId, earlier }) : [];
    const marks = claims.map(({ mark }) => mark);
    return { marks: changed(situation.state, marks), claims };
  };

const claimsFor = ({ notifiers, repeatsLastWeek, reminds }: Chat, situation: Situation, claimant: Claimant) => [
  ...notifiers.map((notifier) => claimDigests(notifier, situation, claimant, repeatsLastWeek)),
  ...(reminds ? notifiers.map((notifier) => claimReminder(notifier, situation, claimant)) : []),
];

/** Services are posted to side by side, and each gets its digests before its reminder. */
export async function sendPosts(settled: Settled, view: View, log: Log): Promise<Undelivered[]> {
  const claims = settled.claims.map((claim) => (settled.isSaved ? claim : unsaved(claim, settled)));
  logExcuses(claims, log);
  const undelivered: Undelivered[] = [];
  const sendInTurn = async (ofService: readonly Claim[]) => {
    for (const claim of ofService) undelivered.push(...(await send(claim, view, settled.results, log)));
  };
  await Promise.all([...groupBy(claims, ({ notifier }) => notifier).values()].map(sendInTurn));
  return undelivered;
}

function unsaved(claim: Claim, { loaded: { mode } }: Settled): Claim {
  const posts = mode === "save" ? (claim.unclaimedPosts ?? []) : [];
  return { ...claim, posts, excuse: mode === "dry-run" ? "this is a dry run" : "only a run that saves can post it" };
}

function logExcuses(claims: readonly Claim[], log: Log): void {
  for (const [kind, ofKind] of groupBy(claims, (claim) => claim.kind)) {
    const excuses = new Set(ofKind.map(({ excuse }) => excuse));
    if (ofKind.every(({ posts }) => posts.length === 0)) log.info(`No ${kind}: ${[...excuses].join("; ")}.`);
  }
}

/** Stops at the first failure, so that weeks never arrive out of order. */
async function send(claim: Claim, view: View, results: Results, log: Log): Promise<Undelivered[]> {
  const { kind, notifier, posts } = claim;
  for (const [index, post] of posts.entries()) {
    const failure = await notifier.send(post.payload(view, results));
    if (failure) return [{ claim, failure, giveBack: posts[failure.isRefusal ? index : index + 1]?.giveBack }];
    log.info(`${notifier.name} took the ${kind}.`);
  }
  return [];
}

/** Has `attempt` save once more, without the claims of what was not posted, and warns of each failure. */
export async function giveBackPosts(
  job: Job,
  undelivered: readonly Undelivered[],
  attempt: (planner: Planner, previous: Attempt | undefined) => Promise<Attempt>,
): Promise<void> {
  const changes = undelivered.map(({ giveBack }) => giveBack);
  const planner: Planner = ({ state }) => ({ marks: changed(state, changes), claims: [] });
  const isGivenBack =
    changes.some(Boolean) && (await saves(untilSettled(job, (previous) => attempt(planner, previous))));
  for (const each of undelivered) job.log.warning(warningFor(each, isGivenBack));
}

/** The run's own save has succeeded, so trouble with this one is no reason to fail it. */
async function saves(settling: Promise<Settled>): Promise<boolean> {
  try {
    return (await settling).hasEverSaved;
  } catch (error) {
    if (isExpected(error)) return false;
    throw error;
  }
}

function warningFor({ claim: { kind, notifier }, failure, giveBack }: Undelivered, isGivenBack: boolean): string {
  const { name, service } = notifier;
  const isDueAgain = giveBack !== undefined && isGivenBack;
  return [
    `${name} ${failure.isRefusal ? "did not take" : "did not confirm"} the ${kind}: ${failure.problem}`,
    `Check ${service}-webhook.`,
    !failure.isRefusal && "Trying it again could post it twice, so no run does.",
    isDueAgain && (failure.isRefusal ? "The next run tries again." : "The next run goes on with the later weeks."),
    giveBack && !isGivenBack && "This run could not save that a post is still due, so the next will not try it.",
    kind === "digest" && !isDueAgain && "Run the workflow by hand to post last week’s.",
  ]
    .filter(Boolean)
    .join(" ");
}
