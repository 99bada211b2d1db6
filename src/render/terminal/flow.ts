// The review flow for a terminal.
import type { NamedFigures } from "../../report/flow.js";
import type { Waiting } from "../../report/queue.js";
import type { Report } from "../../report/report.js";
import { capitalized, clip, oneLine } from "../../support/text.js";
import { blocks } from "../markdown/parts.js";
import { pullUrl, type Site } from "../site.js";
import * as words from "../words/flow.js";
import { TURN_NAMES, whoseTurn, whyTurn } from "../words/turns.js";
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
  const { flow, rules } = report;
  const cells = (pull: Waiting) => [
    words.duration(pull.waited, rules.flow),
    pull.stale ? paint("dim", "stale") : pull.overdue ? paint("yellow", "overdue") : "",
    TURN_NAMES[pull.turn],
    whoseTurn(pull, ({ login }) => oneLine(login)),
    paint("dim", oneLine(whyTurn(pull))),
    `${pullUrl(site, pull)}  ${clip(oneLine(pull.title ?? ""), TITLE_LENGTH)}`,
  ];
  const header = ["Waited", "", "Needs", "From", "Why", "Pull request"].map((cell) => paint("dim", cell));
  return blocks(
    [paint("bold", words.queueHeadline(flow)), words.restOfQueue(report)].join(" ").trim(),
    flow.waiting.length > 0 && aligned([header, ...flow.waiting.map(cells)], "rlllll").join("\n"),
  );
}
