// The pull requests behind a figure of the flow.
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Course, waitOf } from "../../flow/review-timeline.js";
import { coursesBehind } from "../../flow/figures.js";
import { targetOf } from "../../config/flow-rules.js";
import type { Seconds } from "../../support/time.js";
import type { PullRecord } from "../../ledger/records.js";
import { duration } from "../../render/words/flow.js";
import { counted } from "../../support/text.js";
import { dayName } from "../../support/date-names.js";
import { dayReader } from "../../support/time-zones.js";
import { formatDay, isWithin } from "../../support/calendar.js";
import { pullRefOf } from "../../credits/game.js";
import { firstDayOf } from "../../config/rules.js";
import { useHere } from "../here.js";
import { PullLink } from "../links.js";
import type { Lens } from "../model.js";
import { Card, headings, Table, useMore } from "../parts.js";
import { withQuery } from "../route.js";

const ROWS_AT_ONCE = 200;

const TITLES = {
  ready: "Ready for review",
  reviewed: "Reviewed",
  onTime: "Reviewed on time",
  late: "Late",
  merged: "Merged",
  mergedUnreviewed: "Merged without a review",
  reviews: "Reviewed",
};

export type List = keyof typeof TITLES;

const isList = (name = ""): name is List => Object.hasOwn(TITLES, name);

interface Line {
  readonly pull: PullRecord;
  readonly wait?: Seconds;
  readonly timeToMerge?: Seconds | null;
}

/** The longest first. A reviewer's come without times, since speed is never shown by person. */
function linesOf(list: List, reviewer: string | undefined, { context, period, sample }: Lens): Line[] {
  if (list === "reviews") {
    const credits = sample.credits.filter(
      ({ day, player }) => isWithin(day, period) && (!reviewer || context.players.all.get(player)?.login === reviewer),
    );
    return [...new Set(credits.flatMap(({ pull }) => pull ?? []))]
      .sort((a, b) => b.createdAt - a.createdAt)
      .map((pull) => ({ pull }));
  }
  const waitNow = (course: Course) => waitOf(course, context.now, sample.workingTime);
  const days = { from: Math.max(period.from, firstDayOf(context.rules)), to: period.to };
  const lengthOf = (course: Course) => (list.startsWith("merged") ? (course.timeToMerge ?? 0) : waitNow(course));
  const behind = coursesBehind(sample, days, targetOf(context.rules.flow), waitNow);
  return behind[list]
    .sort((a, b) => lengthOf(b) - lengthOf(a))
    .map((course) => ({ pull: course.pull, wait: waitNow(course), timeToMerge: course.timeToMerge }));
}

export function PullsBehind() {
  const { lens, route } = useHere();
  const { list, reviewer, period, repository, team } = route.query;
  const { rules } = lens.context;
  const lines = isList(list) ? linesOf(list, reviewer, lens) : [];
  const [shown, more] = useMore(lines, ROWS_AT_ONCE);
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Whoever is changing a filter stays at its control.
    if (!document.activeElement?.closest(".controls")) panel.current?.focus();
  }, [list, reviewer, period, repository, team]);
  if (!isList(list)) return null;
  const title = `${TITLES[list]}${list === "reviews" && reviewer ? ` by ${reviewer}` : ""}: ${counted(lines.length, "pull request")}`;
  const dayOf = dayReader(rules.timezone);
  const time = (seconds: Seconds | null | undefined) =>
    typeof seconds === "number" ? duration(seconds, rules.flow) : "–";
  return (
    <div ref={panel} class="long" tabIndex={-1}>
      <Card
        title={title}
        aside={
          <a class="button" href={withQuery(route, { list: undefined, reviewer: undefined })}>
            Close
          </a>
        }
      >
        <Table
          label={title}
          head={headings(["Pull request", "Opened", "Is", ...(list === "reviews" ? [] : ["Wait", "Time to merge"])], 3)}
        >
          {shown.map(({ pull, wait, timeToMerge }) => (
            <tr key={`${pull.repository}#${pull.number}`}>
              <td class="wraps">
                <PullLink pull={pullRefOf(pull, lens.context)} title={pull.title} />
              </td>
              <td class="faint">{dayName(formatDay(dayOf(pull.createdAt)))}</td>
              <td>{pull.mergedAt !== null ? "Merged" : pull.closedAt !== null ? "Closed" : "Open"}</td>
              {list !== "reviews" &&
                [wait, timeToMerge].map((seconds, column) => (
                  <td key={column} class="number">
                    {time(seconds)}
                  </td>
                ))}
            </tr>
          ))}
        </Table>
        {more}
      </Card>
    </div>
  );
}
