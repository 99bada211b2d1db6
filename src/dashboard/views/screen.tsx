import { onTimeShare, queueCounts } from "../../render/words/flow.js";
import { phaseLine } from "../../render/words/phases.js";
import { number } from "../../support/text.js";
import { ClearLink, useScope } from "../filters.js";
import { useHere } from "../here.js";
import { Ladder } from "../links.js";
import { Card, Empty, Heading, Tile } from "../parts.js";
import { periodTitle } from "../periods.js";
import { ShortQueue } from "../queue.js";
import { toView } from "../route.js";

// As many as fit one screen.
const MOST_ROWS = 8;
const MOST_WAITING = 6;

export function ScreenView() {
  const { report, route } = useHere();
  const { rules, overall: board } = report;
  const rows = board.contenders.slice(0, MOST_ROWS);
  return (
    <>
      <Heading title={rules.title} lead={phaseLine(board)}>
        <ClearLink />
        <a class="button" href={toView(route, "")}>
          Leave the screen
        </a>
      </Heading>
      <div class="columns">
        <Card title={useScope()}>
          {rows.length === 0 && <Empty>No points yet. The first take the lead.</Empty>}
          <Ladder rows={rows} />
        </Card>
        {report.showsFlow && <Queue />}
      </div>
    </>
  );
}

function Queue() {
  const { flow } = useHere().report;
  const { forReview, overdue } = queueCounts(flow.concerning);
  return (
    <Card title="Waiting for review">
      <div class="tiles">
        <Tile title="Waiting" value={number(forReview)} note="Now" />
        <Tile title="Overdue" value={number(overdue)} note="Now" />
        <Tile title="On time" value={onTimeShare(flow.focus.figures) ?? "–"} note={periodTitle(flow.focus.period)} />
      </div>
      {forReview === 0 && <Empty>Nothing recent waits for a review.</Empty>}
      <ShortQueue most={MOST_WAITING} />
    </Card>
  );
}
