import { useMemo } from "preact/hooks";
import { keyOf } from "../../people/people.js";
import type { Membership } from "../../report/community.js";
import { isAllTime } from "../../support/calendar.js";
import { capitalized, counted, number } from "../../support/text.js";
import { Choice, type Option } from "../controls.js";
import { Filters, useScope } from "../filters.js";
import { useHere } from "../here.js";
import { Who } from "../links.js";
import { Empty, Heading, useMore } from "../parts.js";
import { FoundElsewhere, Search, useSearch } from "../search.js";

const PEOPLE_AT_ONCE = 300;
/** Over all time nobody would have lapsed, so the latest days stand in. */
const RECENT_DAYS = 90;

const MEMBERSHIPS: Record<Membership, string> = {
  new: "active for the first time",
  returning: "active, and not for the first time",
  lapsed: "active in the period before, and not in this one",
};

export function PeopleView() {
  const { report, allTime, route } = useHere();
  const { period, participants } = report.overall;
  const days = isAllTime(period) ? { from: report.today - RECENT_DAYS + 1, to: report.today } : period;
  const show = Object.keys(MEMBERSHIPS).find((each) => each === route.query.show) as Membership | undefined;
  const seen = new Set(report.everyoneSeen.map(keyOf));
  const members = useMemo(() => allTime.membersIn(days), [allTime, days.from, days.to]);
  const listed = members.filter((member) => (show ? member.membership === show : seen.has(keyOf(member))));
  const { typed, among } = useSearch();
  const found = among(listed);
  const [people, more] = useMore("people", found, PEOPLE_AT_ONCE);
  const options = Object.keys(MEMBERSHIPS).map((id): Option => [
    id,
    `${capitalized(id)} (${number(members.filter(({ membership }) => membership === id).length)})`,
  ]);
  const about = show
    ? `${counted(listed.length, "person was", "people were")} ${MEMBERSHIPS[show]}.`
    : thanks(participants, listed.length);
  return (
    <>
      <Heading title="People" lead={[useScope(), about].filter(Boolean).join(" · ")}>
        <Search label="Find anyone" />
        <Choice
          label="Show"
          value={show ?? ""}
          groups={[["", [["", "Everyone"], ...options]]]}
          changesFor={(id) => ({ show: id })}
        />
        <Filters />
      </Heading>
      <FoundElsewhere shown={found} />
      {(found.length > 0 || typed === "") && (
        <div class="card">
          {found.length === 0 && (
            <Empty>{show ? `Nobody is ${show}.` : "Nobody has taken part in this period yet."}</Empty>
          )}
          <ul class="crowd roomy">
            {people.map((member) => (
              <li key={keyOf(member)}>
                <Who of={member} query={member.membership === "lapsed" ? {} : undefined} />
                <small class="faint">
                  {counted(member.monthsActive, "month")} active{" "}
                  {member.membership && <span class={`chip ${member.membership}`}>{member.membership}</span>}
                </small>
              </li>
            ))}
          </ul>
          {more}
          {isAllTime(period) && found.length > 0 && (
            <p class="faint after">
              New, returning and lapsed compare the last {RECENT_DAYS} days with the {RECENT_DAYS} before.
            </p>
          )}
        </div>
      )}
    </>
  );
}

function thanks(participants: number, listed: number): string {
  const sentences = [
    participants > 0 && `Thanks to the ${counted(participants, "person", "people")} who took part.`,
    listed > participants && `The list also has ${number(listed - participants)} whose work did not count.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
