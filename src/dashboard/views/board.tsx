import { standingColumns, standingOf } from "../../render/boards.js";
import { typesInMix } from "../../render/columns.js";
import { boardCsv } from "../../render/csv.js";
import { counted, number } from "../../support/text.js";
import { keyOf } from "../../people/people.js";
import type { ScoreType } from "../../config/score-types.js";
import { Scoreboard } from "../../report/scoreboard.js";
import type { Participant, TeamRow } from "../../report/standings.js";
import { Choice, Filters, Search, searchFor, useScope } from "../filters.js";
import { useHere } from "../here.js";
import { Rank, Who } from "../links.js";
import { Card, Empty, Heading, headings, Meter, Table } from "../parts.js";
import { phaseIn } from "../rankings.js";
import { withQuery } from "../route.js";

type Entry = Participant | TeamRow;

export function BoardView() {
  const { lens, route } = useHere();
  const { context } = lens;
  const { rules } = context;
  const { q = "", board, sort } = route.query;
  const mix = rules.boards.find(({ name }) => name === board);
  const scoreboard = mix ? new Scoreboard(context, context.counted, mix) : lens.scoreboard;
  const types = mix ? typesInMix(mix.weights, context.scoreTypes) : context.scoreTypes;
  const by = types.find(({ id }) => id === sort)?.id;
  const isWanted = searchFor(q);
  const players = playersOn(scoreboard, by, q !== "" && !rules.teamsOnly).filter(({ login }) => isWanted(login));
  const teams = scoreboard.teamRows({ by, top: Infinity }).filter(({ team }) => isWanted(team));
  const mixes = rules.boards.map(({ name }) => [name, name] as const);
  return (
    <>
      <Heading title={mix?.name ?? "Board"} lead={[useScope(), phaseIn(lens)].filter(Boolean).join(" · ")}>
        <Search label={rules.teamsOnly ? "Find a team" : "Find anyone"} />
        {mixes.length > 0 && (
          <Choice label="Board" name="board" value={mix?.name ?? ""} groups={[["", [["", "Points"], ...mixes]]]} />
        )}
        <Filters />
      </Heading>
      {players.length + teams.length === 0 && (
        <div class="card">
          <Empty>{q === "" ? "No points in this period yet." : `Nobody called “${q}” took part in this period.`}</Empty>
        </div>
      )}
      {players.length > 0 && <Ranking who="Player" entries={players} types={types} by={by} />}
      {teams.length > 0 && <Ranking who="Team" entries={teams} types={types} by={by} />}
    </>
  );
}

/** A search also finds those who have no rank. */
function playersOn(scoreboard: Scoreboard, by: string | undefined, isSearch: boolean): Participant[] {
  const rows = scoreboard.rows({ by, top: Infinity });
  const ranked = new Set(rows.map(keyOf));
  const others = isSearch ? scoreboard.participants().filter(({ key }) => !ranked.has(key)) : [];
  return [...rows, ...others.map(({ key, player }) => ({ ...player, ...scoreboard.tallyOf(key), rank: null }))];
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}

function Ranking({
  who,
  entries,
  types,
  by,
}: {
  who: "Player" | "Team";
  entries: readonly Entry[];
  types: readonly ScoreType[];
  by: string | undefined;
}) {
  const { lens, route } = useHere();
  const rows = entries.slice(0, lens.context.rules.top);
  const { title, moreTitles, moreIn } = standingColumns(rows);
  const figureOf = (row: Entry) => (by === undefined ? standingOf(row) : (row.scores[by] ?? 0));
  const best = rows.reduce((most, row) => Math.max(most, figureOf(row)), 0);
  const sortable = (id: string | undefined, heading: string) => (
    <th key={id ?? ""} scope="col" class="number" aria-sort={id === by ? "descending" : undefined}>
      <a href={withQuery(route, { sort: id })}>{heading}</a>
    </th>
  );
  const save = () => {
    download(`${who.toLowerCase()}s.csv`, boardCsv(rows, types, who === "Team"));
  };
  const head = [
    headings(["Rank", who]),
    sortable(undefined, title),
    headings(moreTitles, 0),
    types.map((type) => sortable(type.id, type.title)),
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
              <strong>{number(standingOf(row))}</strong>
            </td>
            {[...moreIn(row), ...types.map(({ id }) => row.scores[id] ?? 0)].map((value, column) => (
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
