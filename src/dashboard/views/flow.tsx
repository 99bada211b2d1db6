import { figuresOf } from "../../flow/figures.js";
import type { Figures, NamedFigures } from "../../flow/flow.js";
import { targetOf } from "../../config/flow-rules.js";
import { groupBy } from "../../support/group-by.js";
import { HOUR } from "../../support/time.js";
import * as words from "../../render/words/flow.js";
import { counted, number } from "../../support/text.js";
import { dayReader } from "../../support/time-zones.js";
import { isWithin } from "../../support/calendar.js";
import { historyOf } from "../../report/context.js";
import { firstDayOf } from "../../config/rules.js";
import { Bars } from "../charts/bars.js";
import { Filters, useScope } from "../filters.js";
import { useHere } from "../here.js";
import { Who } from "../links.js";
import { Card, Empty, Heading, headings, Meter, Table, Tile, useMore } from "../parts.js";
import { rangeId, sortInto, timelineOf } from "../periods.js";
import { type Query, withQuery } from "../route.js";
import { type List, PullsBehind } from "./flow-pulls.js";

/** For each of `FIGURE_HEADINGS`. */
const LISTS: readonly List[] = ["onTime", "reviewed", "reviewed", "ready", "mergedUnreviewed", "reviews"];
const MOST_REVIEWERS = 12;

export function FlowView() {
  const { lens } = useHere();
  const { flow, context } = lens;
  const unread = words.unreadNote(flow);
  return (
    <>
      <Heading title="Review flow" lead={`${useScope()} · Each figure opens the pull requests behind it`}>
        <Filters />
      </Heading>
      {unread && <p class="warning">{unread}</p>}
      <FigureTiles figures={flow.focus.figures} />
      <PullsBehind />
      <div class="columns">
        <Medians title="Median wait for a first review" figure="medianWait" />
        <Medians title="Median time to merge" figure="medianTimeToMerge" />
      </div>
      <Comparison filter="repository" heading="Repository" rows={flow.repositories} />
      <Comparison filter="team" heading="Team" rows={flow.teams} />
      {!context.rules.teamsOnly && <Load />}
    </>
  );
}

function FigureTiles({ figures }: { figures: Figures }) {
  const { lens, route } = useHere();
  const rules = lens.context.rules.flow;
  const time = (seconds: number | null) => (seconds === null ? "–" : words.duration(seconds, rules));
  const to = (list: List) => withQuery(route, { list, reviewer: undefined });
  const reviewed = `of ${number(figures.reviewed)} reviewed`;
  return (
    <div class="tiles">
      <Tile
        title="On time"
        value={words.onTimeShare(figures) ?? "–"}
        note={`within ${words.targetName(rules)}`}
        href={to("onTime")}
      />
      <Tile title="Late" value={number(figures.late)} note={`of ${number(figures.ready)} ready`} href={to("late")} />
      <Tile title="Median wait" value={time(figures.medianWait)} note={reviewed} href={to("reviewed")} />
      <Tile title="90th percentile" value={time(figures.p90Wait)} note={reviewed} href={to("reviewed")} />
      <Tile
        title="Time to merge"
        value={time(figures.medianTimeToMerge)}
        note={`median of ${number(figures.merged)}`}
        href={to("merged")}
      />
      <Tile
        title="Merged unreviewed"
        value={number(figures.mergedUnreviewed)}
        note={`of ${number(figures.merged)} merged`}
        href={to("mergedUnreviewed")}
      />
    </div>
  );
}

function Medians({ title, figure }: { title: string; figure: "medianWait" | "medianTimeToMerge" }) {
  const { model, lens, route } = useHere();
  const { rules } = lens.context;
  const isWait = figure === "medianWait";
  const timeline = timelineOf(lens.days, model);
  const sorted = sortInto(timeline, lens.sample.courses, ({ readyDay, mergedDay }) => (isWait ? readyDay : mergedDay));
  const values = sorted.map((courses) => {
    const seconds = figuresOf({ courses, credits: [] }, { from: firstDayOf(rules), to: Infinity }, targetOf(rules.flow))
      .settled[figure];
    return seconds === null ? null : seconds / HOUR;
  });
  return (
    <Card
      title={title}
      aside={
        <span class="faint">
          {words.hoursName(rules.flow)}, by {timeline.unit}
        </span>
      }
    >
      <Bars
        label={title}
        buckets={timeline.buckets}
        series={[{ title: "Median", values }]}
        period={lens.period}
        format={(hours) => words.duration(hours * HOUR, rules.flow)}
        mark={{ day: dayReader(rules.timezone)(model.source.installedAt), title: "Podium installed" }}
        threshold={isWait ? { value: rules.flow.targetHours, title: "Target" } : undefined}
        hrefOf={(bucket) => withQuery(route, { period: rangeId(bucket), list: isWait ? "reviewed" : "merged" })}
      />
    </Card>
  );
}

/** In the order of their names, since speed is never ranked. */
function Comparison({ filter, heading, rows }: { filter: string; heading: string; rows: readonly NamedFigures[] }) {
  const { lens, route } = useHere();
  const to = (name: string, more: Query = {}) => withQuery(route, { [filter]: name, ...more });
  if (rows.length === 0) return null;
  return (
    <Card title={`By ${filter}`}>
      <Table label={`Figures by ${filter}`} head={headings([heading, ...words.FIGURE_HEADINGS], 1)}>
        {rows.map(({ name, figures }) => (
          <tr key={name}>
            <td>
              <a href={to(name)}>{name}</a>
            </td>
            {words.figureCells(figures, lens.context.rules.flow).map((cell, column) => (
              <td key={column} class="number">
                <a class="quiet" href={to(name, { list: LISTS[column] })}>
                  {cell}
                </a>
              </td>
            ))}
          </tr>
        ))}
      </Table>
    </Card>
  );
}

function Load() {
  const { lens, route } = useHere();
  const { halfDoneBy, reviewers } = lens.flow.focus.figures;
  const credits = lens.sample.credits.filter(({ day }) => isWithin(day, lens.period));
  const loads = [...groupBy(credits, ({ player }) => player)]
    .map(([key, { length }]) => ({ key, count: length }))
    .sort((a, b) => b.count - a.count);
  const [shown, more] = useMore(loads, MOST_REVIEWERS);
  return (
    <Card
      title="Review load"
      aside={
        halfDoneBy !== null && (
          <a href={withQuery(route, { list: "reviews", reviewer: undefined })}>
            Half of the reviews are by {number(halfDoneBy)} of {counted(reviewers, "reviewer")}
          </a>
        )
      }
    >
      {loads.length === 0 && <Empty>No reviews in this period.</Empty>}
      <ul class="ladder loads">
        {shown.map(({ key, count }) => {
          const { player } = historyOf(lens.context, key);
          return (
            <li key={key}>
              <Who of={player} />
              <Meter share={count / (loads[0]?.count ?? 1)} />
              <a class="quiet" href={withQuery(route, { list: "reviews", reviewer: player.login })}>
                {counted(count, "review")}
              </a>
            </li>
          );
        })}
      </ul>
      {more}
    </Card>
  );
}
