// Reading a repository's issues.
import { uniq, zip } from "es-toolkit";
import { joinFacts } from "../../../ledger/records.js";
import type { Scan } from "../../../ledger/state.js";
import type { Seconds } from "../../../support/time.js";
import { NOT_FOUND, type Page, type RepositoryInfo, type Unreadable } from "../../../sync/source.js";
import { refusalIn } from "../api/advice.js";
import { type Answer, Client } from "../api/client.js";
import { ask, dataIfVisible, literal, queryFields, repositoryField } from "../api/queries.js";
import { couldNotAnswer, errorsInside } from "../api/replies.js";
import { lighter } from "../api/retry-budget.js";
import { issueFactsFrom, type IssueView } from "../issue-mapping.js";
import { toSeconds } from "../mapping.js";
import { isAboutOnePull, LATEST, pageFrom } from "./lists.js";
import { type Connection, nextCursor, PAGE_INFO } from "./nodes.js";
import { ACTOR, type ActorNode, type CommentNode } from "./pull-node.js";
import { accountFrom } from "./pull-view.js";

/** The largest page that costs 2 points. */
const PAGE_SIZE = 80;
const COMMENTS_AT_ONCE = 20;
/** The first to answer may turn out to be a machine user, or the author under another login. */
const ENOUGH_ANSWERERS = 2;
const PERMISSION = 'Give the job, or source-token, "issues: read".';

type AnswerNode = Pick<CommentNode, "fullDatabaseId" | "createdAt" | "isMinimized" | "author">;

interface IssueNode {
  readonly number: number;
  readonly createdAt: string;
  readonly updatedAt: string;
  readonly closedAt: string | null;
  readonly stateReason: string | null;
  readonly author: ActorNode | null;
  readonly labels: Connection<{ name: string }>;
  readonly comments: Connection<AnswerNode>;
  readonly timelineItems: Connection<{ actor: ActorNode | null }>;
}

type IssueList = Connection<IssueNode> & { readonly totalCount: number };

const commentList = (size: number, cursor: string | null) =>
  `comments(first: ${size}, after: ${literal(cursor)}) { ${PAGE_INFO} nodes { fullDatabaseId createdAt isMinimized author ${ACTOR} } }`;

const ISSUE_FIELDS = [
  `number createdAt updatedAt closedAt stateReason author ${ACTOR}`,
  "labels(first: 100) { nodes { name } }",
  commentList(COMMENTS_AT_ONCE, null),
  `timelineItems(last: 1, itemTypes: [CLOSED_EVENT]) { nodes { ... on ClosedEvent { actor ${ACTOR} } } }`,
].join(" ");

function issueList({ order, cursor }: Pick<Scan, "order" | "cursor">, size: number, selection: string): string {
  const orderBy = `{ field: ${order.toUpperCase()}_AT, direction: DESC }`;
  return `issues(first: ${size}, after: ${literal(cursor)}, orderBy: ${orderBy}) { ${selection} }`;
}

export function latestIssueTimes(
  client: Client,
  repositories: readonly RepositoryInfo[],
): Promise<[RepositoryInfo, Seconds | Unreadable][]> {
  const fields = repositories.map(({ name }) => repositoryField(name, issueList(LATEST, 1, "nodes { updatedAt }")));
  return client.retries.retry(async () => {
    const answers = await queryFields<{ issues: IssueList | null }>(client, fields);
    return zip(repositories, answers).map(([repository, answer]): [RepositoryInfo, Seconds | Unreadable] => {
      const list = dataIfVisible(answer)?.issues;
      if (!list || answer.errors.length > 0)
        return [repository, refusalIn(answer.errors, client.tokenName, PERMISSION) ?? NOT_FOUND];
      return [repository, list.nodes[0] ? toSeconds(list.nodes[0].updatedAt) : 0];
    });
  });
}

/** An issue that came with an error leaves a gap in the page, which a later run reads again. */
export async function issuePage(client: Client, repository: RepositoryInfo, scan: Scan): Promise<Page> {
  const selection = `totalCount ${PAGE_INFO} nodes { ${ISSUE_FIELDS} }`;
  const answer = await ask(client, {
    field: (failures) => repositoryField(repository.name, issueList(scan, lighter(PAGE_SIZE, failures), selection)),
    read({ data, errors, at }: Answer<{ issues: IssueList | null }>) {
      if (scan.cursor !== null && errors.some(({ type }) => type === "INVALID_CURSOR_ARGUMENTS")) return undefined;
      if (!data?.issues || !errors.every(isAboutOnePull)) throw couldNotAnswer(errors);
      const nodes = data.issues.nodes.map((node, index) =>
        errorsInside(errors, "issues", "nodes", index).length > 0 ? null : node,
      );
      return { list: { ...data.issues, nodes }, at };
    },
  });
  if (!answer) return issuePage(client, repository, { ...scan, cursor: null });
  client.retries.refill();
  const facts = [];
  for (const node of answer.list.nodes.filter((each) => each !== null))
    facts.push(
      issueFactsFrom(viewOf(repository.id, node, await answersTo(node, repository, client)), "api", answer.at),
    );
  return pageFrom(answer.list, scan, joinFacts(facts));
}

async function answersTo(issue: IssueNode, repository: RepositoryInfo, client: Client): Promise<AnswerNode[]> {
  const isAnswer = (node: AnswerNode | null): node is AnswerNode =>
    node !== null &&
    !node.isMinimized &&
    node.author?.__typename !== "Bot" &&
    node.author?.login !== issue.author?.login;
  const answers = issue.comments.nodes.filter(isAnswer);
  let cursor = nextCursor(issue.comments);
  while (cursor !== null && uniq(answers.map(({ author }) => author?.login)).length < ENOUGH_ANSWERERS) {
    const field = repositoryField(repository.name, `issue(number: ${issue.number}) { ${commentList(100, cursor)} }`);
    const more = await ask(client, {
      field: () => field,
      read: (answer: Answer<{ issue: Pick<IssueNode, "comments"> | null }>) => dataIfVisible(answer)?.issue?.comments,
    });
    answers.push(...(more?.nodes.filter(isAnswer) ?? []));
    cursor = more ? nextCursor(more) : null;
  }
  return answers;
}

const viewOf = (repository: number, node: IssueNode, answers: readonly AnswerNode[]): IssueView => ({
  ...node,
  repository,
  author: accountFrom(node.author),
  closer: accountFrom(node.timelineItems.nodes.at(-1)?.actor),
  labels: node.labels.nodes.flatMap((label) => label?.name ?? []),
  comments: answers.map(({ fullDatabaseId, author, createdAt }) => ({
    id: Number(fullDatabaseId),
    author: accountFrom(author),
    createdAt,
  })),
});
