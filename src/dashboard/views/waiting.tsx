import { uniqBy } from "es-toolkit";
import { byLogin, keyOf } from "../../people/people.js";
import { deskHeadline, queueHeadline, targetName, unreadNote } from "../../render/words/flow.js";
import { forReview, nextUp } from "../../report/queue.js";
import { counted, number } from "../../support/text.js";
import { Filters } from "../filters.js";
import { useHere } from "../here.js";
import { Empty, Heading } from "../parts.js";
import { DeskCards, QueueCard } from "../queue.js";
import { withQuery } from "../route.js";
import { Search, useSearch } from "../search.js";

const MOST_OFFERED = 300;

export function WaitingView() {
  const {
    whole,
    report: { flow, rules, showsPeople, filter },
  } = useHere();
  const { typed, exact } = useSearch();
  const unread = unreadNote(flow);
  const headline = exact ? deskHeadline(exact, flow.deskOf(exact)) : typed === "" && queueHeadline(flow.concerning);
  const elsewhere = exact ? whole.flow.deskOf(exact).toReview.length - flow.deskOf(exact).toReview.length : 0;
  const lead = [
    headline,
    elsewhere > 0 && `The filters hide ${number(elsewhere)} more.`,
    `The target is ${targetName(rules.flow)}.`,
    filter.team !== undefined &&
      `These are the pull requests of ${filter.team}, and the reviews that wait for its members.`,
  ];
  const offers = uniqBy(flow.concerning.flatMap(nextUp), keyOf).sort(byLogin).slice(0, MOST_OFFERED);
  return (
    <>
      <Heading title="Waiting" lead={lead.filter(Boolean).join(" ")}>
        {showsPeople && <Search label="Waiting for" offers={offers} />}
        <Filters />
      </Heading>
      {unread && <p class="warning">{unread}</p>}
      {exact ? <DeskCards player={exact} /> : typed === "" ? <WholeQueue /> : <NoSuchPerson />}
    </>
  );
}

function WholeQueue() {
  const { flow, rules } = useHere().report;
  const pulls = flow.concerning.toSorted((a, b) => b.waited - a.waited);
  if (pulls.length === 0)
    return (
      <div class="card">
        <Empty>No pull request is open and ready.</Empty>
      </div>
    );
  return (
    <>
      <QueueCard title="For a reviewer" pulls={forReview(pulls)} />
      <QueueCard
        title="For a merge, or the author"
        pulls={pulls.filter(({ isForReviewer, stale }) => !isForReviewer && !stale)}
      />
      <QueueCard
        title={`Stale: untouched for over ${counted(rules.flow.staleDays, "day")}`}
        pulls={pulls.filter(({ stale }) => stale)}
      />
    </>
  );
}

function NoSuchPerson() {
  const { route, report } = useHere();
  const { typed, among, anywhere } = useSearch();
  const similar = uniqBy([...among(report.flow.concerning.flatMap(nextUp)), ...anywhere()], keyOf).slice(0, 12);
  return (
    <div class="card">
      <Empty>
        Nobody here is called “{typed}”. {similar.length > 0 ? "Pick a login:" : "Check the spelling."}
      </Empty>
      <ul class="crowd">
        {similar.map(({ login }) => (
          <li key={login}>
            <a class="who" href={withQuery(route, { q: login })}>
              <span>{login}</span>
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
