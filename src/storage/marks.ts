// The marks of effects, as ledger/index.json holds them.
import * as v from "valibot";
import type { Marks } from "../ledger/state.js";
import { isoDay } from "./stored-file.js";

export const MarksSchema = v.object({
  announced: v.record(v.string(), v.object({ week: isoDay, run: v.string() })),
  reminded: v.optional(v.record(v.string(), v.object({ day: isoDay, run: v.string() })), {}),
});

type StoredMarks = v.InferOutput<typeof MarksSchema>;

export const marksFrom = ({ announced, reminded }: StoredMarks): Marks =>
  Object.fromEntries([
    ...Object.entries(announced).map(
      ([service, { week, run }]) => [`digest ${service}`, { value: week, run }] as const,
    ),
    ...Object.entries(reminded).map(([service, { day, run }]) => [`reminder ${service}`, { value: day, run }] as const),
  ]);

export function marksJson(marks: Marks): StoredMarks {
  const json: StoredMarks = { announced: {}, reminded: {} };
  for (const [key, { value, run }] of Object.entries(marks)) {
    const [kind, service = ""] = key.split(" ");
    if (kind === "digest") json.announced[service] = { week: value, run };
    else json.reminded[service] = { day: value, run };
  }
  return json;
}
