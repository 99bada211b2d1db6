import { keyOf } from "../../people/people.js";
import { boardCsv } from "../../render/csv.js";
import { type RankedOrNot, rankingTable } from "../../render/ranking-table.js";
import { phaseLine } from "../../render/words/phases.js";
import type { Board, Participant, Row } from "../../report/board.js";
import type { Report } from "../../report/report.js";
import { isAllTime } from "../../support/calendar.js";
import { daysName } from "../../support/date-names.js";
import { counted, number } from "../../support/text.js";
import { Choice, type Option } from "../controls.js";
import { Filters, useScope } from "../filters.js";
import { useHere } from "../here.js";
import { Rank, Who } from "../links.js";
import { Card, Empty, Heading, headings, Meter, Table } from "../parts.js";
import { withQuery } from "../route.js";
import { FoundElsewhere, matching, Search, useSearch } from "../search.js";

export function BoardView() {
  const { report, route, fixedFilter } = useHere();
  const { board: wanted, sort } = route.query;
  const mix = report.mixes.find(({ title }) => title === wanted);
  const unsorted = (mix ?? report.overall).with({ top: Infinity });
  const by = unsorted.scoreTypes.find(({ id }) => id === sort)?.id;
  const board = by === undefined ? unsorted : unsorted.with({ by });
  const { typed, among } = useSearch();
  const players = typed === "" ? withRest(board.rows, unsorted.rows) : among(withUnscored(board, report));
  // A file that holds one team cannot tell its rank.
  const asKnown = (rows: readonly RankedOrNot[]) =>
    rows.map((row) => (fixedFilter?.team === undefined ? row : { ...row, rank: null }));
  const teams = matching(asKnown(withRest(board.teams, unsorted.teams)), typed, ({ name }) => name);
  const hiddenTeams =
    teams.length > 0
      ? []
      : matching(
          report.rules.teams.map(({ name }) => name),
          typed,
          String,
        );
  const mixes = report.mixes.map(({ title }): Option => [title, title]);
  return (
    <>
      <Heading title={mix?.title ?? "Board"} lead={[useScope(), phaseLine(report.overall)].filter(Boolean).join(" · ")}>
        <Search label={report.showsPeople ? "Find anyone" : "Find a team"} />
        {mixes.length > 0 && (
          <Choice
            label="Board"
            value={mix?.title ?? ""}
            groups={[["", [["", "Points"], ...mixes]]]}
            changesFor={(name) => ({ board: name, sort: undefined })}
          />
        )}
        <Filters />
      </Heading>
      {typed === "" && players.length + teams.length === 0 && (
        <div class="card">
          <Empty>No points in this period yet.</Empty>
        </div>
      )}
      <FoundElsewhere shown={players} hasOtherResults={teams.length > 0} hiddenTeams={hiddenTeams} />
      {players.length > 0 && <Ranking entries={players} board={board} forCsv={() => unsorted.everyone} />}
      {teams.length > 0 && <Ranking entries={teams} board={board} forCsv={() => asKnown(unsorted.teams)} />}
    </>
  );
}

/** Sorting by a column ranks only those who have something in it. The rest follow, without a rank. */
function withRest<Ranked extends Row>(rows: readonly Ranked[], all: readonly Ranked[]) {
  const ranked = new Set(rows.map(({ name }) => name));
  return [...rows, ...all.filter(({ name }) => !ranked.has(name)).map((row) => ({ ...row, rank: null }))];
}

/** With those whose work earned nothing, since their page says why. */
function withUnscored({ everyone }: Board, { everyoneSeen }: Report): Participant[] {
  const scored = new Set(everyone.map(keyOf));
  const unscored = everyoneSeen.filter((player) => !scored.has(keyOf(player)));
  return [
    ...everyone,
    ...unscored.map((player) => ({ ...player, name: player.login, rank: null, total: 0, standing: 0, scores: {} })),
  ];
}

/** As "players-q1-2026-acme-api.csv". */
function fileName(who: string, { overall: { period }, filter }: Report, mix?: string): string {
  const days = isAllTime(period) ? period.id : daysName(period);
  return `${
    [`${who}s`, mix, days, filter.repository?.name, filter.team]
      .join(" ")
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-") ?? ""
  }.csv`;
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

interface RankingProps {
  readonly entries: readonly RankedOrNot[];
  readonly board: Board;
  readonly forCsv: () => readonly RankedOrNot[];
}

function Ranking({ entries, board: { scoreTypes, by }, forCsv }: RankingProps) {
  const { report, route } = useHere();
  const rows = entries.slice(0, report.rules.top);
  const { who, standing, columns } = rankingTable(rows, scoreTypes, Infinity);
  const figureOf = (row: RankedOrNot) => (by === undefined ? row.standing : (row.scores[by] ?? 0));
  const best = rows.reduce((most, row) => Math.max(most, figureOf(row)), 0);
  const sortable = (id: string | undefined, heading: string) => (
    <th key={id ?? ""} scope="col" class="number" aria-sort={id === by ? "descending" : undefined}>
      <a href={withQuery(route, { sort: id })}>{heading}</a>
    </th>
  );
  const save = () => {
    download(fileName(who, report, route.query.board), boardCsv(forCsv(), scoreTypes, who === "Team"));
  };
  const head = [
    headings([who !== "Team" && report.filter.team !== undefined ? "Rank in team" : "Rank", who]),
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
          any other, and the CSV has everyone.
        </p>
      )}
    </Card>
  );
}
