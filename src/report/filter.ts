// The part of a game that a report shows: one period, one repository, one team, or any of these together.
import type { Rules } from "../config/rules.js";
import { answersTo, type Game } from "../credits/game.js";
import { PodiumError } from "../support/errors.js";
import { choices, type Period, type PeriodContext, periodNamed } from "./period.js";

export interface Filter {
  readonly period?: Period | undefined;
  readonly repository?: { readonly id: number; readonly name: string } | undefined;
  /** As the config spells it. */
  readonly team?: string | undefined;
}

export const isEverywhere = ({ repository, team }: Filter): boolean => !repository && team === undefined;

/** A filter as a person typed it. */
export type TypedFilter = { readonly [Key in keyof Filter]?: string | undefined };

/** Throws a PodiumError for a part that names nothing. */
export function parseFilter({ period, repository, team }: TypedFilter, game: Game, context: PeriodContext): Filter {
  return {
    ...(period !== undefined && { period: periodNamed(period, context) }),
    ...(repository !== undefined && { repository: repositoryNamed(repository, game) }),
    ...(team !== undefined && { team: teamNamed(team, game.rules) }),
  };
}

function repositoryNamed(typed: string, { repositories }: Game): Filter["repository"] {
  const found =
    repositories.find(({ name }) => name.toLowerCase() === typed.toLowerCase()) ??
    repositories.find((each) => answersTo(each, typed));
  if (found) return { id: found.id, name: found.name };
  const advice =
    repositories.length > 0 ? `Choose from ${choices(repositories.map(({ name }) => name).sort())}.` : "It has none.";
  throw new PodiumError(`This board has no repository ${JSON.stringify(typed)}. ${advice}`);
}

function teamNamed(typed: string, { teams }: Rules): string {
  const found = teams.find(({ name }) => name.toLowerCase() === typed.trim().toLowerCase());
  if (found) return found.name;
  const advice =
    teams.length > 0
      ? `Choose from ${choices(teams.map(({ name }) => name))}.`
      : 'List it under "teams" in the config.';
  throw new PodiumError(`There is no team ${JSON.stringify(typed)}. ${advice}`);
}
