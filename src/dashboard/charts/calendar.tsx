// A year of days, each as dark as it was busy.
import { counted, number } from "../../support/text.js";
import { dayName, shortMonth } from "../../support/date-names.js";
import { type Day, formatDay, weekOf } from "../../support/calendar.js";
import { headings, Table } from "../parts.js";
import { useCursor } from "./cursor.js";

const WEEKS = 53;
const CELL = 12;
const LEVELS = 4;

export function Calendar({
  counts,
  last,
  weekStart,
}: {
  counts: ReadonlyMap<Day, number>;
  last: Day;
  weekStart: number;
}) {
  const first = weekOf(last, weekStart).from - 7 * (WEEKS - 1);
  const days = Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
  const { index, moveTo, handlers } = useCursor(days.length, 7);
  const countOn = (day: Day) => counts.get(day) ?? 0;
  const most = Math.max(1, ...days.map(countOn));
  const active = days.filter(countOn);
  const xOf = (day: Day) => Math.floor((day - first) / 7) * CELL;
  const nameOf = (day: Day) => dayName(formatDay(day));
  return (
    <figure>
      <div
        class="calendar"
        role="group"
        aria-label="Activity by day. The arrow keys move through the days."
        {...handlers}
      >
        <svg viewBox={`0 -14 ${WEEKS * CELL} ${7 * CELL + 14}`} aria-hidden="true">
          {days
            .filter((day) => formatDay(day).endsWith("-01") && day < last - 14)
            .map((day) => (
              <text key={day} x={xOf(day)} y="-4">
                {shortMonth(formatDay(day))}
              </text>
            ))}
          {days.map((day, place) => (
            <rect
              key={day}
              class={`level-${Math.ceil(LEVELS * Math.sqrt(countOn(day) / most))}${place === index ? " active" : ""}`}
              x={xOf(day)}
              y={(place % 7) * CELL}
              width={CELL - 2}
              height={CELL - 2}
              rx="2"
              onPointerEnter={() => {
                moveTo(place);
              }}
            />
          ))}
        </svg>
        <p class="faint" role="status">
          {index === undefined
            ? `Active on ${counted(active.length, "day")} in the year to ${nameOf(last)}`
            : `${nameOf(first + index)}: ${counted(countOn(first + index), "credit")}`}
        </p>
      </div>
      <details>
        <summary>Show as a table</summary>
        <Table label="Activity by day" head={headings(["Day", "Credits"], 1)}>
          {active.map((day) => (
            <tr key={day}>
              <td>{nameOf(day)}</td>
              <td class="number">{number(countOn(day))}</td>
            </tr>
          ))}
        </Table>
      </details>
    </figure>
  );
}
