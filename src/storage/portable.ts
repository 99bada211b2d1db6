// A game as one JSON value, for the dashboard's file. It is read only by the Podium that wrote it.
import { keysOf } from "../config/schema/convert.js";
import type { Repository } from "../credits/game.js";
import type { Rulings } from "../credits/rulings.js";
import { addFacts, allIssues, EMPTY_LEDGER, pullsOf } from "../ledger/ledger.js";
import type { LoginHash } from "../ledger/logins.js";
import { isComplete, newRepository, newState, type State } from "../ledger/state.js";
import type { Visible } from "../people/people.js";
import type { TypedFilter } from "../report/filter.js";
import type { Seconds } from "../support/time.js";
import { rulesIn } from "./rules.js";
import { type FinalRow, finalsFrom, finalToRows } from "./v3/finals.js";
import { ISSUE_READER, issueToRow } from "./v3/issues.js";
import { ROW_READERS, ROW_WRITERS } from "./v3/rows.js";

/** Rows are those of the stored shards. */
export interface Portable {
  readonly host: State["host"];
  readonly installedAt: Seconds;
  readonly complete: boolean;
  readonly rules: unknown;
  readonly bindings: readonly (readonly [LoginHash, number | null])[];
  readonly teams: readonly (readonly [team: string, members: readonly number[]])[];
  readonly people: readonly unknown[];
  readonly points: readonly unknown[];
  readonly finals: readonly (readonly unknown[])[];
  readonly repositories: readonly (Repository & {
    readonly pulls: readonly unknown[];
    readonly issues: readonly unknown[];
  })[];
}

export function toPortable({ state, rules }: Visible): Portable {
  const { host, installedAt, ledger, logins, teamMembers, progress } = state;
  return {
    host,
    installedAt,
    complete: isComplete(progress),
    rules: keysOf(rules),
    bindings: [...logins.bindings],
    teams: [...teamMembers],
    people: [...ledger.people.values()].map(ROW_WRITERS.people),
    points: [...ledger.points.values()].map(ROW_WRITERS.points),
    finals: state.finals.map(finalToRows),
    repositories: progress.repositories.map(({ id, name, formerNames, lost, isArchived }) => {
      const issues = allIssues(ledger)
        .filter(({ repository }) => repository === id)
        .map(issueToRow);
      return { id, name, formerNames, lost, isArchived, pulls: pullsOf(ledger, id).map(ROW_WRITERS.pulls), issues };
    }),
  };
}

export function fromPortable(game: Portable): Visible {
  const { repositories, people, points, finals } = game;
  const empty = newState(game.host, game.installedAt);
  const ledger = addFacts(EMPTY_LEDGER, {
    pulls: repositories.flatMap(({ id, pulls }) => pulls.map((row) => ROW_READERS.pulls.fromRow(row, id))),
    issues: repositories.flatMap(({ id, issues }) => issues.map((row) => ISSUE_READER.fromRow(row as never, id))),
    people: people.map((row) => ROW_READERS.people.fromRow(row, 0)),
    points: points.map((row) => ROW_READERS.points.fromRow(row, 0)),
  });
  const states = repositories.map(({ id, name, formerNames, lost, isArchived }) => ({
    ...newRepository({ id, name }),
    formerNames,
    lost,
    isArchived,
  }));
  return {
    rules: rulesIn(game.rules),
    state: {
      ...empty,
      ledger,
      finals: finalsFrom(finals.flatMap((rows, index) => rows.map((row) => [index, row as FinalRow] as const))),
      teamMembers: new Map(game.teams),
      logins: { ...empty.logins, bindings: new Map(game.bindings) },
      progress: { ...empty.progress, repositories: states, owesRescan: !game.complete },
    },
  };
}

/** What a dashboard's page holds. Without `written`, it reads the ledger beside it. */
export interface PageData {
  /** Where the data lives on GitHub, for the address of a badge. */
  readonly place: { readonly branch: string; readonly directory: string };
  readonly written?: {
    readonly at: Seconds;
    /** Set if the file holds only one team's or one repository's part of the game. */
    readonly part?: { readonly filter: Omit<TypedFilter, "period">; readonly rulings: Rulings };
    readonly game: Portable;
  };
}
