import { pullKey } from "../../ledger/records.js";
import { queueHeadline, targetName, unreadNote } from "../../render/words/flow.js";
import { TURN_NAMES } from "../../render/words/turns.js";
import { nextUp, type Waiting } from "../../report/queue.js";
import { dayName } from "../../support/date-names.js";
import { capitalized, counted, number } from "../../support/text.js";
import { Filters, Search, searchFor } from "../filters.js";
import { useHere } from "../here.js";
import { PullLink, Who } from "../links.js";
import { Card, Empty, Heading, headings, Table, useMore } from "../parts.js";
import { Owners, Waited, Why } from "../queue.js";

const ROWS_AT_ONCE = 150;
const MOST_OWNERS = 4;

export function WaitingView() {
  const { report, route } = useHere();
  const { flow, rules, showsPeople } = report;
  const { q = "" } = route.query;
  const isWanted = searchFor(q);
  const pulls = flow.waiting
    .filter((pull) => q === "" || nextUp(pull).some(({ login }) => isWanted(login)))
    .sort((a, b) => b.waited - a.waited);
  const fresh = pulls.filter(({ stale }) => !stale);
  const groups = {
    "For a reviewer": fresh.filter(({ isForReviewer }) => isForReviewer),
    "For a merge, or the author": fresh.filter(({ isForReviewer }) => !isForReviewer),
    [`Stale: untouched for over ${counted(rules.flow.staleDays, "day")}`]: pulls.filter(({ stale }) => stale),
  };
  const unread = unreadNote(flow);
  return (
    <>
      <Heading title="Waiting" lead={`${queueHeadline(flow)} The target is ${targetName(rules.flow)}.`}>
        {showsPeople && <Search label="Waiting for" />}
        <Filters hasPeriod={false} />
      </Heading>
      {unread && <p class="warning">{unread}</p>}
      {pulls.length === 0 && (
        <div class="card">
          <Empty>{q === "" ? "No pull request is open and ready." : `Nothing waits for “${q}”.`}</Empty>
        </div>
      )}
      {Object.entries(groups).map(
        ([title, some]) => some.length > 0 && <Group key={title} title={title} pulls={some} />,
      )}
    </>
  );
}

function Author({ pull: { author, owners } }: { pull: Waiting }) {
  const person = owners.find(({ login }) => login === author);
  return person ? <Who of={person} /> : <span class="faint">{author}</span>;
}

function Group({ title, pulls }: { title: string; pulls: readonly Waiting[] }) {
  const { showsPeople } = useHere().report;
  const [shown, more] = useMore(pulls, ROWS_AT_ONCE);
  return (
    <Card title={title} aside={<span class="chip">{number(pulls.length)}</span>}>
      <div class="waiting">
        <Table
          label={title}
          head={headings(["Waited", "Pull request", "Needs", ...(showsPeople ? ["From", "Author"] : []), "Since"])}
        >
          {shown.map((pull) => (
            <tr key={pullKey(pull)}>
              <td>
                <Waited pull={pull} />
              </td>
              <td class="wraps">
                <PullLink pull={pull} title={pull.title} />
              </td>
              <td class="wraps">
                {capitalized(TURN_NAMES[pull.turn])}
                <Why pull={pull} />
              </td>
              {showsPeople && (
                <td>
                  <Owners pull={pull} most={MOST_OWNERS} />
                </td>
              )}
              {showsPeople && (
                <td>
                  <Author pull={pull} />
                </td>
              )}
              <td class="faint">{dayName(pull.since)}</td>
            </tr>
          ))}
        </Table>
      </div>
      {more}
    </Card>
  );
}
