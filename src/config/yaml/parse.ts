// A config file to its values, or to one error that lists every mistake.
import * as v from "valibot";
import { type Document, Lexer, LineCounter, parseDocument, type YAMLError } from "yaml";
import { PodiumError } from "../../support/errors.js";
import { decodeText } from "../../support/text-file.js";
import { type Conflict, conflictsIn } from "../schema/conflicts.js";
import { straightenQuotes } from "./curly-quotes.js";
import { rejoinCommas } from "./inline-commas.js";
import { ConfigSchema, type ParsedConfig } from "../schema/schema.js";
import { type Mistake, nameOf, OverLimit, YamlReader } from "./reader.js";

/** An annotation holds 4,096 characters. */
const MAX_LISTED = 25;
/** The parser takes about 1 KB for each, so a file of a million brackets must not reach it. */
const MAX_TOKENS = 200_000;
/** In a larger file, checking stops at the first wrong value, since describing them all would take seconds. */
const MAX_VALUES_TO_EXPLAIN = 30_000;

const TAB_ADVICE = "Indent with spaces, not with a tab.";
const FENCE_ADVICE = "This is a Markdown code fence, not YAML. Remove the line.";
const ADVICE: Partial<Record<YAMLError["code"], string>> = {
  MULTIPLE_DOCS: 'The file holds a second document. Remove the "---" between them.',
  BLOCK_AS_IMPLICIT_KEY: 'A value holds ": ", or a line is indented too far. Put the value in quotes, or indent less.',
  RESOURCE_EXHAUSTION: "The lists and sections are nested too deeply.",
};

interface Reading {
  readonly parsed: ParsedConfig | undefined;
  readonly mistakes: Mistake[];
}

export function parseConfig(path: string, bytes: Uint8Array): ParsedConfig {
  // A config that is copied from a web page has no-break spaces in it.
  const text = decodeText(bytes).replace(/\r\n?/g, "\n").replaceAll("\u00a0", " ");
  if (text.includes("\0")) throw new PodiumError(`${path} is not text that Podium can read. Save it as UTF-8.`);
  if (hasTooManyTokens(text)) {
    throw new PodiumError(`${path} is too large: it has over ${MAX_TOKENS} values and punctuation marks. Shorten it.`);
  }
  const lineCounter = new LineCounter();
  const { parsed, mistakes } = read(straightenQuotes(text), lineCounter);
  if (parsed && mistakes.length === 0) return parsed;
  const sorted = mistakes.toSorted((a, b) => a.offset - b.offset);
  const lines = new Set(
    sorted.map(({ offset, cause }) => `${path}, line ${lineCounter.linePos(offset).line}: ${cause}`),
  );
  const rest = lines.size > MAX_LISTED ? [`There are ${lines.size - MAX_LISTED} more mistakes.`] : [];
  throw new PodiumError([...[...lines].slice(0, MAX_LISTED), ...rest].join("\n"));
}

function hasTooManyTokens(text: string): boolean {
  let count = 0;
  for (const token of new Lexer().lex(text)) {
    // This skips white space and the lexer's own markers, which are control characters.
    if (token.charAt(0) > " ") count += 1;
    if (count > MAX_TOKENS) return true;
  }
  return false;
}

function parse(text: string, lineCounter?: LineCounter): Document {
  // The parser makes an Error of every slip, and recording a stack for each of thousands would take seconds.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    // The failsafe schema reads every value as text, so that a login such as 007 or true stays as it was typed.
    return parseDocument(text, { schema: "failsafe", uniqueKeys: false, prettyErrors: false, lineCounter });
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function read(text: string, lineCounter: LineCounter): Reading {
  const document = parse(text, lineCounter);
  const syntax = syntaxMistakes(document, text);
  if (syntax.length === 0) return check(document, text);
  const find = (line: RegExp, cause: string) => [...text.matchAll(line)].map(({ index }) => ({ offset: index, cause }));
  const fences = find(/^(```|~~~)/gm, FENCE_ADVICE);
  if (fences.length > 0) return { parsed: undefined, mistakes: fences };
  const tabs = find(/^ *\t(?=[ \t]*[^\s#])/gm, TAB_ADVICE);
  if (tabs.length === 0) return { parsed: undefined, mistakes: syntax };
  // What follows most syntax errors is guesswork, but with spaces for tabs, the rest can often be checked.
  const spaced = parse(text.replaceAll("\t", " "));
  const rest = syntaxMistakes(spaced, text).length === 0 ? check(spaced, text).mistakes : [];
  return { parsed: undefined, mistakes: [...tabs, ...rest] };
}

function syntaxMistakes({ errors }: Document, text: string): Mistake[] {
  // YAML reserves a leading @, but people write logins that way, and it can mean nothing else.
  const real = errors.filter(({ code, pos }) => code !== "BAD_SCALAR_START" || text[pos[0]] !== "@");
  const end = text.trimEnd().length;
  return real.map(({ code, pos, message }) => ({
    offset: Math.min(pos[0], end),
    cause: ADVICE[code] ?? `This is not valid YAML. ${message.slice(0, 200)}.`,
  }));
}

const faultOf = ({ path, message }: v.BaseIssue<unknown>): Conflict => ({
  path: path?.map(({ key }) => key as string | number) ?? [],
  message,
});

function check(document: Document, text: string): Reading {
  rejoinCommas(document, text);
  const reader = new YamlReader(document, text);
  try {
    const input = (reader.read(ConfigSchema) ?? {}) as Partial<ParsedConfig>;
    const result = v.safeParse(ConfigSchema, input, { abortEarly: reader.valuesRead > MAX_VALUES_TO_EXPLAIN });
    const faults = result.success ? conflictsIn(result.output) : result.issues.map(faultOf);
    const mistakes = faults.map(({ path, message }) => ({
      offset: reader.offsetOf(path),
      cause: `${nameOf(path)} ${message}`,
    }));
    if (input["teams-only"] === true && !input.teams?.size && input.roster === undefined) {
      mistakes.push({ offset: reader.offsetOf(["teams-only"]), cause: "teams-only is set, but no teams. Add teams." });
    }
    return { parsed: result.success ? result.output : undefined, mistakes: [...reader.mistakes, ...mistakes] };
  } catch (error) {
    if (!(error instanceof OverLimit)) throw error;
    return { parsed: undefined, mistakes: [...reader.mistakes, { offset: error.offset, cause: error.message }] };
  }
}
