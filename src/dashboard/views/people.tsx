import { byLogin, keyOf } from "../../people/people.js";
import { counted } from "../../support/text.js";
import { Filters, Search, searchFor, useScope } from "../filters.js";
import { useHere } from "../here.js";
import { Who } from "../links.js";
import { Empty, Heading, useMore } from "../parts.js";

const PEOPLE_AT_ONCE = 600;

export function PeopleView() {
  const { report, route } = useHere();
  const everyone = report.players.toSorted(byLogin);
  const newcomers = new Set(report.overall.newcomers.map(keyOf));
  const isWanted = searchFor(route.query.q);
  const [people, more] = useMore(
    everyone.filter(({ login }) => isWanted(login)),
    PEOPLE_AT_ONCE,
  );
  return (
    <>
      <Heading
        title="People"
        lead={`${useScope()} · Thanks to the ${counted(everyone.length, "person", "people")} who took part, in the order of the alphabet`}
      >
        <Search label="Find anyone" />
        <Filters />
      </Heading>
      <div class="card">
        {people.length === 0 && (
          <Empty>
            {everyone.length > 0
              ? "Nobody of that name took part in this period."
              : "Nobody has taken part in this period yet."}
          </Empty>
        )}
        <ul class="crowd">
          {people.map((player) => (
            <li key={keyOf(player)}>
              <Who of={player} />
              {newcomers.has(keyOf(player)) && <span class="chip new">new</span>}
            </li>
          ))}
        </ul>
        {more}
      </div>
    </>
  );
}
