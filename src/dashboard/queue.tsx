// The pieces of the queue that several views share.
import { pullKey } from "../ledger/records.js";
import type { Player } from "../people/people.js";
import { duration } from "../render/words/flow.js";
import { NEWCOMERS_MARK, TURN_NAMES, whyBesideNames, whySuggested } from "../render/words/turns.js";
import { forReview, nextUp, type Waiting } from "../report/queue.js";
import { capitalized, number } from "../support/text.js";
import { useHere } from "./here.js";
import { PullLink, Who } from "./links.js";
import { Card, headings, Table, useMore } from "./parts.js";

const ROWS_AT_ONCE = 50;
const MOST_NAMED = 4;

function NextUp({ pull, most }: { pull: Waiting; most: number }) {
  const players = nextUp(pull);
  const more = Math.max(0, players.length - most) + (pull.isForReviewer ? pull.unnamedReviewers : 0);
  const rest = more === 0 ? "" : players.length > 0 ? `+${more} more` : "someone";
  return (
    <span class="owners">
      {players.slice(0, most).map((player) => (
        <Who key={player.login} of={player} query={{}} />
      ))}
      <span class="faint">
        {pull.suggested ? "suggested" : rest || (pull.isForReviewer && players.length > 0 && "asked")}
      </span>
    </span>
  );
}

const Note = ({ children }: { children: string | false | null }) =>
  children ? <small class="faint why">{children}</small> : null;

function Waited({ pull }: { pull: Waiting }) {
  const state = pull.stale ? "stale" : pull.overdue ? "overdue" : "";
  return (
    <span class={`chip waited ${state}`}>
      {duration(pull.waited, useHere().report.rules.flow)} {state && <small>{state}</small>}
    </span>
  );
}

/** The longest waits for a reviewer that are not stale. */
export function ShortQueue({ most }: { most: number }) {
  const pulls = forReview(useHere().report.flow.concerning);
  return (
    <ul class="queue">
      {pulls.slice(0, most).map((pull) => (
        <li key={pullKey(pull)}>
          <Waited pull={pull} />
          <span class="stacked">
            <PullLink pull={pull} title={pull.title} />
            <Note>
              {[capitalized(TURN_NAMES[pull.turn]), whyBesideNames(pull), pull.isNewcomers && NEWCOMERS_MARK]
                .filter(Boolean)
                .join(" · ")}
            </Note>
          </span>
          <NextUp pull={pull} most={1} />
        </li>
      ))}
    </ul>
  );
}

function Author({ pull: { author, owners } }: { pull: Waiting }) {
  const person = owners.find(({ login }) => login === author);
  return person ? <Who of={person} query={{}} /> : <span class="faint">{author}</span>;
}

/** Nothing if there are no pull requests. */
export function QueueCard({
  title,
  pulls,
  step = ROWS_AT_ONCE,
}: {
  title: string;
  pulls: readonly Waiting[];
  step?: number;
}) {
  const { showsPeople } = useHere().report;
  const [shown, more] = useMore(title, pulls, step);
  if (pulls.length === 0) return null;
  return (
    <Card title={title} aside={<span class="chip">{number(pulls.length)}</span>}>
      <div class="stacks">
        <Table
          label={title}
          head={headings(["Pull request", "Waited", "Needs", ...(showsPeople ? ["From", "Author"] : [])])}
        >
          {shown.map((pull) => (
            <tr key={pullKey(pull)}>
              <td class="wraps">
                <PullLink pull={pull} title={pull.title} />
                <Note>{pull.isNewcomers && NEWCOMERS_MARK}</Note>
              </td>
              <td data-label="Waited">
                <Waited pull={pull} />
              </td>
              <td data-label="Needs" class="wraps">
                <div>
                  {capitalized(TURN_NAMES[pull.turn])}
                  <Note>{whyBesideNames(pull)}</Note>
                </div>
              </td>
              {showsPeople && (
                <td data-label="From">
                  <div>
                    <NextUp pull={pull} most={MOST_NAMED} />
                    <Note>{whySuggested(pull)}</Note>
                  </div>
                </td>
              )}
              {showsPeople && (
                <td data-label="Author">
                  <Author pull={pull} />
                </td>
              )}
            </tr>
          ))}
        </Table>
      </div>
      {more}
    </Card>
  );
}

export function DeskCards({ player, step }: { player: Player; step?: number }) {
  const { toReview, own } = useHere().report.flow.deskOf(player);
  return (
    <>
      <QueueCard title={`Waiting for a review by ${player.login}`} pulls={toReview} step={step} />
      <QueueCard title="Their own pull requests" pulls={own} step={step} />
    </>
  );
}
