// ledger/rules.json is a config, written as JSON, so the config's schema checks it.
import { isPlainObject, omit } from "es-toolkit";
import * as v from "valibot";
import type { Rules } from "../config/rules.js";
import { shapeFor, type Shape } from "../config/schema/builders.js";
import { keysOf, rulesFrom } from "../config/schema/convert.js";
import { ConfigSchema } from "../config/schema/schema.js";
import { jsonByLine } from "../support/json-lines.js";
import { RULES_PATH } from "./paths.js";
import { damageAt, newerData, parseJson, type Files } from "./stored-file.js";

/** Every Podium writes these keys. A file without them is damaged, and their defaults could show whom it hid. */
const Written = v.object({ title: v.string(), only: v.object({}), ignore: v.object({}), "teams-only": v.boolean() });

export const writeRules = (rules: Rules): string => jsonByLine(keysOf(rules));

export const readRules = (files: Files): Rules => rulesIn(parseJson(RULES_PATH, files.get(RULES_PATH)));

export function rulesIn(json: unknown): Rules {
  const written = v.safeParse(Written, json);
  if (!written.success) throw damageAt(RULES_PATH, written.issues[0]);
  const result = v.safeParse(ConfigSchema, shaped(json, ConfigSchema, []));
  if (!result.success) throw damageAt(RULES_PATH, result.issues[0]);
  const rules = rulesFrom(result.output);
  // The stored rules list the working days whether or not the config did.
  return { ...rules, flow: omit(rules.flow, ["listsEveryDay"]) };
}

/** JSON as the schema takes it: a Map where people chose the keys, a list for a single entry, and nothing for "". */
function shaped(json: unknown, schema: Shape, path: readonly string[]): unknown {
  const { item, value, entries } = shapeFor(schema, json);
  if (json === "") return undefined;
  if (item) return [json].flat().map((each, index) => shaped(each, item, [...path, String(index)]));
  if (!isPlainObject(json) || !(value ?? entries)) return json;
  const fields = Object.entries(json).map(([key, field]) => {
    const shape = value ?? (entries && Object.hasOwn(entries, key) ? entries[key] : undefined);
    if (shape) return [key, shaped(field, shape, [...path, key])] as const;
    throw newerData(RULES_PATH, `has the key ${JSON.stringify([...path, key].join("."))}, so a newer Podium wrote it`);
  });
  return value ? new Map(fields) : Object.fromEntries(fields);
}
