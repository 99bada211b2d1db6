// People, teams and pull requests, each with where it leads.
import { useState } from "preact/hooks";
import type { PullRef } from "../ledger/records.js";
import type { Player } from "../people/people.js";
import { avatarUrl, pullUrl } from "../render/site.js";
import type { TeamRow } from "../report/board.js";
import { useHere } from "./here.js";
import { hrefOf, toView } from "./route.js";

function initialsOf(name: string): string {
  const words = name.replace(/@.*/, "").match(/[\p{L}\p{N}]+/gu) ?? ["?"];
  return (words.length > 1 ? [words[0], words.at(-1)] : words)
    .map((word = "") => Array.from(word)[0])
    .join("")
    .toUpperCase();
}

const hueOf = (name: string) => Array.from(name).reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);

/** The initials lie under the picture, and so stay if it cannot load. */
export function Avatar({ of }: { of: Player | TeamRow }) {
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

/** An account that has lost its login to another is told from it by its id. */
export const playerHref = ({ login, id, ownsLogin }: Player): string =>
  hrefOf({ view: "player", subject: login, query: ownsLogin ? {} : { id: String(id) } });

export function Who({ of }: { of: Player | TeamRow }) {
  const { route } = useHere();
  return (
    <a class="who" href={"team" in of ? toView(route, "", { team: of.team }) : playerHref(of)}>
      <Avatar of={of} />
      <span>{"team" in of ? of.team : of.login}</span>
    </a>
  );
}

export function PullLink({ pull, title }: { pull: PullRef; title?: string | null }) {
  const { site, whole } = useHere();
  return (
    <a class="pull" href={pullUrl(site, pull)}>
      <span>
        {whole.repositories.length > 1 ? pull.repository : ""}#{pull.number}
      </span>{" "}
      {title}
    </a>
  );
}

export const Rank = ({ rank }: { rank: number | null }) => (
  <span class={rank !== null && rank <= 3 ? `rank medal-${rank}` : "rank"}>{rank ?? "–"}</span>
);
