// The review flow for a terminal.
import type { Player } from "../../people/people.js";
import type { NamedFigures } from "../../report/flow.js";
import type { Waiting } from "../../report/queue.js";
import type { Report } from "../../report/report.js";
import { capitalized, clip, counted, oneLine } from "../../support/text.js";
import { type Block, blocks } from "../markdown/parts.js";
import { pullUrl, type Site } from "../site.js";
import * as words from "../words/flow.js";
import { NEWCOMERS_MARK, TURN_NAMES, whoseTurn, whySuggested, whyTurn } from "../words/turns.js";
import { aligned, type Paint } from "./boards.js";

const TITLE_LENGTH = 50;

export function figuresText(report: Report, paint: Paint): string {
  const { flow } = report;
  const rules = report.rules.flow;
  const table = (heading: string, rows: readonly NamedFigures[]) => {
    const header = [heading, ...words.FIGURE_HEADINGS].map((cell) => paint("dim", cell));
    const lines = rows.map(({ name, figures }) => [oneLine(name), ...words.figureCells(figures, rules)]);
    return rows.length > 0 && aligned([header, ...lines], "l").join("\n");
  };
  const periods = flow.periods.map(({ name, figures }) => ({ name: capitalized(name), figures }));
  const focus = flow.focus.name;
  return blocks(
    paint("bold", words.onTimeHeadline(report) ?? "No pull request has had a review yet."),
    table("Period", periods),
    table(`Repository, ${focus}`, flow.repositories),
    table(`Team, ${focus}`, flow.teams),
    paint("dim", words.figuresNote(rules)),
  );
}

export function queueText(report: Report, site: Pick<Site, "server">, paint: Paint): string {
  const { flow } = report;
  return blocks(
    [paint("bold", words.queueHeadline(flow.waiting)), words.restOfQueue(report)].join(" ").trim(),
    queueTable(flow.waiting, report, site, paint),
  );
}

export function deskText(player: Player, report: Report, site: Pick<Site, "server">, paint: Paint): string {
  const desk = report.flow.deskOf(player);
  const { toReview, own } = desk;
  const login = oneLine(player.login);
  return blocks(
    paint("bold", oneLine(words.deskHeadline(player, desk))),
    queueTable(toReview, report, site, paint),
    own.length > 0 && paint("bold", `${login} has ${counted(own.length, "pull request")} in the queue.`),
    queueTable(own, report, site, paint),
  );
}

function queueTable(pulls: readonly Waiting[], { rules }: Report, site: Pick<Site, "server">, paint: Paint): Block {
  const cells = (pull: Waiting) => [
    words.duration(pull.waited, rules.flow),
    pull.stale ? paint("dim", "stale") : pull.overdue ? paint("yellow", "overdue") : "",
    TURN_NAMES[pull.turn],
    whoseTurn(pull, ({ login }) => oneLine(login)),
    paint(
      "dim",
      oneLine(
        [whyTurn(pull), pull.suggested && `${pull.suggested.login} ${whySuggested(pull) ?? ""}`]
          .filter(Boolean)
          .join("; "),
      ),
    ),
    [
      pullUrl(site, pull),
      clip(oneLine(pull.title ?? ""), TITLE_LENGTH),
      pull.isNewcomers && paint("green", NEWCOMERS_MARK),
    ]
      .filter(Boolean)
      .join("  "),
  ];
  const header = ["Waited", "", "Needs", "From", "Why", "Pull request"].map((cell) => paint("dim", cell));
  return pulls.length > 0 && aligned([header, ...pulls.map(cells)], "rlllll").join("\n");
}
