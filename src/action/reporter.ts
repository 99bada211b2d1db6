// What a run tells people and later steps. It fails only for what a person must fix.
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { intakeLine } from "../credits/outside/entry.js";
import { boardsJson, flowOutput, jsonOutput } from "../render/json.js";
import { boardsMarkdown } from "../render/markdown/boards.js";
import { summaryMarkdown, troubleMarkdown } from "../render/markdown/summary.js";
import { hintsWarning } from "../render/words/hints.js";
import { isExpected, messageOf, Outage, ReadOnlyError } from "../support/errors.js";
import type { Log } from "../support/runtime.js";
import type { UpdateResult } from "../update/result.js";
import { type Environment, hasPoints, mustSavePoints, secretsIn } from "./inputs.js";
import { isForPullRequest, type RunContext } from "./run-context.js";
import type { Runner } from "./runner.js";

/** The reasons not to save that are nobody's fault, each with what happens next. */
const NOTES = {
  "dry-run": ["This is a dry run, so nothing was saved."],
  preview: ["This is a preview. Podium starts saving once its workflow is on the default branch."],
  "older-format": [
    "The stored data is in an older format, which a pull request’s run leaves alone.",
    "The next merge or push upgrades it, and saves these points.",
  ],
  "read-only": [
    "This run has a read-only token, as runs for forks do.",
    "The next run that can write saves these points.",
  ],
} as const;

const POINTS_UNSAVED = "The points input was not saved, and no other run can find it.";
const RERUN = "Re-run this job once the cause is gone: its points count once.";
const OTHER_TRIGGERS =
  "A run for a fork cannot save points, so give them in a workflow that starts on workflow_run, or on push after the merge.";

export class Reporter implements Log {
  /** Set once the event has been read. */
  isForFork = false;
  readonly #secrets: string[];
  /** Nothing can rebuild outside points, so a run that ends with some unsaved fails, even on a pull request. */
  #hasUnsavedPoints: boolean;

  constructor(
    private readonly env: Environment,
    private readonly runner: Runner,
  ) {
    this.#secrets = secretsIn(env);
    this.#hasUnsavedPoints = mustSavePoints(env);
    for (const secret of this.#secrets) runner.mask(secret);
  }

  info(message: string): void {
    this.runner.info(this.#redact(message));
  }

  notice(message: string): void {
    this.runner.notice(this.#redact(message));
  }

  warning(message: string): void {
    this.runner.warning(this.#redact(message));
  }

  show(result: UpdateResult, { isReadOnly }: RunContext, time: string, hasDashboard: boolean): Promise<void> {
    const { view, outcome, hasPage, warnings, interruption } = result;
    if (result.hasSavedPoints) this.#hasUnsavedPoints = false;
    for (const warning of warnings) this.warning(warning);
    for (const fault of result.faults) this.#complain(fault);
    if (hasPoints(this.env) && result.hasSavedPoints) this.info(intakeLine(result.intake));
    const hints = hintsWarning(view.report.hints);
    // A pull request's author can do nothing about the config.
    if (hints && !isForPullRequest(this.env)) this.warning(hints);
    // If the save failed in an outage too, one message is enough.
    if (interruption && !(outcome instanceof Outage)) {
      this[isReadOnly ? "notice" : "warning"](`${interruption} The next run reads the rest.`);
    }
    const note = outcome === "stored" ? undefined : this.#explain(outcome, isReadOnly);
    const boards = boardsMarkdown(view);
    const summary = summaryMarkdown(view, {
      time,
      hasPage,
      dashboardRun: hasDashboard ? this.env.GITHUB_RUN_ID : undefined,
      note,
      warnings: warnings.map((each) => this.#redact(each)),
    });
    return this.runner.publish(summary, {
      markdown: boards,
      json: jsonOutput(view.report),
      flow: flowOutput(view.report.flow),
      saved: String(outcome === "stored"),
      complete: String(view.report.complete),
      ...this.#fileOutputs(boards, JSON.stringify(boardsJson(view.report, view.report.boards))),
    });
  }

  showTrouble(error: unknown): Promise<void> {
    const json = '{"complete":false,"boards":[]}';
    const flow = '{"complete":false,"periods":[],"waiting":[]}';
    const outputs = { markdown: "", json, flow, saved: "false", complete: "false", ...this.#fileOutputs("", json) };
    return this.runner.publish(troubleMarkdown(this.#complain(error, this.#hasUnsavedPoints)), outputs);
  }

  /** For a step whose failure must not cost the summary. Returns whether it worked. */
  attempt(step: () => void): boolean {
    try {
      step();
      return true;
    } catch (error) {
      this.#complain(error);
      return false;
    }
  }

  /** A later step can take only 128 KiB as a variable. */
  #fileOutputs(markdown: string, json: string): Record<string, string> {
    try {
      const folder = mkdtempSync(join(this.env.RUNNER_TEMP || tmpdir(), "podium-"));
      const paths = { "markdown-file": join(folder, "boards.md"), "json-file": join(folder, "boards.json") };
      writeFileSync(paths["markdown-file"], markdown);
      writeFileSync(paths["json-file"], json);
      return paths;
    } catch (error) {
      this.warning(`json-file and markdown-file could not be written (${messageOf(error)}). Check RUNNER_TEMP.`);
      return {};
    }
  }

  /** Returns the message that it logged. */
  #complain(error: unknown, losesPoints = false): string {
    if (!isExpected(error) && error instanceof Error) this.runner.debug(this.#redact(error.stack ?? ""));
    const cause = this.#redact(
      isExpected(error) ? error.message : `Podium has a bug (${messageOf(error)}). Please report it.`,
    );
    if (losesPoints) return this.#failForPoints(cause);
    const isPassing = error instanceof Outage;
    const message = isPassing ? `${cause} Nothing is lost: the next run catches up.` : cause;
    if (isPassing || isForPullRequest(this.env)) this.runner.warning(message);
    else this.runner.fail(message);
    return message;
  }

  #failForPoints(cause: string): string {
    const message = `${cause} ${POINTS_UNSAVED} ${this.isForFork ? OTHER_TRIGGERS : RERUN}`;
    this.runner.fail(message);
    return message;
  }

  #explain(outcome: Exclude<UpdateResult["outcome"], "stored">, isReadOnly: boolean): string {
    // No permission lets a fork's run write, but one does let Dependabot's, and its points need that advice.
    const expectsRefusal = this.#hasUnsavedPoints ? this.isForFork : isReadOnly;
    if (outcome instanceof Error && !(outcome instanceof ReadOnlyError && expectsRefusal))
      return `Not saved. ${this.#complain(outcome, this.#hasUnsavedPoints)}`;
    const sentences = NOTES[outcome instanceof Error ? "read-only" : outcome];
    if (this.#hasUnsavedPoints) return this.#failForPoints(sentences[0]);
    const note = sentences.join(" ");
    this.notice(note);
    return note;
  }

  /** GitHub's own messages are passed on, and could quote a request. */
  #redact(message: string): string {
    return this.#secrets
      .filter(({ length }) => length >= 8)
      .reduce((text, secret) => text.replaceAll(secret, "***"), message);
  }
}
