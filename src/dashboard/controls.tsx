// The fields that write the address. The address is ahead of what is drawn, so none is redrawn from a stale value.
import { useLayoutEffect, useRef } from "preact/hooks";
import { useHere } from "./here.js";
import { liveRoute, type Query, withQuery } from "./route.js";

export type Option = readonly [id: string, title: string];
/** The group "" has no heading. */
export type OptionGroups = readonly (readonly [group: string, options: readonly Option[]])[];

export function changeFilters(changes: Query): void {
  location.hash = withQuery(liveRoute(), changes);
}

interface ChoiceProps {
  readonly label: string;
  readonly value: string;
  readonly groups: OptionGroups;
  readonly changesFor: (id: string) => Query;
}

export function Choice({ label, value, groups, changesFor }: ChoiceProps) {
  const select = useRef<HTMLSelectElement>(null);
  const { hash } = useHere();
  useLayoutEffect(() => {
    if (select.current && hash === location.hash) select.current.value = value;
  });
  const options = (some: readonly Option[]) =>
    some.map(([id, title]) => (
      <option key={id} value={id}>
        {title}
      </option>
    ));
  return (
    <label class="field">
      <span>{label}</span>
      <select
        ref={select}
        onChange={({ currentTarget }) => {
          changeFilters(changesFor(currentTarget.value));
        }}
      >
        {groups.map(([group, some]) =>
          group === ""
            ? options(some)
            : some.length > 0 && (
                <optgroup key={group} label={group}>
                  {options(some)}
                </optgroup>
              ),
        )}
      </select>
    </label>
  );
}

interface InputProps {
  readonly type: "search" | "number" | "date";
  readonly placeholder?: string;
  /** The id of a list of values to offer. */
  readonly list?: string;
  readonly label: string;
  /** The filter that it writes. */
  readonly name: string;
  /** What it shows for that filter's value. */
  readonly textFor: (value: string | undefined) => string;
  /** The filter's value for what is typed. Null if that is not yet valid. */
  readonly valueFor?: (text: string) => string | null;
}

/** What the reader types stays as it is, until something else changes the filter, as Back does. */
export function Input({ label, name, textFor, valueFor = String, ...attributes }: InputProps) {
  const input = useRef<HTMLInputElement>(null);
  const written = useRef("");
  useLayoutEffect(() => {
    const value = liveRoute().query[name];
    const isBeingTyped = document.activeElement === input.current && written.current === (value ?? "");
    if (input.current && !isBeingTyped) {
      input.current.value = textFor(value);
      input.current.setCustomValidity("");
    }
    written.current = value ?? "";
  });
  const follow = () => {
    const value = valueFor(input.current?.value ?? "");
    input.current?.setCustomValidity(value === null ? "This date does not fit." : "");
    if (value === null) return;
    written.current = value;
    // Back should not have to undo each letter.
    location.replace(withQuery(liveRoute(), { [name]: value }));
  };
  return (
    <label class="field">
      <span>{label}</span>
      <input
        {...attributes}
        ref={input}
        name={name}
        step="any"
        autocomplete="off"
        spellcheck={false}
        onInput={follow}
      />
    </label>
  );
}
