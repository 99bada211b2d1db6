// Where the report comes from: the data in the page itself, or the ledger beside it.
import type { Visible } from "../people/people.js";
import type { Site } from "../render/site.js";
import type { TypedFilter } from "../report/filter.js";
import { type Report, reportWith } from "../report/report.js";
import { readState } from "../storage/format.js";
import { fromPortable, type PageData } from "../storage/portable.js";
import { readRules } from "../storage/rules.js";
import type { Day } from "../support/calendar.js";
import { dayReader } from "../support/time-zones.js";
import { fetchLedger, type OnProgress } from "./fetch-ledger.js";

export interface Source {
  readonly report: Report;
  readonly site: Site;
  readonly installedOn: Day;
  /** Set if the file holds only one team or repository, which the reader then cannot change. */
  readonly fixedFilter: Omit<TypedFilter, "period"> | undefined;
}

export async function sourceOf({ place, written }: PageData, onProgress: OnProgress): Promise<Source> {
  const visible = written ? fromPortable(written.game) : await ledgerBeside(onProgress);
  const { host, installedAt } = visible.state;
  const now = written?.at ?? Math.floor(Date.now() / 1000);
  return {
    report: reportWith((report) => report, visible, now, {
      rulings: written?.part?.rulings,
      isSnapshot: written !== undefined,
    }),
    site: { server: host.server, repository: host.name, ...place },
    installedOn: dayReader(visible.rules.timezone)(installedAt),
    fixedFilter: written?.part?.filter,
  };
}

async function ledgerBeside(onProgress: OnProgress): Promise<Visible> {
  const files = await fetchLedger(onProgress);
  const stored = readState(files);
  if (!stored) throw new Error("There is no Podium data beside this page.");
  return { state: stored.state, rules: readRules(files) };
}
