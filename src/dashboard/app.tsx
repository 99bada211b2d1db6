// The frame around every view, and the way from an address to one.
import { omit } from "es-toolkit";
import type { ComponentType } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useMemo } from "preact/hooks";
import { INCOMPLETE } from "../render/words/points.js";
import type { Report } from "../report/report.js";
import { dayName } from "../support/date-names.js";
import { messageOf, PodiumError } from "../support/errors.js";
import { HereContext } from "./here.js";
import { useAddress, usePlace } from "./navigation.js";
import { Notice } from "./parts.js";
import { hrefOf, type Query, type Route, routeIn, toView } from "./route.js";
import type { Source } from "./source.js";
import { BoardView } from "./views/board.js";
import { FlowView } from "./views/flow/flow.js";
import { Overview } from "./views/overview.js";
import { PeopleView } from "./views/people.js";
import { PlayerView } from "./views/player.js";
import { ReportView } from "./views/report.js";
import { RulesView } from "./views/rules.js";
import { ScreenView } from "./views/screen.js";
import { WaitingView } from "./views/waiting.js";

interface Page {
  /** In the navigation. */
  readonly name?: string;
  readonly Content: ComponentType;
  /** The period that it opens on, in place of the leading board's. */
  readonly period?: string;
  /** The filters that name a person, which it loses under `teams-only`. */
  readonly personFilters?: readonly string[];
  /** Why this game has no such view, if it has none. */
  readonly absence?: (report: Report) => string | false;
}

const withoutFlow = ({ showsFlow, isAboutPulls }: Report) =>
  !showsFlow && (isAboutPulls ? "This board’s config turns the review flow off." : "This game has points alone.");
const withoutPeople = ({ showsPeople }: Report) => !showsPeople && "This board shows teams, and no individual.";

const VIEWS = new Map<string, Page>([
  ["", { name: "Overview", Content: Overview }],
  ["board", { name: "Board", Content: BoardView }],
  ["player", { Content: PlayerView, period: "all-time", absence: withoutPeople }],
  [
    "waiting",
    { name: "Waiting", Content: WaitingView, period: "all-time", personFilters: ["q"], absence: withoutFlow },
  ],
  ["flow", { name: "Flow", Content: FlowView, personFilters: ["reviewer"], absence: withoutFlow }],
  ["report", { name: "Report", Content: ReportView, period: "last-month", absence: withoutFlow }],
  ["people", { name: "People", Content: PeopleView, period: "all-time", absence: withoutPeople }],
  ["rules", { name: "Rules", Content: RulesView }],
  ["screen", { name: "Screen", Content: ScreenView }],
]);

export function App({ source }: { source: Source }) {
  const { visit, isBusy } = useAddress();
  const route = routeIn(visit.hash);
  const { rules, complete, now } = source.report;
  usePlace(visit.hash);
  useEffect(() => {
    document.title = [...new Set([document.querySelector("h1")?.textContent, rules.title])].join(" · ");
  });
  // Showing that work is under way must not draw the old view again.
  const content = useMemo(() => <Content source={source} hash={visit.hash} />, [source, visit]);
  const time = new Date(now * 1000).toISOString();
  return (
    <div class={route.view === "screen" ? "frame on-wall" : "frame"}>
      {isBusy && <div class="busy" role="progressbar" aria-label="Working" />}
      <Header report={source.report} route={route} />
      <main aria-busy={isBusy}>
        {!complete && <p class="warning">{INCOMPLETE}</p>}
        {content}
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
          <a
            key={id}
            href={toView(route, id, id === "screen" ? { period: undefined } : {})}
            aria-current={id === route.view ? "page" : undefined}
          >
            {name}
          </a>
        ))}
      </nav>
    </header>
  );
}

function Content({ source, hash }: { source: Source; hash: string }) {
  const route = routeIn(hash);
  const view = VIEWS.get(route.view);
  const [failure, forgetFailure] = useErrorBoundary() as [unknown, () => void];
  useLayoutEffect(() => {
    if (failure) forgetFailure();
  }, [hash]);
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
  if (failure)
    return (
      <Notice title="This view cannot be shown">
        <p>Podium has a bug ({messageOf(failure)}). Please report it.</p>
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
  return <FilteredView source={source} hash={hash} view={view} />;
}

function FilteredView({ source, hash, view }: { source: Source; hash: string; view: Page }) {
  const route = routeIn(hash);
  const { report: whole, fixedFilter } = source;
  const query: Query = omit(route.query, whole.showsPeople ? [] : (view.personFilters ?? []));
  const repository = fixedFilter?.repository ?? query.repository;
  const team = fixedFilter?.team ?? query.team;
  const period = query.period ?? view.period ?? whole.leading.id;
  try {
    const allTime = useMemo(() => whole.filtered({ repository, team }), [whole, repository, team]);
    const report = useMemo(() => allTime.filtered({ period }), [allTime, period]);
    return (
      <HereContext.Provider value={{ ...source, hash, route: { ...route, query }, report, allTime, whole }}>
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
