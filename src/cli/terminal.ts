// Results go to standard output, and everything else to standard error.
import { styleText } from "node:util";
import { systemClock, systemTime } from "../adapters/clock.js";
import { Client } from "../adapters/github/api/client.js";
import type { Paint } from "../render/terminal/boards.js";
import type { Log, Runtime } from "../support/runtime.js";
import { number, oneLine } from "../support/text.js";
import { LIST_NAMES, type ScanProgress } from "../sync/catch-up.js";

const BAR_LENGTH = 20;
const CLEAR_LINE = "\r\x1b[K";

const { env, stdout, stderr } = process;
const isLive = stderr.isTTY && env.TERM !== "dumb";
const isColoured = !env.NO_COLOR && (env.FORCE_COLOR ? env.FORCE_COLOR !== "0" : stdout.isTTY && env.TERM !== "dumb");
let hasBar = false;

export const paint: Paint = (style, text) => (isColoured ? styleText(style, text, { validateStream: false }) : text);

function clearBar(): void {
  if (hasBar) stderr.write(CLEAR_LINE);
  hasBar = false;
}

export function print(text: string): void {
  clearBar();
  stdout.write(text.endsWith("\n") ? text : `${text}\n`);
}

export function complain(kind: "error" | "warning" | "note", message: string): void {
  clearBar();
  for (const line of message.split("\n")) stderr.write(`${kind}: ${oneLine(line)}\n`);
}

export const log: Log = {
  info: () => undefined,
  notice: complain.bind(undefined, "note"),
  warning: complain.bind(undefined, "warning"),
};

export function showProgress({ repository, list, read, total }: ScanProgress): void {
  if (!isLive) return;
  const done = Math.min(BAR_LENGTH, Math.round((read / (total ?? Infinity)) * BAR_LENGTH));
  const bar = total === undefined ? "" : `${"█".repeat(done)}${"░".repeat(BAR_LENGTH - done)} `;
  const line = `${bar}${number(read)}${total === undefined ? "" : ` of ${number(total)}`} ${LIST_NAMES[list]}, ${repository}`;
  stderr.write(CLEAR_LINE + line.slice(0, (stderr.columns || 80) - 1));
  hasBar = true;
}

/** With a client, the time is GitHub's. */
export const runtimeOf = (client?: Client): Runtime => ({
  clock: systemClock,
  now: () => client?.now() ?? systemTime(),
  log,
});
