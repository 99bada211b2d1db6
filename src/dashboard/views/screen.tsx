import { onTimeShare, queueCounts } from "../../render/words/flow.js";
import { phaseLine } from "../../render/words/phases.js";
import { number } from "../../support/text.js";
import { useScope } from "../filters.js";
import { useHere } from "../here.js";
import { Rank, Who } from "../links.js";
import { Card, Empty, Heading, Meter, Tile } from "../parts.js";
import { ShortQueue } from "../queue.js";
import { toView } from "../route.js";

// As many as fit one screen.
const MOST_ROWS = 8;
const MOST_WAITING = 6;

export function ScreenView() {
  const { report, route } = useHere();
  const { rules, overall: board } = report;
  const rows = board.contenders.slice(0, MOST_ROWS);
  const best = Math.max(...rows.map(({ standing }) => standing));
  return (
    <>
      <Heading title={rules.title} lead={phaseLine(board)}>
        <a class="quiet" href={toView(route, "")}>
          Leave the screen
        </a>
      </Heading>
      <div class="columns">
        <Card title={useScope()}>
          {rows.length === 0 && <Empty>No points yet. The first take the lead.</Empty>}
          <ol class="ladder">
            {rows.map((row, index) => (
              <li key={index}>
                <Rank rank={row.rank} />
                <Who of={row} />
                <Meter share={row.standing / best} />
                <strong>{number(row.standing)}</strong>
              </li>
            ))}
          </ol>
        </Card>
        {report.showsFlow && <Queue />}
      </div>
    </>
  );
}

function Queue() {
  const { flow } = useHere().report;
  const { forReview, overdue } = queueCounts(flow);
  return (
    <Card title="Waiting for review">
      <div class="tiles">
        <Tile title="Waiting" value={number(forReview)} />
        <Tile title="Overdue" value={number(overdue)} />
        <Tile title="On time" value={onTimeShare(flow.focus.figures) ?? "–"} />
      </div>
      {forReview === 0 && <Empty>Nothing recent waits for a review.</Empty>}
      <ShortQueue most={MOST_WAITING} />
    </Card>
  );
}
