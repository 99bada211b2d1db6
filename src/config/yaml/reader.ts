// Reads YAML as the schema expects it, which is how a quoted number or one name for a list comes out clean.
// It goes no deeper than the schema does, so aliases cannot multiply without end.
import type * as v from "valibot";
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  type Scalar,
  visit,
  type YAMLMap,
} from "yaml";
import { shapeFor, type Keys, type Shape } from "../schema/builders.js";
import { DAY_AND_TIME, notADate, quoted } from "../schema/values.js";
import { daysIn, isDateInWords, readingsOfDay } from "../text/dates.js";
import { unquoted } from "./curly-quotes.js";
import { adviceOnUnknownKey, isDate, isLogin, isName, keyNamed, typedValue } from "./shape.js";

export interface Mistake {
  /** In the file's text. */
  readonly offset: number;
  readonly cause: string;
}

type Path = readonly (string | number)[];

const MAX_VALUES = 200_000;
const MAX_CHARACTERS = 10_000_000;
/** Far more than are listed. Finding the advice for each takes time. */
const MAX_MISTAKES = 1000;
/** What parts the names in “ada” “bo” or “ada”, “bo”. */
const BETWEEN_QUOTES = /(?<=[”“’‘»«]),? ?(?<=[, ])(?=[“„‘‚«»])/g;

export class OverLimit extends Error {
  constructor(
    readonly offset: number,
    message: string,
  ) {
    super(message);
  }
}

export function nameOf(path: Path): string {
  const step = (key: string | number) => {
    if (typeof key === "number") return `[${key + 1}]`;
    return `.${/^[\w-]{1,80}$/.test(key) ? key : quoted(key)}`;
  };
  return path.map(step).join("").slice(1) || "The config";
}

const offsetIn = (node: unknown) => (isNode(node) ? node.range?.[0] : undefined);
const textIn = (node: unknown) => (isScalar(node) ? (node.source ?? "").trim() : "");

export class YamlReader {
  readonly mistakes: Mistake[] = [];
  readonly #offsets = new Map<string, number>();
  readonly #targets = new Map<Node, Node | undefined>();
  readonly #aliased: ReadonlySet<unknown>;
  #topKeys: Keys = {};
  #values = 0;
  #characters = 0;

  constructor(
    private readonly document: Document,
    private readonly text: string,
  ) {
    const anchors = new Map<string, Node>();
    visit(document, {
      Node: (_, node) => {
        if (isAlias(node)) this.#targets.set(node, anchors.get(node.source));
        else if (node.anchor) anchors.set(node.anchor, node);
      },
    });
    this.#aliased = new Set(this.#targets.values());
  }

  get valuesRead(): number {
    return this.#values;
  }

  read(schema: v.GenericSchema): unknown {
    return this.#read(this.document.contents, schema, []);
  }

  /** Where a value stands, or failing that, the section that lacks it. */
  offsetOf(path: Path): number {
    return this.#offsets.get(path.join("\0")) ?? (path.length > 0 ? this.offsetOf(path.slice(0, -1)) : 0);
  }

  #read(written: unknown, schema: Shape, path: Path): unknown {
    const node = this.#resolve(written, path);
    const shape = shapeFor(schema, isMap(node) ? {} : "");
    if (!this.#offsets.has(path.join("\0"))) this.#offsets.set(path.join("\0"), offsetIn(written) ?? 0);
    if (isEmpty(node, shape)) {
      if (isScalar(node) && /^\d/.test(node.comment ?? ""))
        this.#report(node, `${nameOf(path)} is a comment. Remove the "#".`);
      // YAML reads a bare !production as a tag on nothing.
      if (isScalar(node) && node.tag?.startsWith("!"))
        this.#report(node, `${nameOf(path)} starts with "!". Put it in quotes.`);
      return undefined;
    }
    if (shape.item) return this.#list(node, shape.item, path);
    if (isMap(node) && shape.entries) return this.#section(node, shape.entries, path);
    if (isMap(node) && shape.value) return this.#named(node, shape.value, path);
    // A list's dates are read once the list has been split at its commas.
    if (isScalar(node) && isDate(shape) && typeof path.at(-1) === "string") return this.#date(node, textIn(node), path);
    if (isScalar(node)) return isName(shape) ? this.#name(node, shape, path) : typedValue(textIn(node), shape);
    // A list would pass for a section, since both are objects.
    return isSeq(node) ? (shape.entries ? "[…]" : []) : {};
  }

