// What is behind a figure of the flow: its pull requests, or its reviewers.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { pullKey } from "../../../ledger/records.js";
import { keyOf } from "../../../people/people.js";
import { duration } from "../../../render/words/flow.js";
import type { ListedPull, PullList } from "../../../report/flow.js";
import { dayName } from "../../../support/date-names.js";
import { capitalized, counted, number } from "../../../support/text.js";
import { useHere } from "../../here.js";
import { PullLink, Who } from "../../links.js";
import { Card, Empty, headings, Meter, Table, useMore } from "../../parts.js";
import { type Query, type Route, withQuery } from "../../route.js";

const ROWS_AT_ONCE = 200;
const MOST_REVIEWERS = 12;

interface List {
  readonly title: string;
  readonly source: PullList;
  /** The heading of the time that it is sorted by. */
  readonly time?: string;
  /** The row that is the figure, and how much of the list is no longer than it. */
  readonly mark?: readonly [name: string, share: number];
}

const MEDIAN = ["median", 0.5] as const;

const LISTS = new Map<string, List>([
  ["ready", { title: "Ready for review", source: "ready", time: "Wait" }],
  ["reviewed", { title: "Reviewed", source: "reviewed", time: "Wait", mark: MEDIAN }],
  ["slowest", { title: "Reviewed", source: "reviewed", time: "Wait", mark: ["90th percentile", 0.9] }],
  ["responded", { title: "Had a response", source: "responded", time: "First response", mark: MEDIAN }],
  ["onTime", { title: "Reviewed on time", source: "onTime", time: "Wait" }],
  ["late", { title: "Late", source: "late", time: "Wait" }],
  ["merged", { title: "Merged", source: "merged", time: "Time to merge", mark: MEDIAN }],
  ["mergedUnreviewed", { title: "Merged without a review", source: "mergedUnreviewed", time: "Time to merge" }],
  ["reviews", { title: "Reviewed", source: "reviews" }],
]);

/** The address that opens a list, in place of any that is open. */
export const listHref = (route: Route, list: string, more: Query = {}): string =>
  withQuery(route, { list, reviewer: undefined, ...more });

export function OpenList() {
  const { route, report } = useHere();
  const { list: name = "", reviewer, period, repository, team } = route.query;
  // Where no reviewer may be named, their reviews stand in for them.
  const list = LISTS.get(name === "half" && !report.showsPeople ? "reviews" : name);
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Whoever is changing a filter stays at its control.
    if (!document.activeElement?.closest(".controls")) panel.current?.focus();
  }, [name, reviewer, period, repository, team]);
  const close = (
    <a class="button" href={listHref(route, "")}>
      Close
    </a>
  );
  if (!list && name !== "half") return null;
  return (
    <div ref={panel} class="long" tabIndex={-1}>
      {list ? <Pulls list={list} aside={close} /> : <Reviewers onlyHalf aside={close} />}
    </div>
  );
}

function Pulls({ list: { source, time, mark, ...list }, aside }: { list: List; aside: ComponentChildren }) {
  const { report, route } = useHere();
  const typed = source === "reviews" ? route.query.reviewer : undefined;
  const reviewer = typed === undefined ? undefined : report.playerNamed(typed);
  const pulls = reviewer === null ? [] : report.flow.pullsIn(source, reviewer);
  const [shown, more] = useMore("pulls", pulls, ROWS_AT_ONCE);
  const marked = mark && pulls[pulls.length - Math.ceil(mark[1] * pulls.length)];
  const title = `${list.title}${typed === undefined ? "" : ` by ${reviewer?.login ?? typed}`}: ${counted(pulls.length, "pull request")}`;
  const timeOf = (pull: ListedPull) => duration(pull.time ?? 0, report.rules.flow);
  return (
    <Card title={title} aside={aside}>
      {marked && (
        <p class="faint">
          The longest come first. The {mark[0]} is the {timeOf(marked)} of <PullLink pull={marked} />, in row{" "}
          {number(pulls.indexOf(marked) + 1)}.
        </p>
      )}
      <Table label={title} head={[headings(["Pull request"]), time && headings([time], 0), headings(["Opened", "Is"])]}>
        {shown.map((pull) => (
          <tr key={pullKey(pull)} class={pull === marked ? "marked" : undefined}>
            <td class="wraps">
              <PullLink pull={pull} title={pull.title} /> {pull === marked && <span class="chip new">{mark?.[0]}</span>}
            </td>
            {time && <td class="number">{timeOf(pull)}</td>}
            <td class="faint">{dayName(pull.opened)}</td>
            <td>{capitalized(pull.state)}</td>
          </tr>
        ))}
      </Table>
      {more}
    </Card>
  );
}

export function Reviewers({ onlyHalf = false, aside }: { onlyHalf?: boolean; aside?: ComponentChildren }) {
  const { report, route } = useHere();
  const { loads, focus } = report.flow;
  const { halfDoneBy, reviewers } = focus.figures;
  const title = onlyHalf ? "Who gave half of the reviews" : "Review load";
  const [shown, more] = useMore(title, onlyHalf ? loads.slice(0, halfDoneBy ?? 0) : loads, MOST_REVIEWERS);
  const half =
    halfDoneBy !== null && `Half of the reviews came from ${number(halfDoneBy)} of ${counted(reviewers, "reviewer")}`;
  return (
    <Card title={title} aside={aside ?? (half && <a href={listHref(route, "half")}>{half}</a>)}>
      {half ? onlyHalf && <p class="faint">{half}.</p> : <Empty>No reviews in this period.</Empty>}
      <ul class="ladder loads">
        {shown.map(({ player, count }) => (
          <li key={keyOf(player)}>
            <Who of={player} />
            <Meter share={count / (loads[0]?.count ?? 1)} />
            <a class="quiet" href={listHref(route, "reviews", { reviewer: player.login })}>
              {counted(count, "review")}
            </a>
          </li>
        ))}
      </ul>
      {more}
    </Card>
  );
}
