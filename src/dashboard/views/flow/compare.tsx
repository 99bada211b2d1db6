// Sets the period beside the one before it, or its days before a chosen day beside those from then on.
import { cellOf } from "../../../render/words/comparison.js";
import { type Measure, measuresFor } from "../../../render/words/measures.js";
import { isPlausible } from "../../../report/period.js";
import { type Day, type DayRange, formatDay, isAllTime, isDay, isWithin, parseDay } from "../../../support/calendar.js";
import { dayName, daysName } from "../../../support/date-names.js";
import { number } from "../../../support/text.js";
import { Choice, Input, type Option } from "../../controls.js";
import { useHere } from "../../here.js";
import { Card, headings, Table } from "../../parts.js";
import { sameDaysBefore } from "../../periods.js";
import { withQuery } from "../../route.js";

const PREVIOUS = "previous";

function useCompared() {
  const { report, route } = useHere();
  const { period } = report.overall;
  const { compare = "" } = route.query;
  const days = isAllTime(period) ? report.daysPlayed : period;
  const divides = (day: Day) => days.from < day && day <= days.to;
  return { days, divides, mode: isDay(compare) ? "day" : compare === PREVIOUS ? compare : "", compare };
}

export function CompareFields() {
  const {
    installedOn,
    report: { today },
  } = useHere();
  const { days, divides, mode } = useCompared();
  const firstDay = formatDay(
    divides(installedOn) && installedOn < today ? installedOn : Math.ceil((days.from + Math.min(days.to, today)) / 2),
  );
  const options: Option[] = [
    ["", "Nothing"],
    [PREVIOUS, "The period before"],
    ["day", "Before and after a day"],
  ];
  return (
    <>
      <Choice
        label="Compare with"
        value={mode}
        groups={[["", options]]}
        changesFor={(id) => ({ compare: id === "day" ? firstDay : id })}
      />
      {mode === "day" && (
        <Input
          label="First day after"
          name="compare"
          type="date"
          textFor={(day = "") => day}
          valueFor={(day) => (isDay(day) && isPlausible(day) ? day : null)}
        />
      )}
    </>
  );
}

export function SideBySide() {
  const { report, route } = useHere();
  const { days, divides, mode, compare } = useCompared();
  if (mode === "") return null;
  if (mode === PREVIOUS && isAllTime(report.overall.period))
    return <p class="warning">No period comes before all time. Pick a shorter one.</p>;
  const day = parseDay(compare);
  if (mode === "day" && !divides(day))
    return (
      <p class="warning">
        {dayName(compare)} does not divide this period. Pick another day, or{" "}
        <a href={withQuery(route, { period: "all-time" })}>look at all time</a>.
      </p>
    );
  const sides: DayRange[] =
    mode === "day"
      ? [
          { from: days.from, to: day - 1 },
          { from: day, to: days.to },
        ]
      : [sameDaysBefore(days, report.today), isWithin(report.today, days) ? { ...days, to: report.today } : days];
  const figures = sides.map(report.figuresOver);
  const title = mode === "day" ? `Before and after ${dayName(compare)}` : "Beside the period before";
  return (
    <Card title={title}>
      <div class="compared">
        <Table label={title} head={headings(["Figure", ...sides.map(daysName)], 1)}>
          {Object.values<Measure>(measuresFor(report.rules.flow)).map((measure) => (
            <tr key={measure.title}>
              <td title={measure.definition}>{measure.title}</td>
              {figures
                .map((each) => cellOf(measure, each))
                .map(({ text, basis }, side) => (
                  <td key={side} class="number">
                    {text} {basis !== undefined && <small class="faint">({number(basis)})</small>}
                  </td>
                ))}
            </tr>
          ))}
        </Table>
      </div>
      <p class="faint after">
        The number in brackets is how many pull requests or reviews were measured. Counts also depend on how many days
        each side has.
      </p>
    </Card>
  );
}
