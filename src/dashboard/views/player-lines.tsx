// Every credit of a player, and every miss with its reason.
import { activityName } from "../../render/words/points.js";
import { whyNot } from "../../render/words/reasons.js";
import type { Credit, StatementLine, UncountedActivity } from "../../report/statements/lines.js";
import { dayName } from "../../support/date-names.js";
import { number, signed } from "../../support/text.js";
import { PullLink } from "../links.js";
import { Card, Empty, headings, Table, useMore } from "../parts.js";

const LINES_AT_ONCE = 25;

const cellsOf = (line: StatementLine) => (
  <>
    <td class="faint tight">{dayName(line.day)}</td>
    <td class="wraps">
      {activityName(line)} {line.pull && <PullLink pull={line.pull} />}
    </td>
  </>
);

export function Credits({ credits }: { credits: readonly Credit[] }) {
  const [shown, more] = useMore("credits", credits, LINES_AT_ONCE);
  return (
    <Card title="What counted" aside={<span class="chip">{number(credits.length)}</span>}>
      {credits.length === 0 ? (
        <Empty>Nothing in this period.</Empty>
      ) : (
        <Table label="Credits" head={headings(["Date", "What", "Points"], 2)}>
          {shown.map((credit, index) => (
            <tr key={index}>
              {cellsOf(credit)}
              <td class={credit.points === 0 ? "number faint" : "number"}>{signed(credit.points)}</td>
            </tr>
          ))}
        </Table>
      )}
      {more}
    </Card>
  );
}

export function Misses({ misses }: { misses: readonly UncountedActivity[] }) {
  const [shown, more] = useMore("misses", misses, LINES_AT_ONCE);
  return (
    <Card title="What did not count" aside={<span class="chip">{number(misses.length)}</span>}>
      <Table label="Misses" head={headings(["Date", "What", "Why not"])}>
        {shown.map((miss, index) => (
          <tr key={index}>
            {cellsOf(miss)}
            <td class="wraps">{whyNot(miss)}</td>
          </tr>
        ))}
      </Table>

      {more}
    </Card>
  );
}
