// The verdict that someone typed into a comment, such as "LGTM". docs/counting.md lists the phrases.
import type { TypedVerdict } from "../../ledger/records.js";

const asWholeWords = (phrases: string) => new RegExp(String.raw`^[\s*_]*(?:${phrases})(?![_-]*[\p{L}\p{N}])`, "iu");

/** "/lgtm cancel" begins with "/lgtm", so withdrawals come first. */
const PHRASES: readonly (readonly [TypedVerdict, RegExp])[] = [
  ["withdrawn", asWholeWords(String.raw`/(?:lgtm|approve)\s+cancel|(?:@?bors\s+)?r-(?!-)`)],
  ["changes_requested", asWholeWords("(?:(?:concept|approach)[ -])?(?<capitals>NACK)")],
  ["commented", asWholeWords("(?:concept|approach)[ -](?<capitals>ACK)")],
  ["approved", asWholeWords("(?:ut|t|cr|re-?|tested[ -]|code[ -]review[ -])?(?<capitals>ACK)")],
  ["approved", asWholeWords(String.raw`/?lgtm|/approve|(?:@?bors\s+)?r\+`)],
];

/** The last line that begins with a phrase decides. A quoted line begins with ">", and so never does. */
export function typedVerdictIn(text: string): TypedVerdict | null {
  return linesOutsideCode(text).map(verdictOfLine).findLast(Boolean) ?? null;
}

function verdictOfLine(line: string): TypedVerdict | undefined {
  return PHRASES.find(([, pattern]) => {
    const match = pattern.exec(line);
    // In lower case, "ack" often means no more than "noted".
    return match && !/[a-z]/.test(match.groups?.capitals ?? "");
  })?.[0];
}

/** A fence may open on the first line of a list item. */
const OPENING_FENCE = /^(?:(?:[-+*]|\d+[.)])\s+)?(`{3,}(?=[^`]*$)|~{3,})/;

function linesOutsideCode(text: string): string[] {
  let fence: string | undefined;
  return text.split(/\r\n?|\n/).filter((untrimmed) => {
    const line = untrimmed.trim();
    if (fence === undefined) return (fence = OPENING_FENCE.exec(line)?.[1]) === undefined;
    if (line.startsWith(fence) && /^(`+|~+)$/.test(line)) fence = undefined;
    return false;
  });
}
