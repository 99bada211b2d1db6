import { nameIn, pointsIn, standingOf } from "../../render/boards.js";
import { queueHeadline } from "../../render/words/flow.js";
import { counted, number } from "../../support/text.js";
import { type Activity, pointsOf } from "../../credits/activity.js";
import { formatDay, isWithin } from "../../support/calendar.js";
import { Scoreboard } from "../../report/scoreboard.js";
import type { Row, TeamRow } from "../../report/standings.js";
import { Bars } from "../charts/bars.js";
import { Filters, useScope } from "../filters.js";
import { useHere } from "../here.js";
import { Avatar, playerHref, Rank, Who } from "../links.js";
import { Card, Empty, Heading, Meter, Tile } from "../parts.js";
import { daysName, previousOf, sortInto, timelineOf } from "../periods.js";
import { ShortQueue } from "../queue.js";
import { contendersIn, phaseIn } from "../rankings.js";
import { toView } from "../route.js";

const MOST_ROWS = 7;
const MOST_SUMS = 3;
const MOST_WAITING = 5;
const MOST_NEWCOMERS = 15;

export function Overview() {
  const { model, lens, route } = useHere();
  const { rules } = lens.context;
  const rows = contendersIn(lens.scoreboard, Math.min(rules.top, MOST_ROWS));
  return (
    <>
      <Heading title={rules.title} lead={[useScope(), phaseIn(lens)].filter(Boolean).join(" · ")}>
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
        {model.showsFlow && (
          <Card title="Waiting for review" aside={<a href={toView(route, "waiting")}>The whole queue</a>}>
            <p class="faint">{queueHeadline(lens.flow)}</p>
            <ShortQueue most={MOST_WAITING} />
          </Card>
        )}
        {!rules.teamsOnly && !lens.isAllTime && <Newcomers />}
      </div>
    </>
  );
}

function Podium({ rows }: { rows: readonly (Row | TeamRow)[] }) {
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
                <strong>{nameIn(row)}</strong>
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

function RunnersUp({ rows }: { rows: readonly (Row | TeamRow)[] }) {
  const [best] = rows;
  if (!best) return <Empty>No points in this period yet. The first take the lead.</Empty>;
  return (
    <ol class="ladder">
      {rows.slice(3).map((row, index) => (
        <li key={index}>
          <Rank rank={row.rank} />
          <Who of={row} />
          <Meter share={standingOf(row) / standingOf(best)} />
          <strong>{number(standingOf(row))}</strong>
        </li>
      ))}
    </ol>
  );
}

function Sums() {
  const { lens } = useHere();
  const { context, timeless, scoreboard } = lens;
  const earlier = lens.isAllTime ? undefined : previousOf(lens.period, context.today);
  const before =
    earlier &&
    new Scoreboard(
      timeless,
      timeless.counted.filter(({ day }) => isWithin(day, earlier)),
    );
  const figuresOf = (board: Scoreboard) => {
    const sums = board.sums();
    const ofTypes = context.scoreTypes.slice(0, MOST_SUMS).map(({ id, title }) => [title, sums[id] ?? 0] as const);
    return [...ofTypes, ["People", board.participants().length] as const];
  };
  const previous = before && figuresOf(before);
  return (
    <div class="tiles">
      {figuresOf(scoreboard).map(([title, value], index) => {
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
                  when={daysName(earlier).replace(` ${formatDay(context.today).slice(0, 4)}`, "")}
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
  const { model, lens } = useHere();
  const timeline = timelineOf(lens.days, model);
  const sorted = sortInto(timeline, lens.timeless.counted, ({ day }) => day);
  const countsOf = (wanted: Activity["kind"]) =>
    sorted.map((some) => some.filter(({ kind }) => kind === wanted).length);
  const series = lens.context.isAboutPulls
    ? [
        { title: "Merges", values: countsOf("merged") },
        { title: "Reviews", values: countsOf("reviewed") },
      ]
    : [{ title: "Points", values: sorted.map(pointsOf) }];
  const title = `Activity by ${timeline.unit}`;
  return (
    <Card title={title}>
      <Bars label={title} buckets={timeline.buckets} series={series} period={lens.period} />
    </Card>
  );
}

function Newcomers() {
  const { lens, model, route } = useHere();
  const newcomers = lens.scoreboard.participants().filter(({ key }) => model.isNewcomer(key, lens.period));
  return (
    <Card title="Newcomers" aside={<a href={toView(route, "people", { period: lens.period.id })}>Everyone</a>}>
      {newcomers.length === 0 && <Empty>Nobody took part for the first time in this period.</Empty>}
      {newcomers.length > 0 && (
        <p class="faint">
          Welcome to {counted(newcomers.length, "person", "people")} who took part for the first time.
        </p>
      )}
      <ul class="crowd">
        {newcomers.slice(0, MOST_NEWCOMERS).map(({ key, player }) => (
          <li key={key}>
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
