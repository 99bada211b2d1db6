import type { Player } from "../people/people.js";
import type { RunReport } from "../report/run-report.js";
import type { Site } from "./site.js";

/** A report, with the addresses that its links need. */
export interface View {
  readonly report: RunReport;
  readonly site: Site;
  /** The address of a player's page, if they have one. */
  readonly pageOf: (player: Player) => string | undefined;
}
