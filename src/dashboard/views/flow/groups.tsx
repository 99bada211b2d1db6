// The flow's figures by repository or by team.
import type { Figures } from "../../../report/flow.js";
import { FIGURE_HEADINGS, figureCells } from "../../../render/words/flow.js";
import type { NamedFigures } from "../../../report/flow.js";
import { capitalized, number } from "../../../support/text.js";
import { HOUR, type Seconds } from "../../../support/time.js";
import { useHere } from "../../here.js";
import { useRepositoryName } from "../../links.js";
import { Card, Table } from "../../parts.js";
import { withQuery } from "../../route.js";
import { listHref } from "./lists.js";

/** For each of `FIGURE_HEADINGS`: the list that it opens, and what it is sorted by. */
const COLUMNS: readonly (readonly [list: string, valueIn: (figures: Figures) => number | null])[] = [
  ["onTime", ({ onTime, late }) => onTime / (onTime + late)],
  ["reviewed", ({ medianWait }) => medianWait],
  ["slowest", ({ p90Wait }) => p90Wait],
  ["responded", ({ medianResponse }) => medianResponse],
  ["ready", ({ reviewed }) => reviewed],
  ["mergedUnreviewed", ({ mergedUnreviewed }) => mergedUnreviewed],
  ["half", ({ halfDoneBy }) => halfDoneBy],
];

/** One unit for all times, so that a column can be compared at a glance. */
const inHours = (seconds: Seconds) =>
  seconds < HOUR / 20 ? "<0.1 h" : `${number(Number((seconds / HOUR).toFixed(seconds < 10 * HOUR ? 1 : 0)))} h`;

export function Groups({ filter, rows }: { filter: "repository" | "team"; rows: readonly NamedFigures[] }) {
  const { report, route } = useHere();
  const repositoryName = useRepositoryName();
  const [sort, valueIn] = COLUMNS.find(([list]) => list === route.query.sort) ?? [];
  if (rows.length === 0) return null;
  const sorted = valueIn ? rows.toSorted((a, b) => (valueIn(b.figures) || 0) - (valueIn(a.figures) || 0)) : rows;
  const head = [capitalized(filter), ...FIGURE_HEADINGS].map((title, index) => {
    const list = COLUMNS[index - 1]?.[0];
    return (
      <th
        key={title}
        scope="col"
        class={list && "number"}
        aria-sort={list !== sort ? undefined : list ? "descending" : "ascending"}
      >
        <a href={withQuery(route, { sort: list })}>{title}</a>
      </th>
    );
  });
  return (
    <Card
      title={`By ${filter}`}
      aside={filter === "team" && <span class="faint">A team’s wait is how long its authors wait</span>}
    >
      <div class="stacks sorts">
        <Table label={`Figures by ${filter}`} head={head}>
          {sorted.map(({ name, figures }) => (
            <tr key={name}>
              <td class="wraps">
                <a href={listHref(route, "", { [filter]: name })}>{filter === "team" ? name : repositoryName(name)}</a>
              </td>
              {figureCells(figures, report.rules.flow, inHours).map((cell, column) => (
                <td key={column} class="number" data-label={FIGURE_HEADINGS[column]}>
                  <a class="quiet" href={listHref(route, COLUMNS[column]?.[0] ?? "", { [filter]: name })}>
                    {cell}
                  </a>
                </td>
              ))}
            </tr>
          ))}
        </Table>
      </div>
    </Card>
  );
}
