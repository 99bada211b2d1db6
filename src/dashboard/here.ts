import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Report } from "../report/report.js";
import type { Route } from "./route.js";
import type { Source } from "./source.js";

/** What every part of a view is drawn from. */
export interface Here extends Omit<Source, "report"> {
  /** The address that is drawn. */
  readonly hash: string;
  readonly route: Route;
  /** The report under the filters in the address. */
  readonly report: Report;
  /** The same repository and team, over all time. */
  readonly allTime: Report;
  /** With no filter at all. */
  readonly whole: Report;
}

export const HereContext = createContext<Here | undefined>(undefined);

export function useHere(): Here {
  const here = useContext(HereContext);
  if (!here) throw new Error("A part of a view is drawn outside any view.");
  return here;
}
