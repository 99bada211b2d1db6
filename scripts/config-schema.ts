// Writes podium.schema.json, for editors, from the schema that validates a config.
import { writeFileSync } from "node:fs";
import { type ConversionConfig, type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type * as v from "valibot";
import { ConfigSchema } from "../src/config/schema/schema.js";
import { date } from "../src/config/schema/values.js";

const NOTHING: JsonSchema = { type: "null" };
/** No pattern fits just the dates that Podium reads, so an editor marks only those such as 03/04/2026. */
const UNAMBIGUOUS_DATE = String.raw`^(?!0?([1-9]|1[0-2])[-/.](?!0?\1[-/.])0?([1-9]|1[0-2])[-/.]).*\d\d`;

/** Allows what the reader forgives: an empty value, one item for a list, a quoted number, and a name such as 007. */
function forgiving(schema: v.GenericSchema, json: JsonSchema): JsonSchema | undefined {
  if (schema.type === "map") {
    const additionalProperties = convert((schema as v.MapSchema<v.GenericSchema, v.GenericSchema, undefined>).value);
    return { type: ["object", "null"], additionalProperties };
  }
  if (schema.type === "lazy") {
    return { anyOf: ["", {}].map((input) => convert((schema as v.LazySchema<v.GenericSchema>).getter(input))) };
  }
  if (schema.type === "optional" && json.default instanceof Map) return { ...json, default: {} };
  if (schema.type === "object") return { ...json, type: ["object", "null"], additionalProperties: false };
  if (schema.type === "array") return { anyOf: [json, json.items as JsonSchema, NOTHING] };
  if (schema.type === "string") return { type: ["string", "number", "boolean", "null"] };
  if (schema.type === "number") return { type: ["number", "string", "null"], pattern: "^[+-]?[0-9]*[.,]?[0-9]+$" };
  return undefined;
}

const OPTIONS: ConversionConfig = {
  errorMode: "ignore",
  overrideSchema: ({ valibotSchema, jsonSchema }) => forgiving(valibotSchema, jsonSchema),
  ignoreActions: ["metadata", "min_length"],
  overrideAction: ({ valibotAction, jsonSchema }) => {
    if (valibotAction === date.pipe[1]) return { ...jsonSchema, pattern: UNAMBIGUOUS_DATE };
    return valibotAction.type === "integer" ? { ...jsonSchema, type: ["integer", "string", "null"] } : undefined;
  },
};

function convert(schema: v.GenericSchema): JsonSchema {
  const json = toJsonSchema(schema, OPTIONS);
  delete json.$schema;
  delete json.$defs;
  return json;
}

const schema = { $schema: "http://json-schema.org/draft-07/schema#", title: "Podium config", ...convert(ConfigSchema) };
writeFileSync("podium.schema.json", `${JSON.stringify(schema, null, 2)}\n`);
