import { keyOf } from "../../people/people.js";
import { queueHeadline } from "../../render/words/flow.js";
import { phaseLine } from "../../render/words/phases.js";
import { pointsIn } from "../../render/words/points.js";
import type { Board, Row } from "../../report/board.js";
import { formatDay, isAllTime } from "../../support/calendar.js";
import { capitalized, counted, number } from "../../support/text.js";
import { Bars } from "../charts/bars.js";
import { Filters, useScope } from "../filters.js";
import { useHere } from "../here.js";
import { Avatar, playerHref, Rank, Who } from "../links.js";
import { Card, Empty, Heading, Meter, Tile } from "../parts.js";
import { daysName, previousOf, timeAxisOf } from "../periods.js";
import { ShortQueue } from "../queue.js";
import { toView } from "../route.js";

const MOST_ROWS = 7;
const MOST_SUMS = 3;
const MOST_WAITING = 5;
const MOST_NEWCOMERS = 15;

export function Overview() {
  const { report, route } = useHere();
  const { rules, overall: board } = report;
  const rows = board.contenders.slice(0, MOST_ROWS);
  return (
    <>
      <Heading title={rules.title} lead={[useScope(), phaseLine(board)].filter(Boolean).join(" · ")}>
        <Filters />
      </Heading>
      <div class="columns">
        <section class="card stage" aria-label="The leaders">
          <Podium rows={rows.slice(0, 3)} />
          <RunnersUp rows={rows} />
          <a class="onward" href={toView(route, "board")}>
            The whole board
          </a>
        </section>
        <div class="stack">
          <Sums />
          <ActivityCard />
        </div>
      </div>
      <div class="columns">
        {report.showsFlow && (
          <Card title="Waiting for review" aside={<a href={toView(route, "waiting")}>The whole queue</a>}>
            <p class="faint">{queueHeadline(report.flow)}</p>
            <ShortQueue most={MOST_WAITING} />
          </Card>
        )}
        {report.showsPeople && !isAllTime(board.period) && <Newcomers />}
      </div>
    </>
  );
}

function Podium({ rows }: { rows: readonly Row[] }) {
  const { route } = useHere();
  return (
    <ol class="podium">
      {[0, 1, 2].map((place) => {
        const row = rows[place];
        const rank = row?.rank ?? place + 1;
        return (
          <li key={place} class={`place-${rank}${row ? "" : " open"}`}>
            {row ? (
              <a href={"team" in row ? toView(route, "", { team: row.team }) : playerHref(row)}>
                <Avatar of={row} />
                <strong>{row.name}</strong>
                <span>{pointsIn(row)}</span>
              </a>
            ) : (
              <span>Still open</span>
            )}
            <div class="step">{rank}</div>
          </li>
        );
      })}
    </ol>
  );
}

function RunnersUp({ rows }: { rows: readonly Row[] }) {
  const [best] = rows;
  if (!best) return <Empty>No points in this period yet. The first take the lead.</Empty>;
  return (
    <ol class="ladder">
      {rows.slice(3).map((row, index) => (
        <li key={index}>
          <Rank rank={row.rank} />
          <Who of={row} />
          <Meter share={row.standing / best.standing} />
          <strong>{number(row.standing)}</strong>
        </li>
      ))}
    </ol>
  );
}

function Sums() {
  const { report, allTime } = useHere();
  const { period } = report.overall;
  const earlier = isAllTime(period) ? undefined : previousOf(period, report.today);
  const figuresOf = ({ sums, participants }: Board) => [
    ...report.scoreTypes.slice(0, MOST_SUMS).map(({ id, title }) => [title, sums[id] ?? 0] as const),
    ["People", participants] as const,
  ];
  const previous = earlier && figuresOf(allTime.boardFor(earlier));
  return (
    <div class="tiles">
      {figuresOf(report.overall).map(([title, value], index) => {
        const was = previous?.[index]?.[1];
        return (
          <Tile
            key={index}
            title={title}
            value={number(value)}
            note={
              earlier &&
              was !== undefined && (
                <Change
                  now={value}
                  was={was}
                  when={daysName(earlier).replace(` ${formatDay(report.today).slice(0, 4)}`, "")}
                />
              )
            }
          />
        );
      })}
    </div>
  );
}

function Change({ now, was, when }: { now: number; was: number; when: string }) {
  const percent = was > 0 ? Math.round((100 * (now - was)) / was) : 0;
  return (
    <>
      {percent !== 0 && (
        <span class={percent > 0 ? "change up" : "change"}>
          {percent > 0 ? "▲" : "▼"} {number(Math.abs(percent))}%
        </span>
      )}
      <span>
        {number(was)} in {when}
      </span>
    </>
  );
}

function ActivityCard() {
  const { report, allTime, whole } = useHere();
  const { period } = report.overall;
  const axis = timeAxisOf(period, whole);
  const totals = allTime.activityIn(axis.buckets);
  const keys = report.isAboutPulls ? (["merges", "reviews"] as const) : (["points"] as const);
  const series = keys.map((key) => ({ title: capitalized(key), values: totals.map((each) => each[key]) }));
  const title = `Activity by ${axis.unit}`;
  return (
    <Card title={title}>
      <Bars label={title} buckets={axis.buckets} series={series} period={period} />
    </Card>
  );
}

function Newcomers() {
  const { report, route } = useHere();
  const { newcomers, period } = report.overall;
  return (
    <Card title="Newcomers" aside={<a href={toView(route, "people", { period: period.id })}>Everyone</a>}>
      {newcomers.length === 0 && <Empty>Nobody took part for the first time in this period.</Empty>}
      {newcomers.length > 0 && (
        <p class="faint">
          Welcome to {counted(newcomers.length, "person", "people")} who took part for the first time.
        </p>
      )}
      <ul class="crowd">
        {newcomers.slice(0, MOST_NEWCOMERS).map((player) => (
          <li key={keyOf(player)}>
            <Who of={player} />
          </li>
        ))}
      </ul>
      {newcomers.length > MOST_NEWCOMERS && (
        <p class="faint after">And {number(newcomers.length - MOST_NEWCOMERS)} more.</p>
      )}
    </Card>
  );
}
