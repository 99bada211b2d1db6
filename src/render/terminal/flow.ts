// The review flow for a terminal.
import type { Flow, NamedFigures, Waiting } from "../../flow/flow.js";
import type { FlowRules } from "../../config/flow-rules.js";
import * as words from "../words/flow.js";
import { pullUrl, type Site } from "../site.js";
import { aligned, type Paint } from "./boards.js";
import { capitalized, clip, oneLine } from "../../support/text.js";

const TITLE_LENGTH = 50;

const paragraphs = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join("\n\n");

export function figuresText(flow: Flow, rules: FlowRules, paint: Paint): string {
  const table = (heading: string, rows: readonly NamedFigures[]) => {
    const header = [heading, ...words.FIGURE_HEADINGS].map((cell) => paint("dim", cell));
    const lines = rows.map(({ name, figures }) => [oneLine(name), ...words.figureCells(figures, rules)]);
    return rows.length > 0 && aligned([header, ...lines], "l").join("\n");
  };
  const periods = flow.periods.map(({ name, figures }) => ({ name: capitalized(words.periodWords(name)), figures }));
  const focus = words.periodWords(flow.focus.name);
  return paragraphs(
    paint("bold", words.onTimeHeadline(flow, rules) ?? "No pull request has had a review yet."),
    table("Period", periods),
    table(`Repository, ${focus}`, flow.repositories),
    table(`Team, ${focus}`, flow.teams),
    paint("dim", words.figuresNote(rules)),
  );
}

export function queueText(flow: Flow, rules: FlowRules, site: Pick<Site, "server">, paint: Paint): string {
  const cells = (pull: Waiting) => [
    words.duration(pull.waited, rules),
    pull.stale ? paint("dim", "stale") : pull.overdue ? paint("yellow", "overdue") : "",
    words.TURN_NAMES[pull.turn],
    words.whoseTurn(pull, ({ login }) => oneLine(login)),
    `${pullUrl(site, pull)}  ${clip(oneLine(pull.title ?? ""), TITLE_LENGTH)}`,
  ];
  const header = ["Waited", "", "Needs", "From", "Pull request"].map((cell) => paint("dim", cell));
  return paragraphs(
    [paint("bold", words.queueHeadline(flow)), words.restOfQueue(flow)].join(" ").trim(),
    flow.waiting.length > 0 && aligned([header, ...flow.waiting.map(cells)], "rllll").join("\n"),
  );
}
