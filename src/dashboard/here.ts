import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Lens, Model } from "./model.js";
import type { Route } from "./route.js";

/** What every part of a view is drawn from. */
export interface Here {
  readonly model: Model;
  readonly route: Route;
  readonly lens: Lens;
}

export const HereContext = createContext<Here | undefined>(undefined);

export function useHere(): Here {
  const here = useContext(HereContext);
  if (!here) throw new Error("A part of a view is drawn outside any view.");
  return here;
}
