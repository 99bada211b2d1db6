// The members of GitHub teams, with those of their child teams.
import type { Unreadable } from "../../../sync/source.js";
import { policyAdvice } from "./advice.js";
import type { Answer, Client } from "../api/client.js";
import { type Connection, nextCursor, PAGE_INFO } from "./nodes.js";
import { ask, literal, queryFields } from "../api/queries.js";
import { couldNotAnswer, describeErrors, isForbidden, isNotFound } from "../api/replies.js";
import { inShrinkingBatches, lighter } from "../api/retry-budget.js";

const TEAMS_PER_REQUEST = 20;
const MEMBERS_PER_PAGE = 100;
const PERMISSION =
  'In the action, that is source-token, which needs the organisation permission "Members: read", or the scope read:org.';

type Members = Connection<{ databaseId: number }>;
type TeamAnswer = Answer<{ team: { members: Members | null } | null }>;

function teamField(team: string, cursor: string | null, failures = 0): string {
  const [organization = "", slug = ""] = team.split("/");
  const paging = `first: ${lighter(MEMBERS_PER_PAGE, failures)}, after: ${literal(cursor)}`;
  const members = `members(${paging}) { ${PAGE_INFO} nodes { databaseId } }`;
  return `organization(login: ${literal(organization)}) { team(slug: ${literal(slug)}) { ${members} } }`;
}

/** A list with a gap is refused whole, since whoever is missing from it could be erased. */
function pageIn({ data, errors }: TeamAnswer): Members | Unreadable {
  if (errors.some((error) => !isNotFound(error) && !isForbidden(error))) throw couldNotAnswer(errors);
  if (errors.length === 0 && data?.team?.members) return data.team.members;
  const refusals = errors.filter(isForbidden);
  if (refusals.length === 0)
    return { cause: "missing", explanation: `Check the name, and that the token may see the team. ${PERMISSION}` };
  const reason = describeErrors(refusals);
  return {
    cause: "refused",
    explanation: `GitHub refused the token (${reason}). ${policyAdvice(reason) ?? PERMISSION}`,
  };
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
    answers.forEach((answer, index) => firstPages.set(batch[index] ?? "", pageIn(answer)));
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
