import { keyOf } from "../../people/people.js";
import { boardCsv } from "../../render/csv.js";
import { rankingTable } from "../../render/ranking-table.js";
import { phaseLine } from "../../render/words/phases.js";
import type { Board, Participant, TeamRow } from "../../report/board.js";
import { counted, number } from "../../support/text.js";
import { Choice, Filters, Search, searchFor, useScope } from "../filters.js";
import { useHere } from "../here.js";
import { Rank, Who } from "../links.js";
import { Card, Empty, Heading, headings, Meter, Table } from "../parts.js";
import { withQuery } from "../route.js";

type Entry = Participant | TeamRow;

export function BoardView() {
  const { report, route } = useHere();
  const { q = "", board: wanted, sort } = route.query;
  const mix = report.mixes.find(({ title }) => title === wanted);
  const chosen = mix ?? report.overall;
  const board = chosen.with({ by: chosen.scoreTypes.find(({ id }) => id === sort)?.id, top: Infinity });
  const isWanted = searchFor(q);
  // A search also finds those who have no rank.
  const players = (q === "" ? board.rows : board.everyone).filter(({ name }) => isWanted(name));
  const teams = board.teams.filter(({ name }) => isWanted(name));
  const mixes = report.mixes.map(({ title }) => [title, title] as const);
  return (
    <>
      <Heading title={mix?.title ?? "Board"} lead={[useScope(), phaseLine(report.overall)].filter(Boolean).join(" · ")}>
        <Search label={report.showsPeople ? "Find anyone" : "Find a team"} />
        {mixes.length > 0 && (
          <Choice label="Board" name="board" value={mix?.title ?? ""} groups={[["", [["", "Points"], ...mixes]]]} />
        )}
        <Filters />
      </Heading>
      {players.length + teams.length === 0 && (
        <div class="card">
          <Empty>{q === "" ? "No points in this period yet." : `Nobody called “${q}” took part in this period.`}</Empty>
        </div>
      )}
      {players.length > 0 && <Ranking entries={players} board={board} />}
      {teams.length > 0 && <Ranking entries={teams} board={board} />}
    </>
  );
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

function Ranking({ entries, board: { scoreTypes, by } }: { entries: readonly Entry[]; board: Board }) {
  const { report, route } = useHere();
  const rows = entries.slice(0, report.rules.top);
  const { who, standing, columns } = rankingTable(rows, scoreTypes, Infinity);
  const figureOf = (row: Entry) => (by === undefined ? row.standing : (row.scores[by] ?? 0));
  const best = rows.reduce((most, row) => Math.max(most, figureOf(row)), 0);
  const sortable = (id: string | undefined, heading: string) => (
    <th key={id ?? ""} scope="col" class="number" aria-sort={id === by ? "descending" : undefined}>
      <a href={withQuery(route, { sort: id })}>{heading}</a>
    </th>
  );
  const save = () => {
    download(`${who.toLowerCase()}s.csv`, boardCsv(rows, scoreTypes, who === "Team"));
  };
  const head = [
    headings(["Rank", who]),
    sortable(undefined, standing),
    columns.map(({ type, title }) => (type === undefined ? headings([title], 0) : sortable(type, title))),
  ];
  return (
    <Card title={`${who}s`} aside={<button onClick={save}>Download CSV</button>}>
      <Table label={`${who}s`} head={head}>
        {rows.map((row) => (
          <tr key={"team" in row ? row.team : keyOf(row)}>
            <td class="tight">
              <Rank rank={row.rank} />
            </td>
            <td>
              <Who of={row} />
            </td>
            <td class="number standing">
              <Meter share={figureOf(row) / (best || 1)} />
              <strong>{number(row.standing)}</strong>
            </td>
            {columns
              .map(({ valueIn }) => valueIn(row))
              .map((value, column) => (
                <td key={column} class={value === 0 ? "number faint" : "number"}>
                  {number(value)}
                </td>
              ))}
          </tr>
        ))}
      </Table>
      {entries.length > rows.length && (
        <p class="faint after">
          These are the first {number(rows.length)} of {counted(entries.length, who.toLowerCase())}. The search finds
          any other, with their rank.
        </p>
      )}
    </Card>
  );
}
