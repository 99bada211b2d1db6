// Records and a config straight to a report, with no GitHub and no store.
import { bodyFrom } from "../../src/adapters/github/mapping.js";
import { loadConfig } from "../../src/config/config.js";
import { loginsIn } from "../../src/config/rules.js";
import { settleSeasons } from "../../src/credits/finals/settle.js";
import { addFacts, EMPTY_LEDGER } from "../../src/ledger/ledger.js";
import { hashOf } from "../../src/ledger/logins.js";
import { PLAIN_BODY, SOMEONE } from "../../src/ledger/records.js";
import { newState } from "../../src/ledger/state.js";
import { reportOn } from "../../src/report/run-report.js";

export const REPOSITORY = { id: 1, name: "acme/app", formerNames: [], lost: false, isArchived: false };

/** From a UTC time such as "2026-10-14" or "2026-10-14 23:59:59". */
export const seconds = (time) => Date.parse(`${time.includes(" ") ? time : `${time} 12:00:00`}Z`) / 1000;

/**
 * Each review is [login, verdict, time, inline comments], each comment [login, text, time, time of an edit], each commit
 * [time, login], and each event [kind, time, login, label]. A null login is a deleted account or someone erased, or as
 * the author, of a commit or in a request a bot. The login "team" is a team. A pull request with assignees is Copilot's.
 */
export function pull(author, details = {}) {
  return { author, opened: "2026-10-01", base: "main", labels: [], assignees: [], reviews: [], events: [], ...details };
}

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

function recordOf(
  {
    author,
    opened,
    merged,
    closed = merged,
    committed,
    commits = committed ? [[committed, author]] : [],
    comments = [],
    size,
    needsApproval,
    reviews,
    events,
    assignees,
    coAuthors = [],
    merger = null,
    ...rest
  },
  number,
  idOf,
) {
  const orNull = (time) => (time ? seconds(time) : null);
  return {
    repository: REPOSITORY.id,
    number,
    author: idOf(author),
    bot: assignees.length > 0 ? "Copilot" : null,
    assignees: assignees.map(idOf),
    title: null,
    isDraft: false,
    createdAt: seconds(opened),
    updatedAt: seconds(closed ?? opened),
    commits: commits.map(([time, login = author]) => ({ date: seconds(time), at: seconds(time), author: idOf(login) })),
    size: size ? { value: size, at: 0 } : null,
    needsApproval: needsApproval ? { value: true, at: 0 } : null,
    comments: {
      readTo: seconds("2030-01-01"),
      list: comments.map(([login, text, time = opened, edited], position) => {
        const body = bodyFrom({ text, editedAt: edited ? new Date(seconds(edited) * 1000).toISOString() : null });
        return { id: number * 100 - 50 + position, author: idOf(login) ?? SOMEONE, createdAt: seconds(time), body };
      }),
    },
    closedAt: orNull(closed),
    mergedAt: orNull(merged),
    mergedBy: idOf(merger),
    coAuthors: coAuthors.map(idOf),
    reviews: reviews.map(([login, verdict = "commented", time = opened, inlineComments = 0], position) => {
      const id = (number - 1) * 100 + position;
      return {
        id,
        author: idOf(login) ?? SOMEONE,
        verdict,
        submittedAt: seconds(time),
        inlineComments,
        body: PLAIN_BODY,
      };
    }),
    timeline: {
      readTo: seconds("2030-01-01"),
      events: events.map(([kind, time, login = null, label = null]) => ({
        kind,
        at: seconds(time),
        person: login === "team" ? SOMEONE : idOf(login),
        label,
      })),
    },
    doubtedCoAuthor: null,
    suggestion: null,
    lacks: [],
    isGone: false,
    source: "api",
    ...rest,
  };
}

export async function rulesOf(config) {
  const bytes = Buffer.from(config);
  return (await loadConfig({ path: "podium.yml", size: bytes.length, read: async () => bytes })).rules;
}

const NOW = "2026-10-14";

export async function visibleOf(pulls, { config = "", now = NOW, repositories = [REPOSITORY] } = {}) {
  const ids = new Map();
  const idOf = (login) => (login === null ? null : (ids.get(login) ?? ids.set(login, ids.size + 1).get(login)));
  const records = pulls.map((each, index) => recordOf(each, index + 1, idOf));
  const people = [...ids].map(([login, id]) => ({ id, login, seenAt: 0, source: "api" }));
  const rules = await rulesOf(config);
  const empty = newState({ ...REPOSITORY, server: "" }, 0);
  const read = { counted: true, caughtUpAt: seconds(now), scans: [], unread: [], failed: [] };
  const bindings = new Map(loginsIn(rules).map((login) => [hashOf(login), ids.get(login) ?? null]));
  const state = {
    ...empty,
    ledger: addFacts(EMPTY_LEDGER, { pulls: records, people }),
    progress: { ...empty.progress, repositories: repositories.map((each) => ({ ...read, ...each })) },
    logins: { ...empty.logins, bindings },
  };
  return settleSeasons({ state, rules }, seconds(now));
}

export const reportOf = async (pulls, options?) =>
  reportOn(await visibleOf(pulls, options), seconds(options?.now ?? NOW));

export const flowOf = async (pulls, options?) => (await reportOf(pulls, options)).flow;

export const SITE = {
  server: "https://github.example",
  repository: REPOSITORY.name,
  branch: "podium-data",
  directory: "",
};

export const viewOf = async (pulls, options?) => ({
  report: await reportOf(pulls, options),
  site: SITE,
  pageOf: () => undefined,
});

/** The statement on a player's page, if they have one. */
export function pageOf({ statements }, login) {
  const owner = statements.pageOwners.find((each) => each.login === login);
  return owner && statements.forPage(owner);
}

/** The whole statement, as `podium explain` prints it. */
export async function statementOf(login, pulls, options?) {
  const report = await reportOf(pulls, options);
  return report.statements.inFull(report.playerNamed(login));
}

export const ranking = (rows) => rows.map(({ rank, login, team, total }) => `${rank} ${login ?? team} ${total}`);
