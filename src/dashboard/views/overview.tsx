import { keyOf } from "../../people/people.js";
import { queueHeadline } from "../../render/words/flow.js";
import { phaseLine } from "../../render/words/phases.js";
import { pointsIn } from "../../render/words/points.js";
import type { Board, Row } from "../../report/board.js";
import { formatDay, isAllTime } from "../../support/calendar.js";
import { daysName } from "../../support/date-names.js";
import { capitalized, counted, number } from "../../support/text.js";
import { Bars } from "../charts/bars.js";
import { Filters, useScope } from "../filters.js";
import { useHere } from "../here.js";
import { Avatar, Ladder, useHref, Who } from "../links.js";
import { Card, Empty, Heading, Tile } from "../parts.js";
import { sameDaysBefore, timeAxisOf } from "../periods.js";
import { ShortQueue } from "../queue.js";
import { toView } from "../route.js";

const MOST_ROWS = 7;
const MOST_SUMS = 3;
const MOST_WAITING = 5;
const MOST_NEWCOMERS = 15;
/** Beyond these, a percentage only says that the earlier period had almost no data. */
const ENOUGH_TO_COMPARE = 10;
const MOST_GROWTH = 4;

export function Overview() {
  const { report, route } = useHere();
  const { rules, overall: board } = report;
  const rows = board.contenders.slice(0, MOST_ROWS);
  // Empty steps beside it would say that no other team has points.
  const isOneTeam = report.filter.team !== undefined && board.rows.length === 0;
  return (
    <>
      <Heading title={rules.title} lead={[useScope(), phaseLine(board)].filter(Boolean).join(" · ")}>
        <Filters />
      </Heading>
      <div class="columns">
        <section class="card stage" aria-label="The leaders">
          {!isOneTeam && <Podium rows={rows.slice(0, 3)} />}
          {rows.length === 0 && <Empty>No points in this period yet. The first take the lead.</Empty>}
          <Ladder rows={rows} from={isOneTeam ? 0 : 3} />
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
            <p class="faint">{queueHeadline(report.flow.concerning)}</p>
            <ShortQueue most={MOST_WAITING} />
          </Card>
        )}
        {report.showsPeople && !isAllTime(board.period) && <Newcomers />}
      </div>
    </>
  );
}

function Podium({ rows }: { rows: readonly Row[] }) {
  const hrefOf = useHref();
  return (
    <ol class="podium">
      {[0, 1, 2].map((place) => {
        const row = rows[place];
        const rank = row?.rank ?? place + 1;
        return (
          <li key={place} class={`place-${rank}${row ? "" : " open"}`}>
            {row ? (
              <a href={hrefOf(row)}>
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

function Sums() {
  const { report, allTime } = useHere();
  const { period } = report.overall;
  const earlier = isAllTime(period) ? undefined : sameDaysBefore(period, report.today);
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
  const percent = was >= ENOUGH_TO_COMPARE && now <= MOST_GROWTH * was ? Math.round((100 * (now - was)) / was) : 0;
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
    <Card
      title="Newcomers"
      aside={<a href={toView(route, "people", { period: period.id, show: "new" })}>All of them</a>}
    >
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
