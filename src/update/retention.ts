// What is stored of a repository depends on whether it is still on the board, and on who can read the board.
import { paysForIssues, type Rules } from "../config/rules.js";
import { answersTo } from "../credits/game.js";
import { canHaveTitle } from "../ledger/details.js";
import { allIssues, allPulls, replacePulls, withIssues, withoutStrangers } from "../ledger/ledger.js";
import type { PullRecord } from "../ledger/records.js";
import type { State } from "../ledger/state.js";
import { planAllIssues, withoutIssueScans } from "../sync/plan.js";

export const retained = (state: State, rules: Rules, isPublic: boolean): State =>
  withoutTitles(
    withoutSpentTurns(withoutBusyStrangers(withIssuesIfPaid(withoutLeftRepositories(state), rules))),
    rules,
    isPublic,
  );

const withoutBusyStrangers = (state: State): State => ({
  ...state,
  busy: state.busy.filter((id) => state.ledger.people.has(id)),
});

/** A repository that the config no longer covers is forgotten, and read afresh if it comes back. */
function withoutLeftRepositories(state: State): State {
  const { ledger, progress } = state;
  const repositories = progress.repositories.filter(({ counted }) => counted);
  if (repositories.length === progress.repositories.length) return state;
  const pulls = new Map([...ledger.pulls].filter(([repository]) => repositories.some(({ id }) => id === repository)));
  const issues = allIssues(ledger).filter(({ repository }) => repositories.some(({ id }) => id === repository));
  return {
    ...state,
    ledger: withoutStrangers(withIssues({ ...ledger, pulls }, issues)),
    progress: { ...progress, repositories },
  };
}

/** Issues are forgotten once no score pays for them. While one does, a repository whose issues are unread is incomplete. */
function withIssuesIfPaid(state: State, rules: Rules): State {
  const isPaid = paysForIssues(rules);
  const repositories = state.progress.repositories.map(isPaid ? planAllIssues : withoutIssueScans);
  const ledger =
    isPaid || state.ledger.issues.size === 0 ? state.ledger : withoutStrangers(withIssues(state.ledger, []));
  return { ...state, ledger, progress: { ...state.progress, repositories } };
}

/** Commits, branch rules and suggestions matter only to the queue. */
function withoutSpentTurns(state: State): State {
  const closed = allPulls(state.ledger)
    .filter(
      ({ closedAt, commits, needsApproval, suggestion }) =>
        closedAt !== null && (commits.length > 0 || needsApproval || suggestion),
    )
    .map((pull) => ({ ...pull, commits: [], needsApproval: null, suggestion: null }));
  return { ...state, ledger: replacePulls(state.ledger, closed) };
}

/** Every answer has titles. They are kept only if the config asks for it, and only for the queue. */
function withoutTitles(state: State, { flow, pages }: Rules, isPublic: boolean): State {
  // A repository that can no longer be read may have become private.
  const withheld = new Set(
    state.progress.repositories.filter(({ lost }) => lost && (isPublic || pages)).map(({ id }) => id),
  );
  const keepsTitle = (pull: PullRecord) => flow.titles && canHaveTitle(pull) && !withheld.has(pull.repository);
  const untitled = allPulls(state.ledger)
    .filter((pull) => pull.title !== null && !keepsTitle(pull))
    .map((pull) => ({ ...pull, title: null }));
  return { ...state, ledger: replacePulls(state.ledger, untitled) };
}

/** The config may still name a repository that has left the board, and the stored rules must not. */
export function withoutStrayVoids(rules: Rules, { progress }: State): Rules {
  const isOnBoard = (name: string) => progress.repositories.some((repository) => answersTo(repository, name));
  return { ...rules, void: rules.void.filter(({ repository }) => repository === null || isOnBoard(repository)) };
}
