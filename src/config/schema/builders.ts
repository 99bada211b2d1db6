// The pieces that the config's schema is built from.
import * as v from "valibot";
import * as value from "./values.js";

type Schema = v.GenericSchema;

export const section = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.object(entries, (issue) =>
    issue.expected === "Object"
      ? value.mustBe(`a section with ${Object.keys(entries).join(", ")}`)(issue)
      : "is missing.",
  );

export const list = <Item extends Schema>(item: Item) => v.array(item, value.mustBe("a list"));

export const key = <Value extends Schema>(schema: Value, fallback: v.InferInput<Value>, description: string) =>
  v.optional(v.pipe(schema, v.description(description)), fallback);

/** Runs even when something else is wrong with the value, so that every mistake is reported at once. */
export const uniqueNames = <Input>(namesIn: (input: unknown) => unknown[], keyOf: (name: string) => string) =>
  v.rawCheck<Input>(({ dataset, addIssue }) => {
    const seen = new Map<string, string>();
    for (const name of namesIn(dataset.value).filter((each) => typeof each === "string")) {
      const twin = seen.get(keyOf(name));
      if (twin === undefined) seen.set(keyOf(name), name);
      else addIssue({ message: `has ${value.quoted(twin)} and ${value.quoted(name)}, which are one name. Keep one.` });
    }
  });

export const mapOf = <Value extends Schema>(
  each: Value,
  example: string,
  keyOf: (name: string) => string,
  name: v.GenericSchema<string> = value.text,
) =>
  v.pipe(
    v.map(name, each, value.mustBe(`a section such as ${example}`)),
    uniqueNames<Map<string, v.InferOutput<Value>>>((input) => (input instanceof Map ? [...input.keys()] : []), keyOf),
  );

/** The parts of a valibot schema that say what it holds. */
export interface Shape extends v.GenericSchema {
  readonly wrapped?: Shape;
  readonly entries?: Keys;
  readonly item?: Shape;
  readonly value?: Shape;
  /** Of a value that may be a section or a scalar: gives the shape for such an input. */
  readonly getter?: (input: unknown) => Shape;
}

export type Keys = Readonly<Record<string, Shape>>;

/** What a key holds, whether or not the key is optional. */
export const shapeFor = (schema: Shape, input: unknown): Shape => schema.getter?.(input) ?? schema.wrapped ?? schema;
