// A pull request as GraphQL shows it.
import { type Account, Denial, iso, type Pull, type TimelineItem } from "./model.js";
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

function timeline(pull: Pull, { itemTypes, ...paging }: Paging & { itemTypes: string[] }) {
  if (itemTypes.includes("PULL_REQUEST_COMMIT")) {
    return { nodes: [{ __typename: "PullRequestCommit", commit: { committedDate: iso(pull.lastCommitAt) } }] };
  }
  const wanted = itemTypes.map((type) => type.replaceAll("_", ""));
  const items = pull.timeline.filter(({ type }) => wanted.includes(type.toUpperCase()));
  return byPosition(items, paging, itemNode);
}

/** `onReviews` is called when its reviews are read, and may throw. */
export function pullNode(pull: Pull, onReviews: (pull: Pull) => void): object {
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
    author: () => actor(pull.author),
    mergedBy: () => actor(pull.mergedBy),
    mergeCommit:
      pull.mergedAt === null ? null : { authors: commitAuthors, parents: { totalCount: pull.hasMergeCommit ? 2 : 1 } },
    assignees: (paging: Paging) => byPosition(pull.assignees, paging, asUser),
    labels: (paging: Paging) => byPosition(pull.labels, paging, (name) => ({ name })),
    timelineItems: (options: Parameters<typeof timeline>[1]) => timeline(pull, options),
    reviews: (paging: Paging) => {
      onReviews(pull);
      return byPosition(pull.reviews, paging, ({ id, state, submittedAt, author }) => {
        return { fullDatabaseId: String(id), state, submittedAt: iso(submittedAt), author: actor(author) };
      });
    },
  };
}
