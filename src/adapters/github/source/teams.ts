// The members of GitHub teams, including the members of child teams.
import { zip } from "es-toolkit";
import type { Unreadable } from "../../../sync/source.js";
import { refusalIn } from "../api/advice.js";
import type { Answer, Client } from "../api/client.js";
import { ask, dataIfVisible, literal, queryFields } from "../api/queries.js";
import { inShrinkingBatches, lighter } from "../api/retry-budget.js";
import { type Connection, nextCursor, PAGE_INFO } from "./nodes.js";

const TEAMS_PER_REQUEST = 20;
const MEMBERS_PER_PAGE = 100;
const PERMISSION =
  'In the action, that is source-token, which needs the organisation permission "Members: read", or the scope read:org.';
const NO_SUCH_TEAM: Unreadable = {
  cause: "missing",
  explanation: `Check the name, and that the token may see the team. ${PERMISSION}`,
};

type Members = Connection<{ databaseId: number }>;
type TeamAnswer = Answer<{ team: { members: Members | null } | null }>;

function teamField(team: string, cursor: string | null, failures = 0): string {
  const [organization = "", slug = ""] = team.split("/");
  const paging = `first: ${lighter(MEMBERS_PER_PAGE, failures)}, after: ${literal(cursor)}`;
  const members = `members(${paging}) { ${PAGE_INFO} nodes { databaseId } }`;
  return `organization(login: ${literal(organization)}) { team(slug: ${literal(slug)}) { ${members} } }`;
}

/** Any error makes the whole list unreadable, because a member who is missing from it could be erased. */
function pageIn(answer: TeamAnswer): Members | Unreadable {
  const members = dataIfVisible(answer)?.team?.members;
  if (members && answer.errors.length === 0) return members;
  return refusalIn(answer.errors, "the token", PERMISSION) ?? NO_SUCH_TEAM;
}

export async function findMembers(
  client: Client,
  teams: readonly string[],
): Promise<Map<string, number[] | Unreadable>> {
  const firstPages = new Map<string, Members | Unreadable>();
  await inShrinkingBatches(client.retries, teams, { limit: TEAMS_PER_REQUEST, weigh: () => 1 }, async (batch) => {
    const answers: TeamAnswer[] = await queryFields(
      client,
      batch.map((team) => teamField(team, null)),
    );
    for (const [team, answer] of zip(batch, answers)) firstPages.set(team, pageIn(answer));
  });
  const members = new Map<string, number[] | Unreadable>();
  for (const [team, page] of firstPages) members.set(team, await withLaterPages(client, team, page));
  return members;
}

async function withLaterPages(
  client: Client,
  team: string,
  page: Members | Unreadable,
): Promise<number[] | Unreadable> {
  if ("cause" in page) return page;
  const ids = page.nodes.flatMap((node) => node?.databaseId ?? []);
  const cursor = nextCursor(page);
  if (!cursor) return ids;
  const next = await ask(client, { field: (failures) => teamField(team, cursor, failures), read: pageIn });
  const rest = await withLaterPages(client, team, next);
  return "cause" in rest ? rest : [...ids, ...rest];
}
