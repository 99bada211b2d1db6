import { useMemo } from "preact/hooks";
import { groupBy } from "../../support/group-by.js";
import { fileNameOf } from "../../ledger/file-names.js";
import { playerBadgePath, profileUrl, rawUrl } from "../../render/site.js";
import { number, ordinal } from "../../support/text.js";
import { TRACK_WORDS } from "../../render/words/points.js";
import { highlightsOf } from "../../render/words/highlights.js";
import { pointsOf } from "../../credits/activity.js";
import { historyOf, type PlayerHistory } from "../../report/context.js";
import { keyOf } from "../../people/people.js";
import type { Statement } from "../../report/standings.js";
import { historyNamed, statementIn } from "../../report/statements/statement.js";
import { Bars } from "../charts/bars.js";
import { Calendar } from "../charts/calendar.js";
import { Filters, useScope } from "../filters.js";
import { useHere } from "../here.js";
import { Avatar } from "../links.js";
import { Card, Empty, Heading, Meter, Notice, Snippet, Tile } from "../parts.js";
import { sortInto, timelineOf } from "../periods.js";
import { toView } from "../route.js";
import { Credits, Misses } from "./player-lines.js";

const DAYS_AFTER_LAST = 90;

export function PlayerView() {
  const { model, lens, route } = useHere();
  const { subject, query } = route;
  const history =
    query.id === undefined
      ? historyNamed(lens.context, subject)
      : lens.context.histories.get(lens.context.players.withAccount(Number(query.id)) ?? "");
  if (history) return <Player history={history} />;
  return (
    <Notice title="There is no such player">
      <p>
        Nobody called “{subject}” has taken part in {model.whole.rules.title}.
      </p>
      <a class="button" href={toView(route, "people", { period: undefined })}>
        See everyone
      </a>
    </Notice>
  );
}

function Player({ history }: { history: PlayerHistory }) {
  const { model, lens, route } = useHere();
  const { key, player } = history;
  const { context } = lens;
  const statement = statementIn(context, history);
  const whole = useMemo(
    () => (context === model.whole ? statement : statementIn(model.whole, historyOf(model.whole, key))),
    [model, key],
  );
  const timeless = historyOf(lens.timeless, key);
  const rank = lens.scoreboard.rows({ top: Infinity }).find((row) => keyOf(row) === key)?.rank;
  const profile = profileUrl(model.source.site, player);
  const teams = model.whole.teams.filter(({ members }) => members.has(key)).map(({ name }) => name);
  const lead = (
    <>
      {[useScope(), ...teams].join(" · ")}
      {profile && (
        <>
          {" "}
          · <a href={profile}>On GitHub</a>
        </>
      )}
      {model.showsFlow && (
        <>
          {" "}
          · <a href={toView(route, "waiting", { q: player.login })}>What waits for them</a>
        </>
      )}
    </>
  );
  return (
    <>
      <Heading title={player.login} lead={lead} picture={<Avatar of={player} />}>
        <Filters hasTeam={false} />
      </Heading>
      <div class="tiles">
        <Tile
          title="Points"
          value={number(statement.total)}
          note={rank === undefined ? "No rank" : `${ordinal(rank)} place`}
        />
        {context.scoreTypes.map(({ id, title }) => (
          <Tile key={id} title={title} value={number(statement.scores[id] ?? 0)} />
        ))}
      </div>
      <div class="columns">
        <div class="stack">
          <PointsCard history={timeless} />
          <CalendarCard history={timeless} />
        </div>
        <div class="stack">
          {/* A slice cannot tell who won a month, or which merge was the first. */}
          {!context.rulings && <Achievements statement={whole} />}
          <BadgeCard statement={whole} />
        </div>
      </div>
      <div class="columns from-top">
        <Credits credits={statement.credits} />
        {statement.uncounted.length > 0 && <Misses misses={statement.uncounted} />}
      </div>
    </>
  );
}

function PointsCard({ history: { counted, firstDay } }: { history: PlayerHistory }) {
  const { model, lens } = useHere();
  const { today } = lens.context;
  const timeline = timelineOf(lens.isAllTime ? { from: Math.min(firstDay, today), to: today } : lens.period, model);
  const series = [{ title: "Points", values: sortInto(timeline, counted, ({ day }) => day).map(pointsOf) }];
  const title = `Points by ${timeline.unit}`;
  return (
    <Card title={title}>
      <Bars label={title} buckets={timeline.buckets} series={series} period={lens.period} />
    </Card>
  );
}

function CalendarCard({ history: { counted } }: { history: PlayerHistory }) {
  const { lens } = useHere();
  const { today, rules } = lens.context;
  const counts = new Map(
    [...groupBy(counted, ({ day }) => day)].map(([day, some]) => [day, some.flatMap(({ types }) => types).length]),
  );
  // For someone who has long moved on, the last year would be empty.
  const end = lens.isAllTime && counts.size > 0 ? Math.max(...counts.keys()) + DAYS_AFTER_LAST : lens.period.to;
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

function BadgeCard({ statement }: { statement: Statement }) {
  const { site } = useHere().model.source;
  if (!statement.ownsLogin) return null;
  return (
    <Card title="Badge">
      <p class="faint">
        For a README. It shows the points of all time, and exists for everyone who has a page beside the data.
      </p>
      <Snippet
        label="Copy the Markdown"
        text={`![My points](${rawUrl(site, playerBadgePath(fileNameOf(statement)))})`}
      />
    </Card>
  );
}
