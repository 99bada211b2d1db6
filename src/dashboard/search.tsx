// The one way to find a person, in every view.
import { sortBy, uniqBy } from "es-toolkit";
import { keyOf, type Player } from "../people/people.js";
import { Input } from "./controls.js";
import { useHere } from "./here.js";
import { Who } from "./links.js";
import { Card, Empty } from "./parts.js";
import { hrefOf } from "./route.js";

const MOST_OFFERED = 12;

const plain = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase();
const wantedBy = (typed: string) => plain(typed.trim().replace(/^@/, ""));

/** Those whose name holds what was typed: `exact` first, then an equal name, then those that start with it. */
export function matching<Item>(
  items: readonly Item[],
  typed: string,
  nameOf: (item: Item) => string,
  exact?: string,
): Item[] {
  const wanted = wantedBy(typed);
  const closeness = (name: string) =>
    [name === exact, plain(name) === wanted, plain(name).startsWith(wanted), plain(name).includes(wanted)].indexOf(
      true,
    );
  const found = items
    .map((item) => ({ item, closeness: closeness(nameOf(item)) }))
    .filter((each) => each.closeness >= 0);
  return sortBy(found, ["closeness"]).map(({ item }) => item);
}

/** The view's search. An alias finds its main account. */
export function useSearch() {
  const { whole, route } = useHere();
  const typed = route.query.q?.trim() ?? "";
  const exact = typed === "" ? null : whole.playerNamed(typed);
  const among = <Someone extends Player>(players: readonly Someone[]) =>
    typed === "" ? players : matching(players, typed, ({ login }) => login, exact?.login);
  /** Whatever the filters. */
  const anywhere = () =>
    typed === "" ? [] : uniqBy([...(exact ? [exact] : []), ...among(whole.everyoneSeen)], keyOf).slice(0, MOST_OFFERED);
  return { typed, exact, among, anywhere };
}

/** `offers` are the names to offer before anything is typed. */
export function Search({ label, offers = [] }: { label: string; offers?: readonly Player[] }) {
  const { typed, anywhere } = useSearch();
  return (
    <>
      <Input
        label={label}
        name="q"
        type="search"
        list="names"

        textFor={(value = "") => value}
      />
      <datalist id="names">
        {(typed === "" ? offers : anywhere()).map(({ login }) => (
          <option key={login} value={login} />
        ))}
      </datalist>
    </>
  );
}

/** Says who fits the search and is hidden by another filter, or that nobody fits. */
export function FoundElsewhere({
  shown,
  hasOtherResults = false,
  hiddenTeams = [],
}: {
  shown: readonly Player[];
  hasOtherResults?: boolean;
  hiddenTeams?: readonly string[];
}) {
  const { route } = useHere();
  const { typed, exact, anywhere } = useSearch();
  const isShown = shown.length > 0 && (!exact || shown.some((player) => keyOf(player) === keyOf(exact)));
  if (typed === "" || isShown) return null;
  const found = shown.length > 0 && exact ? [exact] : anywhere();
  if (found.length + hiddenTeams.length === 0)
    return hasOtherResults ? null : (
      <div class="card">
        <Empty>Nobody here is called “{typed}”. Check the spelling.</Empty>
      </div>
    );
  const everywhere = hrefOf({ ...route, query: { q: typed, period: "all-time" } });
  return (
    <Card title="Not under these filters" aside={<a href={everywhere}>Search all time</a>}>
      <ul class="crowd">
        {found.map((player) => (
          <li key={keyOf(player)}>
            <Who of={player} query={{}} />
          </li>
        ))}
        {hiddenTeams.map((name) => (
          <li key={name}>{name}</li>
        ))}
      </ul>
    </Card>
  );
}
