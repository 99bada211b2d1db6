// A dashboard's file travels further than the data branch, so it gets only what its views need.
import { gitHubTeamsIn, loginsIn } from "../../config/rules.js";
import { repositoryOf } from "../../credits/eligibility.js";
import { type Game, gameOf } from "../../credits/game.js";
import { unmasked } from "../../credits/reading.js";
import { timelineReader } from "../../flow/review-timeline.js";
import { accountsIn } from "../../ledger/fields.js";
import { type FinalResult, withCredits } from "../../ledger/finals.js";
import { addFacts, allIssues, EMPTY_LEDGER, findPull, pullsOf } from "../../ledger/ledger.js";
import { hashOf } from "../../ledger/logins.js";
import { isUnread, type PullRecord } from "../../ledger/records.js";
import { withMachinesAsBots } from "../../people/machine-users.js";
import { unmasker } from "../../people/masks.js";
import { currentFinals, type Visible } from "../../people/people.js";
import { shownMembers, withoutUnlisted } from "../../people/privacy-filter.js";
import { anonymous } from "./anonymous.js";

/** Only the repositories that count and their people, and nothing of the opt-out list. */
export function shareable(stored: Visible): Visible {
  // A part of the game may lack the machine users' accounts, so they are turned into bots beforehand.
  const visible = withMachinesAsBots(stored);
  const { state } = visible;
  const game = gameOf(visible, 0);
  const repositories = state.progress.repositories
    .filter(({ counted }) => counted)
    .map((repository) => ({ ...repository, formerNames: [] }));
  const rules = { ...visible.rules, bots: [], flow: { ...visible.rules.flow, away: [] }, void: voidsIn(game) };
  const pulls = repositories.flatMap(({ id }) => pullsOf(state.ledger, id)).map(trimmer(game));
  const issues = allIssues(state.ledger).filter(({ repository }) => repositories.some(({ id }) => id === repository));
  const points = [...withoutUnlisted(state.ledger, state.logins).points.values()];
  const bindings = new Map(
    loginsIn(rules).map((login) => [hashOf(login), state.logins.bindings.get(hashOf(login)) ?? null]),
  );
  const accounts = new Set([
    ...[...pulls, ...issues].flatMap((record) => [...accountsIn(record)]),
    ...points.map(({ account }) => account),
    ...bindings.values(),
  ]);
  const people = [...state.ledger.people.values()].filter(({ id }) => accounts.has(id));
  const teams = gitHubTeamsIn(rules);
  const shared = {
    rules,
    state: {
      ...state,
      // A mask is the hash of an erased login.
      ledger: unmasked(addFacts(EMPTY_LEDGER, { pulls, issues, people, points }), rules),
      finals: currentFinals(state, rules).map((result) => forSharing(result, repositories)),
      logins: { bindings, ignored: [], only: [] },
      teamMembers: new Map([...shownMembers(state)].filter(([team]) => teams.includes(team))),
      progress: { ...state.progress, repositories },
    },
  };
  return rules.teamsOnly ? anonymous(shared) : shared;
}

/** A closed pull request is nobody's turn. So its requests no longer matter, and of its plain comments only the first response does. */
function trimmer(game: Game): (pull: PullRecord) => PullRecord {
  const timelineOf = timelineReader(game);
  return (pull) => {
    if (pull.closedAt === null) return pull;
    const { answeredAt } = timelineOf(findPull(game.ledger, pull.repository, pull.number) ?? pull);
    const list = pull.comments.list.filter(
      ({ createdAt, body }) => createdAt === answeredAt || body.verdict !== null || isUnread(body),
    );
    const events = pull.timeline.events.filter(({ kind }) => kind !== "requested" && kind !== "unrequested");
    return { ...pull, comments: { ...pull.comments, list }, timeline: { ...pull.timeline, events } };
  };
}

function forSharing(result: FinalResult, repositories: readonly { id: number }[]): FinalResult {
  const unmask = unmasker([]);
  return withCredits({ ...result, leftOut: [] }, (credit) => ({
    ...credit,
    pull: repositories.some(({ id }) => id === credit.pull?.[0]) ? credit.pull : null,
    note: credit.note && unmask(credit.note),
    voidReason: credit.voidReason && unmask(credit.voidReason),
  }));
}

/** Those of the repositories that count, each under its present name. */
function voidsIn(game: Game) {
  return game.rules.void.flatMap((entry) => {
    const repository = repositoryOf(entry, game);
    return repository ? { ...entry, repository: repository.name } : [];
  });
}
