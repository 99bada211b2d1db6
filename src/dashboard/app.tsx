// The frame around every view, and the way from an address to one.
import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { INCOMPLETE } from "../render/words/points.js";
import type { Report } from "../report/report.js";
import { dayName } from "../support/date-names.js";
import { PodiumError } from "../support/errors.js";
import { HereContext } from "./here.js";
import { afterPaint } from "./paint.js";
import { Notice } from "./parts.js";
import { hrefOf, type Route, routeIn, toView } from "./route.js";
import type { Source } from "./source.js";
import { BoardView } from "./views/board.js";
import { FlowView } from "./views/flow.js";
import { Overview } from "./views/overview.js";
import { PeopleView } from "./views/people.js";
import { PlayerView } from "./views/player.js";
import { RulesView } from "./views/rules.js";
import { ScreenView } from "./views/screen.js";
import { WaitingView } from "./views/waiting.js";

interface Page {
  /** In the navigation. */
  readonly name?: string;
  readonly Content: ComponentType;
  readonly opensOnAllTime?: true;
  /** Why this game has no such view, if it has none. */
  readonly absence?: (report: Report) => string | false;
}

const withoutFlow = ({ showsFlow, isAboutPulls }: Report) =>
  !showsFlow && (isAboutPulls ? "This board’s config turns the review flow off." : "This game has points alone.");
const withoutPeople = ({ showsPeople }: Report) => !showsPeople && "This board shows teams, and no individual.";

const VIEWS = new Map<string, Page>([
  ["", { name: "Overview", Content: Overview }],
  ["board", { name: "Board", Content: BoardView }],
  ["player", { Content: PlayerView, opensOnAllTime: true, absence: withoutPeople }],
  ["waiting", { name: "Waiting", Content: WaitingView, absence: withoutFlow }],
  ["flow", { name: "Flow", Content: FlowView, absence: withoutFlow }],
  ["people", { name: "People", Content: PeopleView, opensOnAllTime: true, absence: withoutPeople }],
  ["rules", { name: "Rules", Content: RulesView }],
  ["screen", { name: "Screen", Content: ScreenView }],
]);

/** `route` follows `wanted` once the browser has shown that work is under way. */
function useRoute(): { route: Route; isBusy: boolean } {
  const [wanted, setWanted] = useState(location.hash);
  const [shown, setShown] = useState(wanted);
  useLayoutEffect(() => {
    const follow = () => {
      setWanted(location.hash);
      void afterPaint().then(() => {
        setShown(location.hash);
      });
    };
    addEventListener("hashchange", follow);
    return () => {
      removeEventListener("hashchange", follow);
    };
  }, []);
  return { route: routeIn(shown), isBusy: wanted !== shown };
}

/** A change of view moves the focus to its heading. A change of filter leaves it on the control. */
function useFocusOnChange({ view, subject }: Route, title: string): void {
  const isFirst = useRef(true);
  useLayoutEffect(() => {
    if (!isFirst.current) document.querySelector("h1")?.focus({ preventScroll: true });
    if (!isFirst.current) scrollTo(0, 0);
    isFirst.current = false;
  }, [view, subject]);
  useEffect(() => {
    document.title = [...new Set([document.querySelector("h1")?.textContent, title])].join(" · ");
  });
}

export function App({ source }: { source: Source }) {
  const { route, isBusy } = useRoute();
  const { rules, complete, now } = source.report;
  useFocusOnChange(route, rules.title);
  const time = new Date(now * 1000).toISOString();
  return (
    <div class={route.view === "screen" ? "frame on-wall" : "frame"}>
      {isBusy && <div class="busy" role="progressbar" aria-label="Working" />}
      <Header report={source.report} route={route} />
      <main aria-busy={isBusy}>
        {!complete && <p class="warning">{INCOMPLETE}</p>}
        <Content source={source} route={route} />
      </main>
      <footer>
        As of {dayName(time.slice(0, 10))}, {time.slice(11, 16)} UTC · Made by Podium
      </footer>
    </div>
  );
}

function Header({ report, route }: { report: Report; route: Route }) {
  const links = [...VIEWS].filter(([, { name, absence }]) => name && !absence?.(report));
  return (
    <header>
      <a class="brand" href={toView(route, "")}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M1 11h6v11H1zM9 3h6v19H9zM17 15h6v7h-6z" />
        </svg>
        <span>{report.rules.title}</span>
      </a>
      <nav aria-label="Views">
        {links.map(([id, { name }]) => (
          <a key={id} href={toView(route, id)} aria-current={id === route.view ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
    </header>
  );
}

function Content({ source, route }: { source: Source; route: Route }) {
  const view = VIEWS.get(route.view);
  const home = (
    <a class="button" href="#/">
      Go to the overview
    </a>
  );
  if (!view || (route.subject !== "") !== (route.view === "player"))
    return (
      <Notice title="There is no such page">
        <p>Check the address, or pick a view above.</p>
        {home}
      </Notice>
    );
  const absence = view.absence?.(source.report);
  if (absence)
    return (
      <Notice title="Not on this board">
        <p>{absence}</p>
        {home}
      </Notice>
    );
  return <FilteredView source={source} route={route} view={view} />;
}

function FilteredView({ source, route, view }: { source: Source; route: Route; view: Page }) {
  const { report: whole, fixedFilter } = source;
  const { query } = route;
  // An empty filter in the address stands for all.
  const repository = fixedFilter?.repository ?? (query.repository || undefined);
  const team = fixedFilter?.team ?? (query.team || undefined);
  const period = query.period || (view.opensOnAllTime ? whole.overall : whole.leading).id;
  try {
    const allTime = useMemo(() => whole.filtered({ repository, team }), [whole, repository, team]);
    const report = useMemo(() => allTime.filtered({ period }), [allTime, period]);
    return (
      <HereContext.Provider value={{ ...source, route, report, allTime, whole }}>
        <view.Content key={route.subject} />
      </HereContext.Provider>
    );
  } catch (error) {
    if (!(error instanceof PodiumError)) throw error;
    return (
      <Notice title="This filter fits nothing">
        <p>{error.message}</p>
        <a class="button" href={hrefOf({ ...route, query: {} })}>
          Clear the filters
        </a>
      </Notice>
    );
  }
}