  #resolve(node: unknown, path: Path): unknown {
    const target = isAlias(node) ? this.#targets.get(node) : node;
    const [start = 0, end = 0] = (isScalar(target) ? target.range : undefined) ?? [];
    this.#spend(1, end - start, path);
    if (isAlias(node) && !target)
      this.#report(node, `${quoted(`*${node.source}`)} names no anchor. If it is text, put it in quotes.`);
    return target;
  }

  #spend(values: number, characters: number, path: Path): void {
    this.#values += values;
    this.#characters += characters;
    if (this.#values <= MAX_VALUES && this.#characters <= MAX_CHARACTERS) return;
    const limit = this.#values > MAX_VALUES ? `${MAX_VALUES} values` : `${MAX_CHARACTERS} characters`;
    throw new OverLimit(
      this.offsetOf(path),
      `With its aliases spelled out, the file is over the limit of ${limit}. Use fewer aliases.`,
    );
  }

  /** The text that was typed, where YAML would drop a part of it. */
  #name(node: Scalar, shape: Shape, path: Path): string {
    const hasIdleAnchor = node.anchor !== undefined && !this.#aliased.has(node);
    if (hasIdleAnchor || node.tag?.startsWith("!"))
      this.#report(node, `${nameOf(path)} starts with "&" or "!". Put it in quotes.`);
    // "Sprint #2" is a name, not a name and a comment.
    const tail = node.type === "PLAIN" && !isLogin(shape) ? /^\d.*/.exec(node.comment ?? "")?.[0] : undefined;
    return tail === undefined ? textIn(node) : `${textIn(node)} #${tail.trimEnd()}`;
  }

  /** The day in ISO form, followed by any time that was typed with it. Text that is no day is left for the schema to refuse. */
  #date(node: Scalar, typed: string, path: Path): string {
    const [, day = typed, time] = DAY_AND_TIME.exec(typed) ?? [];
    const days = daysIn(readingsOfDay(day));
    if (days.length > 1)
      this.#report(node, `${nameOf(path)} ${notADate({ input: day })} It could be ${days.join(" or ")}.`);
    return days[0] === undefined ? typed : [days[0], time].filter(Boolean).join(" ");
  }

  #list(node: unknown, item: Shape, path: Path): unknown[] {
    return (isSeq(node) ? node.items : [node]).flatMap((each, index) => {
      const value = this.#read(each, item, [...path, index]);
      const scalar = isAlias(each) ? this.#targets.get(each) : each;
      if (!isScalar(scalar) || typeof value !== "string") return [value];
      const names = isLogin(item) ? this.#people(scalar, isSeq(node)) : namesIn(scalar, value, isSeq(node));
      this.#spend(names.length - 1, 0, path);
      return isDate(item) ? names.map((name) => this.#date(scalar, name, [...path, index])) : names;
    });
  }

  /** People as they are pasted: in a column, or with tabs, semicolons or commas between them. */
  #people(scalar: Scalar, isInList: boolean): string[] {
    const [start, end] = scalar.range ?? [];
    const written = this.text.slice(start, end);
    // YAML joins the lines of these two with spaces, which would make one name of a column.
    const lines =
      scalar.type === "PLAIN" ? written : scalar.type === "BLOCK_FOLDED" ? written.replace(/^.*/, "") : textIn(scalar);
    const isQuoted = scalar.type?.startsWith("QUOTE") === true;
    // In a list, "Doe, Jane" may be one guest.
    const separator = !isInList ? /[\n\t;,]| (?=@)/ : isQuoted ? /\n/ : /[\n\t;]| (?=@)/;
    // A pasted login may carry an invisible mark, and would then match nobody.
    const visible = lines.replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, "");
    return splitBy(visible.replace(BETWEEN_QUOTES, "\n"), separator);
  }

  #section(node: YAMLMap, entries: Keys, path: Path): Record<string, unknown> {
    const fields: Record<string, unknown> = {};
    if (path.length === 0) this.#topKeys = entries;
    for (const [name, { key, value }] of this.#pairs(node, path, (name) => keyNamed(name, entries) ?? name)) {
      const shape = Object.hasOwn(entries, name) ? entries[name] : undefined;
      const field = shape && this.#read(value, shape, [...path, name]);
      if (field !== undefined) fields[name] = field;
      if (shape) continue;
      const place = path.length > 0 ? ` in ${nameOf(path)}` : "";
      this.#report(key, `Unknown key ${quoted(name)}${place}. ${adviceOnUnknownKey(name, entries, this.#topKeys)}`);
    }
    return fields;
  }

  #named(node: YAMLMap, shape: Shape, path: Path): Map<string, unknown> {
    const pairs = [...this.#pairs(node, path, (name) => name)];
    const blank = shape.item ? [] : undefined;
    return new Map(pairs.map(([name, { value }]) => [name, this.#read(value, shape, [...path, name]) ?? blank]));
  }

  #pairs(node: YAMLMap, path: Path, spell: (name: string) => string): Map<string, YAMLMap["items"][number]> {
    const pairs = new Map<string, YAMLMap["items"][number]>();
    const inherited: YAMLMap[] = [];
    const nameIn = (key: unknown) => spell(textIn(this.#resolve(key, path)));
    for (const pair of node.items) {
      const name = nameIn(pair.key);
      const merged = name === "<<" ? this.#resolve(pair.value, path) : undefined;
      if (isMap(merged)) inherited.push(merged);
      else if (pairs.has(name)) this.#report(pair.key, `${nameOf([...path, name])} is set twice. Keep one.`);
      else pairs.set(name, pair);
    }
    for (const { items } of inherited) {
      for (const pair of items) {
        const name = nameIn(pair.key);
        if (!pairs.has(name)) pairs.set(name, pair);
      }
    }
    for (const [name, { key }] of pairs) this.#offsets.set([...path, name].join("\0"), offsetIn(key) ?? 0);
    return pairs;
  }

  #report(node: unknown, cause: string): void {
    this.mistakes.push({ offset: offsetIn(node) ?? 0, cause });
    if (this.mistakes.length >= MAX_MISTAKES)
      throw new OverLimit(offsetIn(node) ?? 0, "There are too many mistakes to go on.");
  }
}

const splitBy = (text: string, separator: RegExp) =>
  text
    .split(separator)
    .map((part) => unquoted(part.trim()))
    .filter(Boolean);

/** In place of a list, "main, develop" is two names, unless it is in quotes. */
const namesIn = (scalar: Scalar, text: string, isInList: boolean) =>
  scalar.type === "PLAIN" && !isInList && !isDateInWords(text) ? splitBy(text, /,/) : [text];

/** `~` is empty too, and so is `null`, except where a name belongs. */
function isEmpty(node: unknown, shape: Shape): boolean {
  if (!isScalar(node)) return !isNode(node);
  const text = textIn(node);
  return text === "" || (node.type === "PLAIN" && (text === "~" || (/^null$/i.test(text) && !isName(shape))));
}
