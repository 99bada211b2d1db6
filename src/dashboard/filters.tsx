// The controls that write the address.
import { useLayoutEffect, useRef } from "preact/hooks";
import { useHere } from "./here.js";
import { type Choices, periodChoices, periodTitle } from "./periods.js";
import { replaceAddress, routeIn, withQuery } from "./route.js";

/** From the address itself, which may be ahead of what is drawn. */
const addressWith = (name: string, value: string | undefined) => withQuery(routeIn(location.hash), { [name]: value });

export function Choice({
  label,
  name,
  value,
  groups,
}: {
  label: string;
  name: string;
  value: string;
  groups: Choices;
}) {
  const options = (choices: Choices[number][1]) =>
    choices.map(([id, title]) => (
      <option key={id} value={id}>
        {title}
      </option>
    ));
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={({ currentTarget }) => (location.hash = addressWith(name, currentTarget.value))}>
        {groups.map(([group, choices]) =>
          group === ""
            ? options(choices)
            : choices.length > 0 && (
                <optgroup key={group} label={group}>
                  {options(choices)}
                </optgroup>
              ),
        )}
      </select>
    </label>
  );
}

/** It is not redrawn from the address while it has the focus, or fast typing would lose letters. */
export function Input({
  label,
  name,
  value,
  type,
}: {
  label: string;
  name: string;
  value: string;
  type: "search" | "number";
}) {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (input.current && (document.activeElement !== input.current || !input.current.value))
      input.current.value = value;
  }, [value]);
  const follow = () => {
    replaceAddress(addressWith(name, input.current?.value || undefined));
  };
  return (
    <label class="field">
      <span>{label}</span>
      {type === "number" ? (
        <input ref={input} type="number" step="any" onInput={follow} />
      ) : (
        <input ref={input} type="search" autocomplete="off" spellcheck={false} onInput={follow} />
      )}
    </label>
  );
}

export function Search({ label }: { label: string }) {
  return <Input label={label} name="q" type="search" value={useHere().route.query.q ?? ""} />;
}

/** Returns the test of whether a name is one that the reader looks for. */
export function searchFor(q = ""): (name: string) => boolean {
  const plain = (text: string) =>
    text
      .normalize("NFKD")
      .replace(/\p{Mark}/gu, "")
      .toLowerCase();
  const wanted = plain(q.trim().replace(/^@/, ""));
  return (name) => wanted === "" || plain(name).includes(wanted);
}

function PeriodChoice() {
  const { whole, report } = useHere();
  const groups = periodChoices(whole);
  const { period } = report.overall;
  const { id } = period;
  const known = groups.flatMap(([, choices]) => choices).find(([each]) => each.toLowerCase() === id.toLowerCase());
  return (
    <Choice
      label="Period"
      name="period"
      value={known?.[0] ?? id}
      groups={known ? groups : [["", [[id, periodTitle(period)]]], ...groups]}
    />
  );
}

export function Filters({ hasPeriod = true, hasTeam = true }: { hasPeriod?: boolean; hasTeam?: boolean }) {
  const { report, fixedFilter } = useHere();
  const { repositories, rules } = report;
  const { repository, team = "" } = report.filter;
  const withAll = (all: string, names: readonly string[]): Choices => [
    ["", [["", all], ...names.map((name) => [name, name] as const).sort(([a], [b]) => a.localeCompare(b))]],
  ];
  return (
    <>
      {hasPeriod && <PeriodChoice />}
      {repositories.length > 1 && (
        <Choice
          label="Repository"
          name="repository"
          value={repository?.name ?? ""}
          groups={withAll("All repositories", repositories)}
        />
      )}
      {hasTeam && rules.teams.length > 0 && fixedFilter?.team === undefined && (
        <Choice
          label="Team"
          name="team"
          value={team}
          groups={withAll(
            "All teams",
            rules.teams.map(({ name }) => name),
          )}
        />
      )}
    </>
  );
}

/** The filters in words. */
export function useScope(): string {
  const { overall, filter } = useHere().report;
  return [periodTitle(overall.period), filter.repository?.name, filter.team].filter(Boolean).join(" · ");
}
