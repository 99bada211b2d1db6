// What a run tells people and later steps. It fails only for what a person must fix.
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isExpected, messageOf, Outage, ReadOnlyError } from "../errors.js";
import type { Log } from "../ports.js";
import { hintsWarning } from "../render/hints.js";
import { boardsJson, flowOutput, jsonOutput } from "../render/json.js";
import { boardsMarkdown } from "../render/markdown/boards.js";
import { summaryMarkdown, troubleMarkdown } from "../render/markdown/summary.js";
import { intakeLine } from "../render/wording.js";
import type { UpdateResult } from "../update/update.js";
import { type Environment, hasPoints, secretsIn } from "./inputs.js";
import { isForPullRequest, type RunContext } from "./run-context.js";
import type { Runner } from "./runner.js";

const NOTES = {
  "dry-run": "This is a dry run, so nothing was saved.",
  preview: "This is a preview. Podium starts saving once its workflow is on the default branch.",
  "older-format":
    "The stored data is in an older format, which a pull request’s run leaves alone. The next merge or push upgrades it, and saves these points.",
  "read-only": "This run has a read-only token, as runs for forks do. The next run that can write saves these points.",
};

const POINTS_UNSAVED =
  "The points input was not saved, and no other run can find it. Re-run this job: its points count once.";

export class Reporter implements Log {
  readonly #secrets: string[];

  constructor(
    private readonly env: Environment,
    private readonly runner: Runner,
  ) {
    this.#secrets = secretsIn(env);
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

  show(result: UpdateResult, { isReadOnly }: RunContext, time: string): Promise<void> {
    const { view, outcome, hasPage, warnings, interruption } = result;
    for (const warning of warnings) this.warning(warning);
    for (const fault of result.faults) this.#complain(fault);
    if (hasPoints(this.env) && outcome === "stored") this.info(intakeLine(result.intake));
    const hints = hintsWarning(view.standings);
    // A pull request's author can do nothing about the config.
    if (hints && !isForPullRequest(this.env)) this.warning(hints);
    // If the save failed in an outage too, one message is enough.
    if (interruption && !(outcome instanceof Outage)) {
      this[isReadOnly ? "notice" : "warning"](`${interruption} The next run reads the rest.`);
    }
    const note = outcome === "stored" ? undefined : this.#explain(outcome, isReadOnly);
    const boards = boardsMarkdown(view);
    const summary = summaryMarkdown(view, {
      boards,
      time,
      hasPage,
      billedMinutes:
        isForPullRequest(this.env) && this.env.RUNNER_ENVIRONMENT !== "self-hosted" ? result.monthlyMinutes : 0,
      note,
      warnings: warnings.map((each) => this.#redact(each)),
    });
    return this.runner.publish(summary, {
      markdown: boards,
      json: jsonOutput(view.standings),
      flow: flowOutput(view.flow),
      saved: String(outcome === "stored"),
      complete: String(view.standings.complete),
      ...this.#fileOutputs(boards, JSON.stringify(boardsJson(view.standings))),
    });
  }

  showTrouble(error: unknown): Promise<void> {
    const json = '{"complete":false,"boards":[]}';
    const flow = '{"complete":false,"periods":[],"waiting":[]}';
    const outputs = { markdown: "", json, flow, saved: "false", complete: "false", ...this.#fileOutputs("", json) };
    return this.runner.publish(troubleMarkdown(this.#complain(error)), outputs);
  }

  /** For what comes after the summary, which a failure must not replace. */
  attempt(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.#complain(error);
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
  #complain(error: unknown): string {
    if (!isExpected(error) && error instanceof Error) this.runner.debug(this.#redact(error.stack ?? ""));
    const isPassing = error instanceof Outage && !hasPoints(this.env);
    const losesPoints = hasPoints(this.env) && (error instanceof Outage || error instanceof ReadOnlyError);
    const advice = isPassing ? " Nothing is lost: the next run catches up." : losesPoints ? ` ${POINTS_UNSAVED}` : "";
    const message = this.#redact(
      isExpected(error) ? error.message + advice : `Podium has a bug (${messageOf(error)}). Please report it.`,
    );
    if (isPassing || isForPullRequest(this.env)) this.runner.warning(message);
    else this.runner.fail(message);
    return message;
  }

  #explain(outcome: Exclude<UpdateResult["outcome"], "stored">, isReadOnly: boolean): string {
    const isByDesign =
      !(outcome instanceof Error) || (isReadOnly && outcome instanceof ReadOnlyError && !hasPoints(this.env));
    if (!isByDesign) return `Not saved. ${this.#complain(outcome)}`;
    const note = NOTES[outcome instanceof Error ? "read-only" : outcome];
    this.notice(note);
    if (outcome !== "older-format" || !hasPoints(this.env)) return note;
    this.warning(POINTS_UNSAVED);
    return `${note} ${POINTS_UNSAVED}`;
  }

  /** GitHub's own messages are passed on, and could quote a request. */
  #redact(message: string): string {
    return this.#secrets
      .filter(({ length }) => length >= 8)
      .reduce((text, secret) => text.replaceAll(secret, "***"), message);
  }
}
