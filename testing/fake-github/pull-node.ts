// A pull request as GraphQL shows it.
import {
  type Account,
  ACTIONS_BOT,
  type Comment,
  Denial,
  iso,
  type Post,
  type Pull,
  Repository,
  type Review,
  type TimelineItem,
  World,
} from "./model.js";
import { byPosition, type Paging } from "./paging.js";

const nodeId = ({ id, type }: Account) => `${type === "Bot" ? "BOT" : "U"}_${id}`;

export const actor = (account: Account | undefined): object | null =>
  !account || account.isDeleted ? null : { __typename: account.type, ...asUser(account) };

/** Where the schema says User, GitHub shows a bot as one too. */
const asUser = (account: Account) => ({
  id: nodeId(account),
  databaseId: account.id,
  login: account.login.replace("[bot]", ""),
});

function itemNode({ type, at, actor: by, reviewer, label }: TimelineItem) {
  const noTeams = () => new Denial("FORBIDDEN", 403, "Resource not accessible by integration");
  return {
    __typename: type,
    createdAt: () => iso(at),
    actor: () => actor(by),
    label: { name: label },
    requestedReviewer: () => (reviewer === "team" ? noTeams() : actor(reviewer)),
  };
}

function timeline(pull: Pull, { itemTypes, last = 0, ...paging }: Paging & { itemTypes: string[]; last?: number }) {
  if (itemTypes.includes("PULL_REQUEST_COMMIT")) {
    const nodes = pull.commits.slice(-last).map(({ at, by }) => {
      const [author, committer] = [pull.author, by].map((each) => ({ user: each.isDeleted ? null : asUser(each) }));
      return { __typename: "PullRequestCommit", commit: { committedDate: iso(at), author, committer } };
    });
    return { nodes };
  }
  const wanted = itemTypes.map((type) => type.replaceAll("_", ""));
  const items = pull.timeline.filter(({ type }) => wanted.includes(type.toUpperCase()));
  return byPosition(items, paging, itemNode);
}

/** Its node id says where to find it again. */
const postNode = (type: string, place: string, { id, author, text = "", editedAt, editor }: Post) => ({
  __typename: type,
  id: `${type}_${place}_${id}`,
  fullDatabaseId: String(id),
  author: actor(author),
  editor: actor(editor),
  body: text,
  lastEditedAt: iso(editedAt ?? null),
});

const reviewNode = (place: string, review: Review) => ({
  ...postNode("PullRequestReview", place, review),
  state: review.state,
  submittedAt: iso(review.submittedAt),
  comments: { totalCount: review.inlineComments ?? 0 },
});

export const commentNode = (place: string, comment: Comment) => ({
  ...postNode("IssueComment", place, comment),
  createdAt: iso(comment.createdAt),
  viewerDidAuthor: comment.author.login === ACTIONS_BOT,
  isMinimized: comment.hiddenAs !== undefined,
  minimizedReason: comment.hiddenAs ?? null,
});

/** The review or the comment with this node id. */
export function postWithId({ repositories }: World, nodeId: string): object | undefined {
  const [type, repository, number, id] = nodeId.split("_");
  const pull = repositories.find((each) => String(each.id) === repository)?.pulls.get(Number(number));
  const place = `${repository ?? ""}_${number ?? ""}`;
  const isIt = (post: Post) => String(post.id) === id;
  const [review, comment] = [pull?.reviews.find(isIt), pull?.comments.find(isIt)];
  const node = type === "IssueComment" ? comment && commentNode(place, comment) : review && reviewNode(place, review);
  return node && { ...node, pull };
}

function reviewDecision({ reviews }: Pull, { requiredApprovals }: Repository): string | null {
  if (requiredApprovals === 0) return null;
  const verdicts = [
    ...new Map(
      reviews.filter(({ state }) => state !== "COMMENTED").map(({ author, state }) => [author, state]),
    ).values(),
  ];
  if (verdicts.includes("CHANGES_REQUESTED")) return "CHANGES_REQUESTED";
  return verdicts.filter((state) => state === "APPROVED").length < requiredApprovals ? "REVIEW_REQUIRED" : "APPROVED";
}

/** `onReviews` is called when its reviews are read, and may throw. */
export function pullNode(repository: Repository, pull: Pull, onReviews: (pull: Pull) => void): object {
  const place = `${repository.id}_${pull.number}`;
  const gitAuthor = (pull.hasMergeCommit ? pull.mergedBy : undefined) ?? pull.author;
  const commitAuthors = (paging: Paging) =>
    byPosition([gitAuthor, ...pull.coAuthors], paging, (each) => ({ user: each.isDeleted ? null : asUser(each) }));
  return {
    pull,
    number: pull.number,
    title: pull.title,
    isDraft: pull.isDraft,
    createdAt: () => iso(pull.createdAt),
    updatedAt: () => iso(pull.updatedAt),
    closedAt: () => iso(pull.closedAt),
    mergedAt: () => iso(pull.mergedAt),
    baseRefName: pull.base,
    additions: pull.additions,
    deletions: pull.deletions,
    reviewDecision: () => reviewDecision(pull, repository),
    comments: (paging: Paging) => byPosition(pull.comments, paging, (comment) => commentNode(place, comment)),
    author: () => actor(pull.author),
    mergedBy: () => actor(pull.mergedBy),
    mergeCommit:
      pull.mergedAt === null ? null : { authors: commitAuthors, parents: { totalCount: pull.hasMergeCommit ? 2 : 1 } },
    assignees: (paging: Paging) => byPosition(pull.assignees, paging, asUser),
    labels: (paging: Paging) => byPosition(pull.labels, paging, (name) => ({ name })),
    timelineItems: (options: Parameters<typeof timeline>[1]) => timeline(pull, options),
    reviews: (paging: Paging) => {
      onReviews(pull);
      return byPosition(pull.reviews, paging, (review) => reviewNode(place, review));
    },
  };
}
