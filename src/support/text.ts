// Making outside text safe to show, and numbers easy to read.
import { memoize } from "es-toolkit";

// eslint-disable-next-line no-control-regex
const UNPRINTABLE = /[\0-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ufffe\uffff]+|\p{Surrogate}/gu;
const ADDRESS = /:\/\/|www\.|[\w.+-]@[\w.-]/i;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Without line breaks, terminal escapes, direction overrides, or anything else that XML forbids. */
export const oneLine = (text: string): string => text.replace(UNPRINTABLE, " ").trim();

/** Jekyll, which builds a Pages site, runs whatever follows `{{` or `{%` as a template. */
const escapeBraces = (markup: string) => markup.replaceAll("{", "&#123;");

export const escapeXml = (text: string): string =>
  escapeBraces(oneLine(text).replace(/[&<>"]/g, (mark) => ENTITIES[mark] ?? mark));

export const escapeTags = (text: string): string => oneLine(text).replace(/[&<>]/g, (mark) => ENTITIES[mark] ?? mark);

/** Cuts each web or e-mail address into parts, none of which looks like an address. */
function splitAddresses(text: string): string[] {
  const line = oneLine(text);
  if (!ADDRESS.test(line)) return [line];
  // After an @ and not before it, or what follows would be a mention. `oneLine` has taken out every NUL.
  const cut = (word: string) => (ADDRESS.test(word) ? word.replace(/(?<=.@)(?=.)|(?<=.)(?=[.:])/g, "\0") : word);
  return line.replace(/\S+/g, cut).split("\0");
}

/** For chat, where an invisible word joiner keeps an address from becoming a link. */
export const unlinked = (text: string): string => splitAddresses(text).join("\u2060");

/** For an image's description, which shows no links. An underscore inside a word means nothing. */
export const escapeAltText = (text: string): string =>
  escapeBraces(escapeTags(text).replace(/[\\`*[\]|~#$]|(?<![a-z0-9])_|_(?![a-z0-9])|:(?=\S)/gi, "\\$&"));

/**
 * Safe in a line or a table cell, but not as the very start of a line.
 * GitHub looks for e-mail addresses after it has undone escapes, so only a comment inside one stops the link.
 */
export const escapeMarkdown = memoize((text: string): string =>
  splitAddresses(text).map(escapeAltText).join("<!-- -->"),
);

/** At most `length` code units, never cut inside a character. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/\p{Surrogate}$/u, "")}…`;
}

export function number(value: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 1000) return String(value);
  const [whole = "", fraction] = String(Number(value.toFixed(6))).split(".");
  return whole.replace(/\B(?=(\d{3})+$)/g, ",") + (fraction === undefined ? "" : `.${fraction}`);
}

export const signed = (value: number): string => (value < 0 ? number(value) : `+${number(value)}`);

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${number(count)} ${count === 1 ? one : many}`;

export function ordinal(place: number): string {
  const isTeen = Math.floor(place / 10) % 10 === 1;
  return `${number(place)}${(isTeen ? undefined : ["th", "st", "nd", "rd"][place % 10]) ?? "th"}`;
}

/** "a, b and c", or past `most` names, "a, b and 3 more". */
export function listed(names: readonly string[], most = Infinity, conjunction = "and"): string {
  const shown = names.length > most ? [...names.slice(0, most), `${number(names.length - most)} more`] : names;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${conjunction} ${shown.at(-1) ?? ""}`;
}

/** Orders by code unit, which is the same in every locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** The result for the highest limit, halving from `most`, that stays within `bytes`. */
export function within(bytes: number, most: number, render: (limit: number) => string): string {
  const text = render(most);
  return most < 1 || Buffer.byteLength(text) <= bytes ? text : within(bytes, Math.floor(most / 2), render);
}

/** As one word of a POSIX shell's command. */
export const shellWord = (word: string): string =>
  /^[\w./:@=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
