// The parts of a pull request that a record can lack, because GitHub failed to give them or an older Podium did not ask.
// To store a new field, add its detail here. The stored pull requests are then read again, the open ones first.
import { allPulls, type Ledger, replacePulls } from "./ledger.js";
import { type Body, isStandIn, isUnread, type PullRecord } from "./records.js";

type Stage = Pick<PullRecord, "closedAt" | "mergedAt">;

const always = () => true;
const whileOpen = ({ closedAt }: Stage) => closedAt === null;
const onceMerged = ({ mergedAt }: Stage) => mergedAt !== null;

const MATTERS = {
  timeline: always,
  assignees: always,
  comments: always,
  inlineComments: always,
  size: always,
  commits: whileOpen,
  decision: whileOpen,
  mergeCommit: onceMerged,
  mergedBy: onceMerged,
};

export type Detail = keyof typeof MATTERS;
export const DETAILS = Object.keys(MATTERS) as Detail[];

/** The `lacks` of a pull request that was read without these details. */
export const lacking = (missing: readonly Detail[], pull: Stage): Detail[] =>
  missing.length === 0 ? [] : DETAILS.filter((detail) => missing.includes(detail) && MATTERS[detail](pull));

/** Marks the stored records as lacking each detail that is not among those they were `readWith`. */
export function readOnlyWith(readWith: readonly string[], ledger: Ledger): Ledger {
  const missing = DETAILS.filter((detail) => !readWith.includes(detail));
  if (missing.length === 0) return ledger;
  // A record from a webhook is read from the API anyway, wherever there is an API.
  const marked = allPulls(ledger)
    .filter(({ source }) => source !== "webhook")
    .map((pull) => ({ ...pull, lacks: lacking([...pull.lacks, ...missing], pull) }));
  return replacePulls(ledger, marked);
}

export const hasUnreadBodies = ({ reviews, comments }: PullRecord): boolean =>
  reviews.some(({ body }) => isUnread(body)) || comments.list.some(({ body }) => isUnread(body));

/** Whether reading it again could show typed reviews that are not known yet. */
export const hasUnreadComments = (pull: PullRecord): boolean =>
  pull.source !== "webhook" && (pull.lacks.includes("comments") || hasUnreadBodies(pull));

export const withBodies = (pull: PullRecord, change: (body: Body) => Body): PullRecord => ({
  ...pull,
  reviews: pull.reviews.map((review) => ({ ...review, body: change(review.body) })),
  comments: {
    ...pull.comments,
    list: pull.comments.list.map((comment) => ({ ...comment, body: change(comment.body) })),
  },
});

/** Titles are for the queue, and an erased person's pull request is not in it. */
export const canHaveTitle = (pull: PullRecord): boolean => pull.closedAt === null && !isNameless(pull);

/** Its author was erased or deleted, or it is a bot's that is assigned to erased people alone. */
export const isNameless = ({ author, bot, assignees }: PullRecord): boolean =>
  bot === null ? author === null : assignees.length > 0 && assignees.every(isStandIn);
