// People, teams and pull requests, each with where it leads.
import { useState } from "preact/hooks";
import type { PullRef } from "../ledger/records.js";
import type { Player } from "../people/people.js";
import { avatarUrl, pullUrl } from "../render/site.js";
import type { Row, TeamRow } from "../report/board.js";
import { isAllTime } from "../support/calendar.js";
import { number } from "../support/text.js";
import { useHere } from "./here.js";
import { Meter } from "./parts.js";
import { hrefOf, type Query, toView } from "./route.js";

type Team = Pick<TeamRow, "team">;

function initialsOf(name: string): string {
  const words = name.replace(/@.*/, "").match(/[\p{L}\p{N}]+/gu) ?? ["?"];
  return (words.length > 1 ? [words[0], words.at(-1)] : words)
    .map((word = "") => Array.from(word)[0])
    .join("")
    .toUpperCase();
}

const hueOf = (name: string) => Array.from(name).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);

/** The initials lie under the picture, and so stay if it cannot load. */
export function Avatar({ of }: { of: Player | Team }) {
  const { site } = useHere();
  const [loaded, setLoaded] = useState<string>();
  const name = "team" in of ? of.team : of.login;
  const url = "team" in of ? undefined : avatarUrl(site, of);
  return (
    <span class="avatar" aria-hidden="true" data-initials={initialsOf(name)} style={{ "--hue": hueOf(name) }}>
      {url?.startsWith("https:") && (
        <img
          key={url}
          src={url}
          alt=""
          loading="lazy"
          class={loaded === url ? "loaded" : undefined}
          onLoad={() => {
            setLoaded(url);
          }}
        />
      )}
    </span>
  );
}

/** A player's page opens on the period and the repository of the figure that led to it, unless `query` is given. */
export function useHref(): (of: Player | Team, query?: Query) => string {
  const { route, report } = useHere();
  const { period } = report.overall;
  const scope = { period: isAllTime(period) ? undefined : period.id, repository: route.query.repository };
  return (of, query = scope) =>
    "team" in of
      ? toView(route, "", { team: of.team })
      : // An account that has lost its login to another is told from it by its id.
        hrefOf({
          view: "player",
          subject: of.login,
          query: { ...query, id: of.ownsLogin ? undefined : String(of.id) },
        });
}

export function Who({ of, query }: { of: Player | Team; query?: Query }) {
  return (
    <a class="who" href={useHref()(of, query)}>
      <Avatar of={of} />
      <span>{"team" in of ? of.team : of.login}</span>
    </a>
  );
}

/** Leaves out the owner, if all of the board's repositories have the same. */
export function useRepositoryName(): (repository: string) => string {
  const { repositories } = useHere().whole;
  const hasOneOwner = new Set(repositories.map((name) => name.split("/")[0])).size === 1;
  return (repository) => (hasOneOwner ? repository.replace(/.*\//, "") : repository);
}

/** Where room is short, the repository's name is cut, and never the number. */
export function PullLink({ pull, title }: { pull: PullRef; title?: string | null }) {
  const { site, whole } = useHere();
  const repository = useRepositoryName()(pull.repository);
  return (
    <a class="pull" href={pullUrl(site, pull)}>
      <span class="reference">
        {whole.repositories.length > 1 && <span>{repository}</span>}#{pull.number}
      </span>{" "}
      {title}
    </a>
  );
}

export const Rank = ({ rank }: { rank: number | null }) => (
  <span class={rank !== null && rank <= 3 ? `rank medal-${rank}` : "rank"}>{rank ?? "–"}</span>
);

/** The rows from index `from` on, each with a bar that is measured against the first. */
export function Ladder({ rows, from = 0 }: { rows: readonly Row[]; from?: number }) {
  const { fixedFilter } = useHere();
  return (
    <ol class="ladder">
      {rows.slice(from).map((row, index) => (
        <li key={index}>
          <Rank rank={"team" in row && fixedFilter?.team !== undefined ? null : row.rank} />
          <Who of={row} />
          <Meter share={row.standing / (rows[0]?.standing ?? 1)} />
          <strong>{number(row.standing)}</strong>
        </li>
      ))}
    </ol>
  );
}
