import { keyOf } from "../../people/people.js";
import * as words from "../../render/words/flow.js";
import type { Figures, NamedFigures, PullList } from "../../report/flow.js";
import { rangePeriod } from "../../report/period.js";
import { counted, number } from "../../support/text.js";
import { HOUR } from "../../support/time.js";
import { Bars } from "../charts/bars.js";
import { Filters, useScope } from "../filters.js";
import { useHere } from "../here.js";
import { Who } from "../links.js";
import { Card, Empty, Heading, headings, Meter, Table, Tile, useMore } from "../parts.js";
import { timeAxisOf } from "../periods.js";
import { type Query, withQuery } from "../route.js";
import { PullsBehind } from "./flow-pulls.js";

/** For each of `FIGURE_HEADINGS`. */
const LISTS: readonly PullList[] = ["onTime", "reviewed", "reviewed", "ready", "ready", "mergedUnreviewed", "reviews"];
const MOST_REVIEWERS = 12;

export function FlowView() {
  const { flow, showsPeople } = useHere().report;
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
      {showsPeople && <Load />}
    </>
  );
}

function FigureTiles({ figures }: { figures: Figures }) {
  const { report, route } = useHere();
  const rules = report.rules.flow;
  const time = (seconds: number | null) => (seconds === null ? "–" : words.duration(seconds, rules));
  const to = (list: PullList) => withQuery(route, { list, reviewer: undefined });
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
      <Tile
        title="Median wait"
        value={time(figures.medianWait)}
        note={`${reviewed} · first response ${time(figures.medianResponse)}`}
        href={to("reviewed")}
      />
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
  const { report, whole, route, installedOn } = useHere();
  const { rules, flow } = report;
  const { period } = flow.focus;
  const isWait = figure === "medianWait";
  const axis = timeAxisOf(period, whole);
  const values = flow
    .figuresIn(axis.buckets)
    .map(({ [figure]: seconds }) => (seconds === null ? null : seconds / HOUR));
  return (
    <Card
      title={title}
      aside={
        <span class="faint">
          {words.hoursName(rules.flow)}, by {axis.unit}
        </span>
      }
    >
      <Bars
        label={title}
        buckets={axis.buckets}
        series={[{ title: "Median", values }]}
        period={period}
        format={(hours) => words.duration(hours * HOUR, rules.flow)}
        mark={{ day: installedOn, title: "Podium installed" }}
        threshold={isWait ? { value: rules.flow.targetHours, title: "Target" } : undefined}
        hrefOf={(bucket) => withQuery(route, { period: rangePeriod(bucket).id, list: isWait ? "reviewed" : "merged" })}
      />
    </Card>
  );
}

/** In the order of their names, since speed is never ranked. */
function Comparison({ filter, heading, rows }: { filter: string; heading: string; rows: readonly NamedFigures[] }) {
  const { report, route } = useHere();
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
            {words.figureCells(figures, report.rules.flow).map((cell, column) => (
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
  const { report, route } = useHere();
  const { loads, focus } = report.flow;
  const { halfDoneBy, reviewers } = focus.figures;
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
        {shown.map(({ player, count }) => (
          <li key={keyOf(player)}>
            <Who of={player} />
            <Meter share={count / (loads[0]?.count ?? 1)} />
            <a class="quiet" href={withQuery(route, { list: "reviews", reviewer: player.login })}>
              {counted(count, "review")}
            </a>
          </li>
        ))}
      </ul>
      {more}
    </Card>
  );
}
