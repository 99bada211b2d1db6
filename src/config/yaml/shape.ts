// What the YAML reader needs to know of the schema.
import * as v from "valibot";
import type { Keys, Shape } from "../schema/builders.js";
import { readingsOfNumber } from "../text/numbers.js";
import { likelyMeant } from "../text/suggestions.js";

const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

export const isName = (shape: Shape): boolean => "isName" in v.getMetadata(shape);
export const isDate = (shape: Shape): boolean => "isDate" in v.getMetadata(shape);
export const isLogin = (shape: Shape): boolean => "isLogin" in v.getMetadata(shape);

const keyForm = (key: string) => key.toLowerCase().replace(/[\s_-]+/g, "");

/** The one of `keys` that `typed` is, whatever its case and dashes. */
export function keyNamed(typed: string, keys: Keys = {}): string | undefined {
  const form = keyForm(typed);
  return Object.keys(keys).find((key) => keyForm(key) === form);
}

/** `text` as the type that `shape` wants, if it can be read so. */
export function typedValue(text: string, { type }: Shape): unknown {
  if (type === "number") return numberIn(text) ?? text;
  if (type === "boolean" && /^(true|yes|on|false|no|off)$/i.test(text)) return /^(true|yes|on)$/i.test(text);
  return text;
}

/** A point is YAML's own decimal mark. Any other spelling is read if it can mean only one number. */
function numberIn(text: string): number | undefined {
  if (NUMBER.test(text)) return Number(text);
  const readings = new Set(Object.values(readingsOfNumber(text)).filter((each) => each !== undefined));
  return readings.size === 1 ? [...readings][0] : undefined;
}

export function adviceOnUnknownKey(typed: string, keys: Keys, topKeys: Keys): string {
  const shapes = Object.entries(keys).map(([key, shape]) => [key, shape.wrapped ?? shape] as const);
  const sections = shapes.flatMap(([key, { entries }]) => (keyNamed(typed, entries) ? [`"${key}"`] : []));
  if (sections.length > 0) return `Indent it under ${sections.join(" or ")}.`;
  // People also type what a key is shown as, such as "reviews".
  const byNickname = new Map(
    shapes.map(([key, shape]) => [(v.getMetadata(shape) as { nickname?: string }).nickname ?? key, key]),
  );
  const meant =
    byNickname.get(likelyMeant(typed, [...byNickname.keys()]) ?? "") ?? likelyMeant(typed, Object.keys(keys));
  if (meant) return `Did you mean "${meant}"?`;
  const move = keyNamed(typed, topKeys) ? " This one belongs at the top level, with no indent." : "";
  return `The keys there are ${Object.keys(keys).join(", ")}.${move}`;
}
