// A part of a game: one period, one repository, one team, or any of these together.
import type { DayRange } from "../support/calendar.js";
import type { Season } from "../config/rules.js";

export interface NamedPeriod extends DayRange {
  /** As it was typed. */
  readonly id: string;
  /** Set for a season, which has rules of its own for what belongs to it. */
  readonly season?: Season | undefined;
}

export interface Slice {
  readonly period?: NamedPeriod | undefined;
  readonly repository?: { readonly id: number; readonly name: string } | undefined;
  /** As the config spells it. */
  readonly team?: string | undefined;
}

export const isWhole = ({ period, repository, team }: Slice): boolean => !period && !repository && team === undefined;
