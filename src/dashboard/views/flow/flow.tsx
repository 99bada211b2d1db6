import { targetOf } from "../../../config/flow-rules.js";
import type { Figures } from "../../../report/flow.js";
import * as words from "../../../render/words/flow.js";
import { rangePeriod } from "../../../report/period.js";
import { isDay, parseDay } from "../../../support/calendar.js";
import { dayName } from "../../../support/date-names.js";
import { number } from "../../../support/text.js";
import { Bars } from "../../charts/bars.js";
import { timeScale } from "../../charts/scales.js";
import { Filters, useScope } from "../../filters.js";
import { useHere } from "../../here.js";
import { Card, Heading, Tile } from "../../parts.js";
import { type TimeAxis, timeAxisOf } from "../../periods.js";
import { CompareFields, SideBySide } from "./compare.js";
import { Groups } from "./groups.js";
import { listHref, OpenList, Reviewers } from "./lists.js";

export function FlowView() {
  const { report, whole } = useHere();
  const { flow, showsPeople } = report;
  const axis = timeAxisOf(flow.focus.period, whole);
  const trend = { axis, figures: flow.figuresIn(axis.buckets) };
  const unread = words.unreadNote(flow);
  return (
    <>
      <Heading title="Review flow" lead={`${useScope()} · Each figure opens the pull requests behind it`}>
        <CompareFields />
        <Filters />
      </Heading>
      {unread && <p class="warning">{unread}</p>}
      <FigureTiles figures={flow.focus.figures} />
      <OpenList />
      <SideBySide />
      <div class="columns">
        <Medians title="Median wait for a first review" figure="medianWait" {...trend} />
        <Medians title="Median time to merge" figure="medianTimeToMerge" {...trend} />
      </div>
      <Groups filter="repository" rows={flow.repositories} />
      <Groups filter="team" rows={flow.teams} />
      {showsPeople && <Reviewers />}
    </>
  );
}

function FigureTiles({ figures }: { figures: Figures }) {
  const { report, route } = useHere();
  const rules = report.rules.flow;
  const time = (seconds: number | null) => (seconds === null ? "–" : words.duration(seconds, rules));
  const to = (list: string) => listHref(route, list);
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
      <Tile title="90th percentile" value={time(figures.p90Wait)} note={reviewed} href={to("slowest")} />
      <Tile
        title="Median response"
        value={time(figures.medianResponse)}
        note="a review or a comment"
        href={to("responded")}
      />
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

interface MediansProps {
  readonly title: string;
  readonly figure: "medianWait" | "medianTimeToMerge";
  readonly axis: TimeAxis;
  /** One for each of the axis's buckets. */
  readonly figures: readonly Figures[];
}

function Medians({ title, figure, axis, figures }: MediansProps) {
  const { report, route, installedOn } = useHere();
  const { rules, flow } = report;
  const { period } = flow.focus;
  const isWait = figure === "medianWait";
  const values = figures.map((each) => each[figure]);
  const bases = figures.map(({ reviewed, merged }) => (isWait ? reviewed : merged));
  const scale = timeScale(
    values.filter((value) => value !== null),
    rules.flow,
  );
  const { compare = "" } = route.query;
  return (
    <Card
      title={title}
      aside={
        <span class="faint">
          By {axis.unit}
          {scale.isLogarithmic && ", on a logarithmic scale"}
        </span>
      }
    >
      <Bars
        label={title}
        buckets={axis.buckets}
        series={[{ title: "Median", values, bases }]}
        period={period}
        scale={scale}
        mark={
          isDay(compare)
            ? { day: parseDay(compare), title: dayName(compare) }
            : { day: installedOn, title: "Podium installed" }
        }
        threshold={isWait ? { value: targetOf(rules.flow), title: "Target" } : undefined}
        hrefOf={(bucket) =>
          listHref(route, isWait ? "reviewed" : "merged", { period: rangePeriod(bucket).id, compare: undefined })
        }
      />
    </Card>
  );
}
