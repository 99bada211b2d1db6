// Word processors, chat and phones curl the quotes that people type. YAML would keep those as part of the name.
import { CST, Lexer } from "yaml";

/** An apostrophe inside a word, as in ‘O’Neil’, closes nothing. */
const QUOTED = /[“”„«»‹›「＂]([^“”„«»‹›」＂\n]{0,1000}?)[“”«»‹›」＂"]|[‘’‚]([^\n]{0,1000}?)[‘’'](?!\p{L})/uy;

function quotationAt(text: string, start: number): { inside: string; end: number } | undefined {
  QUOTED.lastIndex = start;
  const match = QUOTED.exec(text);
  return match ? { inside: (match[1] ?? match[2] ?? "").trim(), end: QUOTED.lastIndex } : undefined;
}

/** Straightens the quotes around each whole key or value. Those in `title: “Best” of all` are left as text. */
export function straightenQuotes(text: string): string {
  let result = "";
  let copied = 0;
  for (const { start, end } of plainScalars(text)) {
    const quotation = start >= copied ? quotationAt(text, start) : undefined;
    if (!quotation || quotation.end < end) continue;
    result += `${text.slice(copied, start)}'${quotation.inside.replaceAll("'", "''")}'`;
    copied = quotation.end;
  }
  return result + text.slice(copied);
}

/** For one name out of a value that holds several, as `players: “ada”, “bo”` does. */
export function unquoted(name: string): string {
  const quotation = quotationAt(name, 0);
  return quotation?.end === name.length ? quotation.inside : name.replace(/^(["'])(.+)\1$/, "$2");
}

function* plainScalars(text: string): Generator<{ start: number; end: number }> {
  let offset = 0;
  let isScalar = false;
  for (const token of new Lexer().lex(text)) {
    if (isScalar) yield { start: offset, end: offset + token.trimEnd().length };
    // The lexer's markers are not in the text.
    const isMarker: boolean = !isScalar && [CST.SCALAR, CST.DOCUMENT, CST.FLOW_END].includes(token);
    isScalar = isMarker && token === CST.SCALAR;
    if (!isMarker) offset += token.length;
  }
}
