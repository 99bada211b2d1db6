// The report for the action and the command, which also tell the news, point out mistakes and reach people.
import type { Hint } from "../config/hint.js";
import { type Activity, placeOf } from "../credits/activity.js";
import type { Game } from "../credits/game.js";
import { withSuggestions } from "../flow/suggestions.js";
import { allPulls, type Ledger } from "../ledger/ledger.js";
import { keyOf, type Player, type Visible } from "../people/people.js";
import type { Day, DayRange } from "../support/calendar.js";
import { groupBy } from "../support/group-by.js";
import { withLazy } from "../support/lazy.js";
import { startOfDay } from "../support/time-zones.js";
import type { Seconds } from "../support/time.js";
import { auditOf } from "./audit/audit.js";
import type { Finding } from "./audit/finding.js";
import { type Digest, digestOf, weeksWithNews } from "./digests.js";
import type { FilteredGame } from "./filtered-game.js";
import { hintsOf } from "./hints/hints.js";
import { type News, newsOf } from "./news.js";
import { type Outreach, outreachOf } from "./outreach.js";
import { type Occasion, type Report, reportWith } from "./report.js";

/** GitHub gives its time in whole seconds, and not all its servers agree. */
const CLOCK_SLACK = 60;

export interface RunReport extends Report {
  readonly news: readonly News[];
  readonly hints: readonly Hint[];
  readonly audit: readonly Finding[];
  readonly outreach: Outreach;
  /** The same report for the stored files, which the clock alone may change only once a day. */
  readonly forStoring: RunReport;
  readonly digestOf: (days: DayRange) => Digest;
  /** The finished weeks with news, after the week that began on this day. */
  readonly weeksWithNews: (earlier: Day) => DayRange[];
  /** Stores each suggested reviewer in a ledger, so that later runs keep the name. */
  readonly withSuggestions: (ledger: Ledger) => Ledger;
  readonly chatIdsOf: (player: Player) => string[];
  /** On how many pull requests or issues a player did each kind of work, even if a limit cut its points. */
  readonly workBy: (player: Player) => ReadonlyMap<string, number>;
}

interface RunOccasion extends Occasion {
  /** The keys of the outside points to give the news of. */
  readonly rowKeys?: readonly string[];
  /** Hints that were found before the scoring. */
  readonly hints?: readonly Hint[];
  /** The logins of the roster, which those hints have dealt with. */
  readonly rostered?: readonly string[] | undefined;
}

export function reportOn(visible: Visible, now: Seconds, occasion: RunOccasion = {}): RunReport {
  const { trigger, rowKeys = [], hints = [], rostered = [] } = occasion;
  const extend = (report: Report, game: FilteredGame, asOf: (time: Seconds) => RunReport) =>
    withLazy(
      Object.assign(report, {
        outreach: outreachOf(game, () => report.flow),
        digestOf: (days: DayRange) => digestOf(days, game),
        weeksWithNews: (earlier: Day) => weeksWithNews(earlier, game),
        withSuggestions: (ledger: Ledger) => withSuggestions(ledger, game.whole.suggestions()),
        chatIdsOf: (player: Player) => game.people.chatIdsOf(player),
        workBy: (player: Player) => workBy(player, game),
      }),
      {
        news: () => newsOf(trigger, rowKeys, report.month, game),
        hints: () => [...hints, ...hintsOf(game, rostered)],
        audit: () => auditOf(game),
        forStoring: () => asOf(lastChange(game)),
      },
    ) as RunReport;
  return reportWith(extend, visible, now, occasion);
}

function workBy(player: Player, { histories }: FilteredGame): Map<string, number> {
  const { counted = [], uncounted = [] } = histories().get(keyOf(player)) ?? {};
  const done = [...counted, ...uncounted.filter(({ uncountedReason }) => uncountedReason === "over-limit")];
  const subjectsIn = (some: readonly Activity[]) => new Set(some.map((each) => placeOf(each)?.join())).size;
  return new Map([...groupBy(done, ({ kind }) => kind)].map(([kind, some]) => [kind, subjectsIn(some)]));
}

/** The start of today, or the ledger's latest event if that is later. */
function lastChange({ ledger, today, rules, now }: Game): Seconds {
  let latest = startOfDay(today, rules.timezone);
  for (const { updatedAt, reviews, comments, timeline } of allPulls(ledger)) {
    let changedAt = Math.max(updatedAt, timeline.events.at(-1)?.at ?? 0, comments.list.at(-1)?.createdAt ?? 0);
    for (const { submittedAt } of reviews) changedAt = Math.max(changedAt, submittedAt);
    if (changedAt <= now + CLOCK_SLACK) latest = Math.max(latest, changedAt);
  }
  return latest;
}
