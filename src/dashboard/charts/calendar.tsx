// A year of days, each as dark as it was busy.
import { chunk } from "es-toolkit";
import { type Day, formatDay, weekOf } from "../../support/calendar.js";
import { dayName, shortMonth } from "../../support/date-names.js";
import { counted, number } from "../../support/text.js";
import { AsTable, headings } from "../parts.js";
import { useCursor } from "./cursor.js";

/** Drawn as two halves, which a phone shows one above the other. */
const WEEKS_IN_HALF = 27;
const WEEKS = 2 * WEEKS_IN_HALF;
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
  const xOf = (day: Day) => (Math.floor((day - first) / 7) % WEEKS_IN_HALF) * CELL;
  const nameOf = (day: Day) => dayName(formatDay(day));
  return (
    <figure>
      <div
        class="calendar"
        role="group"
        aria-label="Activity by day. The arrow keys move through the days."
        {...handlers}
      >
        <div class="halves">
          {chunk(days, 7 * WEEKS_IN_HALF).map((half, key) => (
            <svg key={key} viewBox={`0 -14 ${WEEKS_IN_HALF * CELL} ${7 * CELL + 14}`} aria-hidden="true">
              {half
                .filter((day) => formatDay(day).endsWith("-01"))
                .map((day) => (
                  <text key={day} x={Math.min(xOf(day), (WEEKS_IN_HALF - 2) * CELL)} y="-4">
                    {shortMonth(formatDay(day))}
                  </text>
                ))}
              {half.map((day) => (
                <rect
                  key={day}
                  class={`level-${Math.ceil(LEVELS * Math.sqrt(countOn(day) / most))}${day - first === index ? " active" : ""}`}
                  x={xOf(day)}
                  y={((day - first) % 7) * CELL}
                  width={CELL - 2}
                  height={CELL - 2}
                  rx="2"
                  onPointerEnter={() => {
                    moveTo(day - first);
                  }}
                />
              ))}
            </svg>
          ))}
        </div>
        <p class="faint" role="status">
          {index === undefined
            ? `Active on ${counted(active.length, "day")} from ${nameOf(first)} to ${nameOf(last)}`
            : `${nameOf(first + index)}: ${counted(countOn(first + index), "contribution")}`}
        </p>
      </div>
      <AsTable label="Activity by day" head={headings(["Day", "Contributions"], 1)}>
        {active.map((day) => (
          <tr key={day}>
            <td>{nameOf(day)}</td>
            <td class="number">{number(countOn(day))}</td>
          </tr>
        ))}
      </AsTable>
    </figure>
  );
}
