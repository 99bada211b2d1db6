// The pieces that the views are made of.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { number } from "../support/text.js";
import { useRemembered } from "./navigation.js";

interface Parent {
  readonly children?: ComponentChildren;
}

export const Notice = ({ title, children }: Parent & { title: string }) => (
  <div class="notice">
    <h1 tabIndex={-1}>{title}</h1>
    {children}
  </div>
);

/** `children` are its controls. */
export const Heading = ({
  title,
  lead,
  picture,
  children,
}: Parent & { title: string; lead?: ComponentChildren; picture?: ComponentChildren }) => (
  <div class="heading">
    <div class="titles">
      {picture}
      <div>
        <h1 tabIndex={-1}>{title}</h1>
        <p class="faint">{lead}</p>
      </div>
    </div>
    <div class="controls">{children}</div>
  </div>
);

export const Card = ({ title, aside, children }: Parent & { title: string; aside?: ComponentChildren }) => (
  <section class="card">
    <div class="card-head">
      <h2>{title}</h2>
      {aside}
    </div>
    {children}
  </section>
);

export const Empty = ({ children }: Parent) => <p class="empty">{children}</p>;

export function Tile({
  title,
  value,
  note,
  href,
}: {
  title: string;
  value: string;
  note?: ComponentChildren;
  href?: string;
}) {
  const content = (
    <>
      <span class="tile-title">{title}</span>
      <strong>{value}</strong>
      <span class="tile-note">{note}</span>
    </>
  );
  return href === undefined ? (
    <div class="tile">{content}</div>
  ) : (
    <a class="tile" href={href}>
      {content}
    </a>
  );
}

/** A table that is too wide scrolls by itself, also by keyboard. */
export const Table = ({ label, head, children }: Parent & { label: string; head: ComponentChildren }) => (
  <div class="scroller" role="region" aria-label={label} tabIndex={0}>
    <table>
      <thead>
        <tr>{head}</tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  </div>
);

/** The headings from index `firstNumber` on belong to columns of numbers. */
export const headings = (titles: readonly string[], firstNumber = Infinity) =>
  titles.map((title, index) => (
    <th key={index} scope="col" class={index >= firstNumber ? "number" : undefined}>
      {title}
    </th>
  ));

export const Meter = ({ share }: { share: number }) => (
  <span class="meter" aria-hidden="true">
    <span style={{ width: `${Math.max(0, Math.min(1, share)) * 100}%` }} />
  </span>
);

/**
 * The first `step` items, and a button for more, since thousands of rows take seconds to lay out.
 * The button must follow the list or the table. `name` must be unique within the view.
 */
export function useMore<Item>(
  name: string,
  items: readonly Item[],
  step: number,
): [shown: Item[], button: ComponentChildren] {
  const [count, setCount] = useRemembered(`more ${name}`, step);
  const opened = useRef<{ list: Element | null; first: number } | undefined>(undefined);
  useLayoutEffect(() => {
    const { list, first = 0 } = opened.current ?? {};
    const row = list?.querySelectorAll<HTMLElement>("tbody tr, li")[first];
    opened.current = undefined;
    if (row) Object.assign(row, { tabIndex: -1 }).focus();
  }, [count]);
  const rest = items.length - count;
  const button = rest > 0 && (
    <button
      class="more"
      onClick={({ currentTarget }) => {
        opened.current = { list: currentTarget.previousElementSibling, first: count };
        setCount(count + 5 * step);
      }}
    >
      Show more ({number(rest)} left)
    </button>
  );
  return [items.slice(0, count), button];
}

/** A chart's values, folded. */
export function AsTable({ label, head, children }: Parent & { label: string; head: ComponentChildren }) {
  const [isOpen, setOpen] = useRemembered(`table ${label}`, 0);
  return (
    <details
      open={isOpen === 1}
      onToggle={({ currentTarget: { open } }) => {
        if (Number(open) !== isOpen) setOpen(Number(open));
      }}
    >
      <summary>Show as a table</summary>
      <Table label={label} head={head}>
        {children}
      </Table>
    </details>
  );
}

export function Snippet({ text, label }: { text: string; label: string }) {
  const [outcome, setOutcome] = useState({ text, said: "" });
  const setSaid = (said: string) => {
    setOutcome({ text, said });
  };
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      setSaid("Copied.");
    } catch {
      setSaid("This browser does not allow that. Select the text and copy it.");
    }
  };
  return (
    <div class="snippet">
      <pre>{text}</pre>
      <button onClick={() => void copy()}>{label}</button>{" "}
      <span class="faint" role="status">
        {outcome.text === text && outcome.said}
      </span>
    </div>
  );
}
