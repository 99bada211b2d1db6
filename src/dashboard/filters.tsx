// The period, repository and team: the filters that several views share.
import { isPlausible, rangePeriod } from "../report/period.js";
import { isAllTime, isDay } from "../support/calendar.js";
import { Choice, Input, type Option } from "./controls.js";
import { useHere } from "./here.js";
import { periodChoices, periodTitle } from "./periods.js";
import { hasFilter, hrefOf } from "./route.js";

const OTHER_DATES = "dates";

/** Shows those that the view has, and a link that clears all of its filters. */
export function Filters() {
  const { report, route, fixedFilter } = useHere();
  const { repositories, rules, filter } = report;
  const hasTeams = hasFilter(route.view, "team") && rules.teams.length > 0 && fixedFilter?.team === undefined;
  return (
    <>
      {hasFilter(route.view, "period") && <PeriodFields />}
      {repositories.length > 1 && (
        <NameChoice label="Repository" all="All repositories" names={repositories} value={filter.repository?.name} />
      )}
      {hasTeams && (
        <NameChoice label="Team" all="All teams" names={rules.teams.map(({ name }) => name)} value={filter.team} />
      )}
      <ClearLink />
    </>
  );
}

export function ClearLink() {
  const { route } = useHere();
  const cleared = hrefOf({ ...route, query: { id: route.query.id } });
  return cleared === hrefOf(route) ? null : (
    <a class="button" href={cleared}>
      Clear filters
    </a>
  );
}

function NameChoice({
  label,
  all,
  names,
  value = "",
}: {
  label: string;
  all: string;
  names: readonly string[];
  value: string | undefined;
}) {
  const options = names.toSorted((a, b) => a.localeCompare(b)).map((name): Option => [name, name]);
  return (
    <Choice
      label={label}
      value={value}
      groups={[["", [["", all], ...options]]]}
      changesFor={(name) => ({ [label.toLowerCase()]: name })}
    />
  );
}

function PeriodFields() {
  const { whole, report } = useHere();
  const groups = periodChoices(whole);
  const { period } = report.overall;
  const known = groups.flatMap(([, options]) => options).find(([id]) => id.toLowerCase() === period.id.toLowerCase());
  const dates = rangePeriod(isAllTime(period) ? whole.daysPlayed : period).id;
  return (
    <>
      <Choice
        label="Period"
        value={known?.[0] ?? OTHER_DATES}
        groups={[...groups.slice(0, 1), ["", [[OTHER_DATES, "Other dates…"]]], ...groups.slice(1)]}
        changesFor={(id) => ({ period: id === OTHER_DATES ? dates : id })}
      />
      {!known && [0, 1].map((end) => <DateField key={end} end={end} dates={dates.split("..")} />)}
    </>
  );
}

/** `end` is 0 for the first day and 1 for the last. An empty field leaves that end open. */
function DateField({ end, dates }: { end: number; dates: readonly string[] }) {
  const endsOf = (period = "") =>
    (/^[\d-]*\.\.[\d-]*$/.test(period) ? period.split("..") : dates).map((day, index) =>
      day === "" || isDay(day) ? day : (dates[index] ?? ""),
    );
  return (
    <Input
      label={end === 0 ? "From" : "To"}
      name="period"
      type="date"
      textFor={(period) => endsOf(period)[end] ?? ""}
      valueFor={typedRange}
    />
  );
}

/** From both fields, since moving a range forward puts its start after its end for a moment. */
function typedRange(): string | null {
  const days = Array.from(document.querySelectorAll<HTMLInputElement>("[name=period]"), ({ value }) => value);
  const [from = "", to = ""] = days;
  // A year is too small while it is being typed.
  const isValid = days.every((day) => day === "" || isPlausible(day)) && (to === "" || from <= to);
  return isValid ? `${from}..${to}` : null;
}

/** The view's period, repository and team in words. */
export function useScope(): string {
  const {
    route,
    report: { overall, filter },
  } = useHere();
  return [hasFilter(route.view, "period") && periodTitle(overall.period), filter.repository?.name, filter.team]
    .filter(Boolean)
    .join(" · ");
}
