// Records and a config straight to standings, with no GitHub and no store.
import { loadConfig } from "../../src/config/config.js";
import { addFacts, EMPTY_LEDGER } from "../../src/model/ledger.js";
import { evaluate } from "../../src/scoring/evaluate.js";
import { filtersOf } from "../../src/scoring/filters.js";
import { wholeStatement } from "../../src/scoring/statements.js";

export const REPOSITORY = { id: 1, name: "acme/app", formerNames: [] };

/** From a UTC time such as "2026-10-14" or "2026-10-14 23:59:59". */
export const seconds = (time) => Date.parse(`${time.includes(" ") ? time : `${time} 12:00:00`}Z`) / 1000;

/** Each review is [login, verdict, time]. A null login is a bot, a deleted account or someone erased. */
export function pull(author, details = {}) {
  return { author, opened: "2026-10-01", base: "main", labels: [], assignees: [], reviews: [], ...details };
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export async function gameOf(pulls, { config = "", now = "2026-10-14", ...more } = {}) {
  const ids = new Map();
  const idOf = (login) => (login === null ? null : (ids.get(login) ?? ids.set(login, ids.size + 1).get(login)));
  const records = pulls.map(({ author, opened, merged, closed = merged, reviews, assignees, ...rest }, index) => ({
    repository: REPOSITORY.id,
    number: index + 1,
    author: idOf(author),
    createdAt: seconds(opened),
    updatedAt: seconds(closed ?? opened),
    closedAt: closed ? seconds(closed) : null,
    mergedAt: merged ? seconds(merged) : null,
    agentAssignees: assignees.map(idOf),
    reviews: reviews.map(([login, verdict = "commented", time = opened], position) => {
      return { id: index * 100 + position, author: idOf(login), verdict, submittedAt: seconds(time) };
    }),
    source: "api",
    ...rest,
  }));
  const people = [...ids].map(([login, id]) => ({ id, login, seenAt: 0, source: "api" }));
  const bytes = Buffer.from(config);
  const { rules } = await loadConfig({ path: "podium.yml", size: bytes.length, read: async () => bytes });
  return {
    ledger: addFacts(EMPTY_LEDGER, { pulls: records, people }),
    rules,
    now: seconds(now),
    repositories: [REPOSITORY],
    hostId: REPOSITORY.id,
    accountOf: (login) => ids.get(login) ?? null,
    filters: filtersOf(rules, records),
    complete: true,
    ...more,
  };
}

export const standingsOf = async (pulls, options?) => evaluate(await gameOf(pulls, options));

/** The statement on a player's page, if they have one. */
export const pageOf = ({ statements }, login) => statements.find((each) => each.login === login);

/** The whole statement, as `podium explain` prints it. */
export const statementOf = async (login, pulls, options?) => wholeStatement(await gameOf(pulls, options), login);

export const ranking = (rows) => rows.map(({ rank, login, team, total }) => `${rank} ${login ?? team} ${total}`);
