// Bars over time. Places across are percentages, so the chart fits any width and its text keeps its size.
import type { Day, DayRange } from "../../support/calendar.js";
import { counted } from "../../support/text.js";
import { AsTable, headings } from "../parts.js";
import type { Bucket } from "../periods.js";
import { useCursor } from "./cursor.js";
import { countScale, type Scale } from "./scales.js";

const HEIGHT = 170;
const MOST_TICKS = 7;
/** Of a bucket's width. */
const BARS_WIDTH = 0.74;

export interface Series {
  readonly title: string;
  /** Null where there is nothing to measure. */
  readonly values: readonly (number | null)[];
  /** How many pull requests each value rests on. */
  readonly bases?: readonly number[];
}

interface Props {
  readonly label: string;
  readonly buckets: readonly Bucket[];
  readonly series: readonly Series[];
  /** Buckets outside it are faint. */
  readonly period: DayRange;
  /** Without one, the values are counts. */
  readonly scale?: Scale;
  readonly mark?: { readonly day: Day; readonly title: string };
  readonly threshold?: { readonly value: number; readonly title: string };
  readonly hrefOf?: (bucket: Bucket) => string;
}

const percent = (share: number) => `${(share * 100).toFixed(3)}%`;

export function Bars(props: Props) {
  const { label, buckets, series, hrefOf } = props;
  const { scale = countScale(series.flatMap(({ values }) => values.map((value) => value ?? 0))) } = props;
  const choose = (index: number) => {
    const bucket = buckets[index];
    if (bucket && hrefOf) location.hash = hrefOf(bucket);
  };
  const { index, moveTo, handlers } = useCursor(buckets.length, 1, choose);
  const textOf = ({ values, bases }: Series, column: number) => {
    const [value = null, basis] = [values[column], bases?.[column]];
    return value === null
      ? "–"
      : scale.format(value) + (basis === undefined ? "" : `, of ${counted(basis, "pull request")}`);
  };
  const share = ((index ?? 0) + 0.5) / buckets.length;
  return (
    <figure>
      {series.length > 1 && (
        <figcaption class="legend">
          {series.map(({ title }, place) => (
            <span key={title} class={`series-${place}`}>
              {title}
            </span>
          ))}
        </figcaption>
      )}
      <div
        class={hrefOf ? "plot leads-on" : "plot"}
        style={{ marginLeft: `${1 + 0.42 * Math.max(...scale.ticks.map((tick) => scale.format(tick).length))}rem` }}
        role="group"
        aria-label={`${label}. The arrow keys move through its values.`}
        {...handlers}
      >
        <Plot {...props} scale={scale} active={index} onEnter={moveTo} onChoose={choose} />
        <div
          role="status"
          class={index === undefined ? undefined : "tip"}
          style={{ left: percent(share), translate: percent(-share) }}
        >
          {index !== undefined && (
            <>
              <strong>{buckets[index]?.title}</strong>
              {series.map((each) => (
                <div key={each.title}>
                  {each.title}: {textOf(each, index)}
                </div>
              ))}
            </>
          )}
        </div>
      </div>
      <AsTable label={label} head={headings(["When", ...series.map(({ title }) => title)], 1)}>
        {buckets.map((bucket, row) => (
          <tr key={bucket.from}>
            <td>{hrefOf ? <a href={hrefOf(bucket)}>{bucket.title}</a> : bucket.title}</td>
            {series.map((each) => (
              <td key={each.title} class="number">
                {textOf(each, row)}
              </td>
            ))}
          </tr>
        ))}
      </AsTable>
    </figure>
  );
}

interface PlotProps extends Props {
  readonly scale: Scale;
  readonly active: number | undefined;
  readonly onEnter: (index: number) => void;
  readonly onChoose: (index: number) => void;
}

function Plot({ buckets, series, scale, period, mark, threshold, active, onEnter, onChoose }: PlotProps) {
  const { ticks, shareOf, format } = scale;
  const yOf = (value: number) => HEIGHT * (1 - shareOf(value));
  const xOf = (column: number) => percent(column / buckets.length);
  const width = BARS_WIDTH / series.length;
  const marked = buckets.findIndex(({ from, to }) => mark && from <= mark.day && mark.day <= to);
  const named = [...buckets.keys()].filter((column) => buckets[column]?.tick);
  return (
    <svg height={HEIGHT + 24} aria-hidden="true">
      {ticks.map((tick) => (
        <g key={tick}>
          <line class="grid" x2="100%" y1={yOf(tick)} y2={yOf(tick)} />
          <text x={-8} y={yOf(tick) + 4} text-anchor="end">
            {tick && format(tick)}
          </text>
        </g>
      ))}
      {named
        .filter((_, place) => place % Math.ceil(named.length / MOST_TICKS) === 0)
        .map((column) => (
          <text key={column} x={xOf(column + 0.5)} y={HEIGHT + 18} text-anchor="middle">
            {buckets[column]?.tick}
          </text>
        ))}
      {buckets.map(({ from, to }, column) => (
        <g
          key={from}
          class={to < period.from || from > period.to ? "outside" : undefined}
          onPointerEnter={() => {
            onEnter(column);
          }}
          onClick={() => {
            onChoose(column);
          }}
        >
          <rect class={column === active ? "column active" : "column"} x={xOf(column)} width={xOf(1)} height={HEIGHT} />
          {series.map(({ title, values, bases }, place) => {
            const value = values[column] ?? 0;
            const y = Math.min(yOf(value), HEIGHT - 2);
            return (
              (value > 0 || Boolean(bases?.[column])) && (
                <rect
                  key={title}
                  class={`bar series-${place}`}
                  x={xOf(column + (1 - BARS_WIDTH) / 2 + place * width)}
                  width={xOf(width)}
                  y={y}
                  height={HEIGHT - y}
                  rx="2"
                />
              )
            );
          })}
        </g>
      ))}
      {threshold && shareOf(threshold.value) <= 1 && (
        <g class="mark">
          <line x2="100%" y1={yOf(threshold.value)} y2={yOf(threshold.value)} />
          <text x="4" y={yOf(threshold.value) - 5}>
            {threshold.title}
          </text>
        </g>
      )}
      {marked >= 0 && (
        <g class="mark">
          <line x1={xOf(marked + 0.5)} x2={xOf(marked + 0.5)} y1={-4} y2={HEIGHT} />
          <text x={xOf(marked + 0.5)} y={-8} text-anchor={marked * 2 > buckets.length ? "end" : "start"}>
            {mark?.title}
          </text>
        </g>
      )}
    </svg>
  );
}
