import { useState } from "preact/hooks";

/** The place in a chart that the pointer or the arrow keys are on. `step` is how far left and right move it. */
export function useCursor(count: number, step: number, onChoose?: (index: number) => void) {
  const [position, setPosition] = useState<number>();
  const index = position === undefined ? undefined : Math.max(0, Math.min(count - 1, position));
  const moves: Record<string, number> = {
    ArrowLeft: -step,
    ArrowRight: step,
    ArrowUp: -1,
    ArrowDown: 1,
    Home: -count,
    End: count,
  };
  const leave = () => {
    setPosition(undefined);
  };
  const handlers = {
    tabIndex: 0,
    onFocus: () => {
      setPosition(index ?? count - 1);
    },
    onBlur: leave,
    onPointerLeave: leave,
    onKeyDown: (event: KeyboardEvent) => {
      const move = moves[event.key];
      if (event.key === "Escape") leave();
      if (event.key === "Enter" && index !== undefined) onChoose?.(index);
      if (move === undefined || event.altKey || event.metaKey) return;
      event.preventDefault();
      setPosition((index ?? count - 1) + move);
    },
  };
  return { index, moveTo: setPosition, handlers };
}
