import { sumBy } from "es-toolkit";
import { fileNameOf } from "../../ledger/file-names.js";
import { keyOf, type Player } from "../../people/people.js";
import { playerBadgePath, profileUrl, rawUrl } from "../../render/site.js";
import { highlightsOf } from "../../render/words/highlights.js";
import { TRACK_WORDS } from "../../render/words/points.js";
import type { Statement } from "../../report/statements/statement.js";
import { isAllTime, parseDay, sortInto } from "../../support/calendar.js";
import { groupBy } from "../../support/group-by.js";
import { number, ordinal } from "../../support/text.js";
import { Bars } from "../charts/bars.js";
import { Calendar } from "../charts/calendar.js";
import { Filters, useScope } from "../filters.js";
import { useHere } from "../here.js";
import { Avatar } from "../links.js";
import { Card, Empty, Heading, Meter, Notice, Snippet, Tile } from "../parts.js";
import { timeAxisOf } from "../periods.js";
import { DeskCards } from "../queue.js";
import { toView } from "../route.js";
import { Credits, Misses } from "./player-lines.js";

const DAYS_AFTER_LAST = 90;
const DESK_ROWS = 5;

export function PlayerView() {
  const { whole, route } = useHere();
  const { subject, query } = route;
  const player = query.id === undefined ? whole.playerNamed(subject) : whole.playerWithAccount(Number(query.id));
  if (player) return <PlayerPage player={player} />;
  return (
    <Notice title="There is no such player">
      <p>
        Nobody here {query.id === undefined ? "is called" : "has this account id and is called"} “{subject}”.
      </p>
      <a class="button" href={toView(route, "people", { period: undefined, q: subject })}>
        Search for them
      </a>
    </Notice>
  );
}

function PlayerPage({ player }: { player: Player }) {
  const { report, allTime, whole, site, fixedFilter } = useHere();
  const statement = report.statements.inFull(player);
  const rank = report.overall.everyone.find((row) => keyOf(row) === keyOf(player))?.rank ?? null;
  const profile = profileUrl(site, player);
  const teams = whole.teamsOf(player);
  const lead = (
    <>
      {[useScope(), ...teams].join(" · ")}
      {profile && (
        <>
          {" "}
          · <a href={profile}>On GitHub</a>
        </>
      )}
    </>
  );
  return (
    <>
      <Heading title={player.login} lead={lead} picture={<Avatar of={player} />}>
        <Filters />
      </Heading>
      {report.showsFlow && <DeskCards player={player} step={DESK_ROWS} />}
      <div class="tiles">
        <Tile
          title="Points"
          value={number(statement.total)}
          note={rank === null ? "No rank" : `${ordinal(rank)} place`}
        />
        {report.scoreTypes.map(({ id, title }) => (
          <Tile key={id} title={title} value={number(statement.scores[id] ?? 0)} />
        ))}
      </div>
      <div class="columns">
        <div class="stack">
          <PointsCard statement={allTime.statements.inFull(player)} />
          <CalendarCard statement={allTime.statements.inFull(player)} />
        </div>
        <div class="stack">
          {/* A file that holds one team or repository cannot tell who won a month, or which merge was the first. */}
          {!fixedFilter && <Achievements statement={whole.statements.inFull(player)} />}
          <BadgeCard player={player} />
        </div>
      </div>
      <div class="columns from-top">
        <Credits credits={statement.credits} />
        {statement.uncounted.length > 0 && <Misses misses={statement.uncounted} />}
      </div>
    </>
  );
}

function PointsCard({ statement: { credits, firstDay } }: { statement: Statement }) {
  const { report, whole } = useHere();
  const { today } = report;
  const { period } = report.overall;
  const axis = timeAxisOf(isAllTime(period) ? { from: Math.min(firstDay, today), to: today } : period, whole);
  const values = sortInto(axis.buckets, credits, ({ day }) => parseDay(day)).map((some) =>
    sumBy(some, ({ points }) => points),
  );
  const title = `Points by ${axis.unit}`;
  return (
    <Card title={title}>
      <Bars label={title} buckets={axis.buckets} series={[{ title: "Points", values }]} period={period} />
    </Card>
  );
}

function CalendarCard({ statement: { credits } }: { statement: Statement }) {
  const { today, rules, overall } = useHere().report;
  const { period } = overall;
  const counts = new Map([...groupBy(credits, ({ day }) => day)].map(([day, some]) => [parseDay(day), some.length]));
  // For someone who has long moved on, the last year would be empty.
  const end = isAllTime(period) && counts.size > 0 ? Math.max(...counts.keys()) + DAYS_AFTER_LAST : period.to;
  return (
    <Card title="Activity">
      <Calendar counts={counts} last={Math.min(today, end)} weekStart={rules.weekStart} />
    </Card>
  );
}

function Achievements({ statement: { achievements, goals } }: { statement: Statement }) {
  return (
    <Card title="Achievements">
      {achievements.length + goals.length === 0 && <Empty>None yet.</Empty>}
      <ul class="feats">
        {highlightsOf(achievements).map(({ icon, text }) => (
          <li key={text}>
            <span aria-hidden="true">{icon}</span> {text}
          </li>
        ))}
      </ul>
      {goals.map(({ track, count, needed }) => (
        <p key={track} class="goal">
          <span>{TRACK_WORDS[track]}</span>
          <Meter share={count / needed} />
          <span class="faint">
            {number(count)} of {number(needed)}
          </span>
        </p>
      ))}
    </Card>
  );
}

function BadgeCard({ player }: { player: Player }) {
  const { site } = useHere();
  if (!player.ownsLogin) return null;
  return (
    <Card title="Badge">
      <p class="faint">
        For a README. It shows the points of all time, and exists for everyone who has a page beside the data.
      </p>
      <Snippet label="Copy the Markdown" text={`![My points](${rawUrl(site, playerBadgePath(fileNameOf(player)))})`} />
    </Card>
  );
}
