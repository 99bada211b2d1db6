// All that a run shows. Like the standings, it is a pure function of the ledger, the rules and the time.
import { allPulls } from "../ledger/ledger.js";
import type { Seconds } from "../support/time.js";
import { startOfDay } from "../support/time-zones.js";
import { contextOf, type ScoringContext } from "./context.js";
import { Digester } from "./digests.js";
import { type Extras, standingsOf } from "./evaluate.js";
import type { Game } from "../credits/game.js";
import { phaseOf } from "../credits/seasons.js";
import type { Standings } from "./standings.js";
import type { Flow } from "../flow/flow.js";
import { flowMeter } from "../flow/measure.js";

/** GitHub gives its time in whole seconds, and not all its servers agree. */
const CLOCK_SLACK = 60;

export interface Results {
  readonly standings: Standings;
  /** As of now. */
  readonly flow: Flow;
  /** For the stored files, which the clock alone may change only once a day. */
  readonly storedFlow: Flow;
  /** The same holds for the phase of a season that starts or ends at a time of day. */
  readonly storedStandings: Standings;
  readonly digester: Digester;
}

export function resultsOf(game: Game, extras: Extras = {}): Results {
  const context = contextOf(game);
  const flowAt = flowMeter(context, extras.trigger);
  const standings = standingsOf(context, extras);
  const moment = storedMoment(context);
  const seasons = standings.seasons.map((board) => ({ ...board, phase: phaseOf(board.season, game, moment) }));
  return {
    standings,
    flow: flowAt(game.now),
    storedFlow: flowAt(moment),
    storedStandings: { ...standings, seasons },
    digester: new Digester(context),
  };
}

export const flowOf = (game: Game): Flow => flowMeter(contextOf(game), undefined)(game.now);

/** The start of today, or the ledger's latest event if that is later. */
function storedMoment({ ledger, today, rules, now }: ScoringContext): Seconds {
  const times = allPulls(ledger).map(({ updatedAt, reviews, timeline }) =>
    reviews.reduce(
      (latest, { submittedAt }) => Math.max(latest, submittedAt),
      Math.max(updatedAt, timeline.events.at(-1)?.at ?? 0),
    ),
  );
  return times.reduce(
    (latest, at) => (at > latest && at <= now + CLOCK_SLACK ? at : latest),
    startOfDay(today, rules.timezone),
  );
}
