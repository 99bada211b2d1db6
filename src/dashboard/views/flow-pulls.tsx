// The pull requests behind a figure of the flow.
import { useLayoutEffect, useRef } from "preact/hooks";
import { pullKey } from "../../ledger/records.js";
import { duration } from "../../render/words/flow.js";
import type { PullList } from "../../report/flow.js";
import { dayName } from "../../support/date-names.js";
import { capitalized, counted } from "../../support/text.js";
import type { Seconds } from "../../support/time.js";
import { useHere } from "../here.js";
import { PullLink } from "../links.js";
import { Card, headings, Table, useMore } from "../parts.js";
import { withQuery } from "../route.js";

const ROWS_AT_ONCE = 200;

const TITLES: Record<PullList, string> = {
  ready: "Ready for review",
  reviewed: "Reviewed",
  onTime: "Reviewed on time",
  late: "Late",
  merged: "Merged",
  mergedUnreviewed: "Merged without a review",
  reviews: "Reviewed",
};

const isList = (name = ""): name is PullList => Object.hasOwn(TITLES, name);

export function PullsBehind() {
  const { report, route } = useHere();
  const { list, reviewer, period, repository, team } = route.query;
  const { rules } = report;
  const lines = isList(list) ? report.flow.pullsIn(list, reviewer) : [];
  const [shown, more] = useMore(lines, ROWS_AT_ONCE);
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Whoever is changing a filter stays at its control.
    if (!document.activeElement?.closest(".controls")) panel.current?.focus();
  }, [list, reviewer, period, repository, team]);
  if (!isList(list)) return null;
  const title = `${TITLES[list]}${list === "reviews" && reviewer ? ` by ${reviewer}` : ""}: ${counted(lines.length, "pull request")}`;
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
          {shown.map((pull) => (
            <tr key={pullKey(pull)}>
              <td class="wraps">
                <PullLink pull={pull} title={pull.title} />
              </td>
              <td class="faint">{dayName(pull.opened)}</td>
              <td>{capitalized(pull.state)}</td>
              {list !== "reviews" &&
                [pull.wait, pull.timeToMerge].map((seconds, column) => (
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
