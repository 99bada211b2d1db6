// Follows the address, and looks after the focus, the scroll position and what the reader has unfolded.
import { debounce } from "es-toolkit";
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { afterPaint } from "./paint.js";
import { routeIn } from "./route.js";

/** Browsers limit how often a page may change its entry in their history. */
const SCROLL_PAUSE = 150;
const MOST_FOCUSED = 50;

const recalled = (key: string): number | undefined => (history.state as Record<string, number> | null)?.[key];

function remember(key: string, value: number): void {
  history.replaceState({ ...(history.state as object), [key]: value }, "");
}

/** State that belongs to this entry of the browser's history, so that Back finds it again. */
export function useRemembered(key: string, initial: number): [number, (value: number) => void] {
  const [, redraw] = useReducer<number, unknown>((count) => count + 1, 0);
  const set = (value: number) => {
    remember(key, value);
    redraw(undefined);
  };
  return [recalled(key) ?? initial, set];
}

/**
 * `visit` follows the address once the browser has shown that work is under way.
 * It is a new object after each change of address, even one that Back undid in the meantime.
 */
export function useAddress(): { visit: { hash: string }; isBusy: boolean } {
  const [wanted, setWanted] = useState(location.hash);
  const [visit, setVisit] = useState({ hash: wanted });
  useLayoutEffect(() => {
    addEventListener("hashchange", () => {
      setWanted(location.hash);
      void afterPaint().then(() => {
        setVisit({ hash: location.hash });
      });
    });
  }, []);
  return { visit, isBusy: wanted !== visit.hash };
}

/**
 * A new view starts at its heading, and Back returns to where the reader was. A change of filter leaves the focus alone,
 * unless its element is gone. It then returns to the last one that is still there, such as the link that opened a list.
 */
export function usePlace(hash: string): void {
  const { view, subject } = routeIn(hash);
  const shown = useRef({ hash, page: `${view}/${subject}` });
  const focused = useRef<HTMLElement[]>([]);
  useLayoutEffect(() => {
    history.scrollRestoration = "manual";
    const saveScroll = () => {
      if (shown.current.hash === location.hash) remember("scroll", scrollY);
    };
    addEventListener("scroll", debounce(saveScroll, SCROLL_PAUSE));
    addEventListener("click", saveScroll, true);
    addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLElement) focused.current = [target, ...focused.current.slice(0, MOST_FOCUSED)];
    });
  }, []);
  useLayoutEffect(() => {
    const isNewPage = shown.current.page !== `${view}/${subject}`;
    shown.current = { hash, page: `${view}/${subject}` };
    const heading = document.querySelector("h1");
    if (isNewPage) heading?.focus({ preventScroll: true });
    else if (focused.current[0]?.isConnected === false)
      (
        focused.current.find(
          (each) => each.offsetParent && each.closest("main") && !each.closest("details:not([open]) :not(summary)"),
        ) ?? heading
      )?.focus();
    const scroll = recalled("scroll") ?? (isNewPage ? 0 : undefined);
    if (scroll !== undefined) scrollTo(0, scroll);
  }, [hash, view, subject]);
}
