// The pieces of the queue that several views share.
import { pullKey } from "../ledger/records.js";
import { duration } from "../render/words/flow.js";
import { TURN_NAMES, whyTurn } from "../render/words/turns.js";
import { nextUp, type Waiting } from "../report/queue.js";
import { capitalized } from "../support/text.js";
import { useHere } from "./here.js";
import { PullLink, Who } from "./links.js";

export function Owners({ pull, most }: { pull: Waiting; most: number }) {
  const owners = nextUp(pull);
  const unnamed = pull.isForReviewer ? pull.unnamedReviewers : 0;
  const more = Math.max(0, owners.length - most) + unnamed;
  const rest = more === 0 ? "" : owners.length > 0 ? `+${more}` : "someone";
  return (
    <span class="owners">
      {owners.slice(0, most).map((player) => (
        <Who key={player.login} of={player} />
      ))}
      <span class="faint">{pull.suggested ? "suggested" : rest}</span>
    </span>
  );
}

export const Why = ({ pull }: { pull: Waiting }) => <small class="faint why">{capitalized(whyTurn(pull))}</small>;

export function Waited({ pull }: { pull: Waiting }) {
  const state = pull.stale ? "stale" : pull.overdue ? "overdue" : "";
  return (
    <span class={`chip ${state}`}>
      {duration(pull.waited, useHere().report.rules.flow)}
      {state && <span class="unseen">, {state}</span>}
    </span>
  );
}

/** The longest waits for a reviewer that are not stale. */
export function ShortQueue({ most }: { most: number }) {
  const pulls = useHere().report.flow.forReview;
  return (
    <ul class="queue">
      {pulls.slice(0, most).map((pull) => (
        <li key={pullKey(pull)}>
          <Waited pull={pull} />
          <span class="stacked">
            <PullLink pull={pull} title={pull.title ?? TURN_NAMES[pull.turn]} />
            <Why pull={pull} />
          </span>
          <Owners pull={pull} most={1} />
        </li>
      ))}
    </ul>
  );
}
