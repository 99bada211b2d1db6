// The frame around every view, and the way from an address to one.
import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { PodiumError } from "../support/errors.js";
import { dayName } from "../support/date-names.js";
import { INCOMPLETE } from "../render/words/points.js";
import { HereContext } from "./here.js";
import type { Model } from "./model.js";
import { afterPaint } from "./paint.js";
import { Notice } from "./parts.js";
import { hrefOf, type Route, routeIn, toView } from "./route.js";
import { BoardView } from "./views/board.js";
import { FlowView } from "./views/flow.js";
import { Overview } from "./views/overview.js";
import { PeopleView } from "./views/people.js";
import { PlayerView } from "./views/player.js";
import { RulesView } from "./views/rules.js";
import { ScreenView } from "./views/screen.js";
import { WaitingView } from "./views/waiting.js";

interface View {
  /** In the navigation. */
  readonly name?: string;
  readonly Content: ComponentType;
  readonly isTimeless?: true;
  /** Why this game has no such view, if it has none. */
  readonly absence?: (model: Model) => string | false;
}

const withoutFlow = ({ showsFlow, whole }: Model) =>
  !showsFlow && (whole.isAboutPulls ? "This board’s config turns the review flow off." : "This game has points alone.");
const withoutPeople = ({ whole }: Model) => whole.rules.teamsOnly && "This board shows teams, and no individual.";

const VIEWS = new Map<string, View>([
  ["", { name: "Overview", Content: Overview }],
  ["board", { name: "Board", Content: BoardView }],
  ["player", { Content: PlayerView, isTimeless: true, absence: withoutPeople }],
  ["waiting", { name: "Waiting", Content: WaitingView, absence: withoutFlow }],
  ["flow", { name: "Flow", Content: FlowView, absence: withoutFlow }],
  ["people", { name: "People", Content: PeopleView, isTimeless: true, absence: withoutPeople }],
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

export function App({ model }: { model: Model }) {
  const { route, isBusy } = useRoute();
  const { rules, complete, now } = model.whole;
  useFocusOnChange(route, rules.title);
  const time = new Date(now * 1000).toISOString();
  return (
    <div class={route.view === "screen" ? "frame on-wall" : "frame"}>
      {isBusy && <div class="busy" role="progressbar" aria-label="Working" />}
      <Header model={model} route={route} />
      <main aria-busy={isBusy}>
        {!complete && <p class="warning">{INCOMPLETE}</p>}
        {contentOf(model, route)}
      </main>
      <footer>
        As of {dayName(time.slice(0, 10))}, {time.slice(11, 16)} UTC · Made by Podium
      </footer>
    </div>
  );
}

function Header({ model, route }: { model: Model; route: Route }) {
  const links = [...VIEWS].filter(([, { name, absence }]) => name && !absence?.(model));
  return (
    <header>
      <a class="brand" href={toView(route, "")}>
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d="M1 11h6v11H1zM9 3h6v19H9zM17 15h6v7h-6z" />
        </svg>
        <span>{model.whole.rules.title}</span>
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

function contentOf(model: Model, route: Route): ComponentChildren {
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
  const absence = view.absence?.(model);
  if (absence)
    return (
      <Notice title="Not on this board">
        <p>{absence}</p>
        {home}
      </Notice>
    );
  try {
    const lens = model.lens(route.query, view.isTimeless ? "all-time" : model.usualPeriod);
    return (
      <HereContext.Provider value={{ model, route, lens }}>
        <view.Content key={route.subject} />
      </HereContext.Provider>
    );
  } catch (error) {
    if (!(error instanceof PodiumError)) throw error;
    const reset = (
      <a class="button" href={hrefOf({ ...route, query: {} })}>
        Clear the filters
      </a>
    );
    return (
      <Notice title="This filter fits nothing">
        <p>{error.message}</p>
        {reset}
      </Notice>
    );
  }
}
