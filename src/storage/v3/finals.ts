// Final results as the rows of shards: each result has a row of terms, then a row for each entrant.
import * as v from "valibot";
import type { Entrant, FinalResult } from "../../ledger/finals.js";
import { ACTIVITY_KINDS, LIMIT_WINDOWS, TEAM_RANKINGS } from "../../ledger/kinds.js";
import { groupBy } from "../../support/group-by.js";
import { compareText } from "../../support/text.js";
import { amount, id, integer, isoDay } from "../stored-file.js";

const identities = v.array(v.union([id, v.string()]));
const kind = v.picklist(ACTIVITY_KINDS);

const TermsSchema = v.strictObject({
  name: v.string(),
  dates: v.string(),
  from: isoDay,
  to: isoDay,
  scoreTypes: v.array(v.strictObject({ id: v.string(), on: kind, title: v.string(), weight: amount })),
  limits: v.array(v.strictObject({ type: v.string(), count: id, per: v.nullable(v.picklist(LIMIT_WINDOWS)) })),
  since: v.nullable(isoDay),
  weekStart: id,
  teamRanking: v.picklist(TEAM_RANKINGS),
  teams: v.array(v.strictObject({ name: v.string(), members: identities })),
  unranked: identities,
  leftOut: v.array(v.string()),
});

const CreditSchema = v.strictTuple([
  kind,
  v.array(v.string()),
  amount,
  integer,
  integer,
  v.nullable(v.strictTuple([id, id])),
  v.nullable(v.string()),
  v.nullable(v.string()),
  v.array(v.strictTuple([v.string(), v.string(), integer])),
]);

const EntrantSchema = v.strictTuple([v.nullable(id), v.string(), identities, v.array(CreditSchema)]);

export const FinalRowSchema = v.lazy((row) => (Array.isArray(row) ? EntrantSchema : TermsSchema));
export type FinalRow = v.InferOutput<typeof EntrantSchema> | v.InferOutput<typeof TermsSchema>;

export const FINAL_COLUMNS = {
  entrant: ["id", "login", "identities", "credits"],
  credit: ["kind", "types", "amount", "at", "day", "pull", "note", "voidReason", "slots"],
};

export const finalToRows = ({ entrants, ...terms }: FinalResult): unknown[] => [
  terms,
  ...entrants.map(({ id, login, identities, credits }) => [
    id,
    login,
    identities,
    credits.map(({ kind, types, amount, at, day, pull, note, voidReason, slots }) => [
      kind,
      types,
      amount,
      at,
      day,
      pull,
      note,
      voidReason,
      slots,
    ]),
  ]),
];

const entrantFromRow = ([id, login, identities, credits]: v.InferOutput<typeof EntrantSchema>): Entrant => ({
  id,
  login,
  identities,
  credits: credits.map(([kind, types, amount, at, day, pull, note, voidReason, slots]) => {
    return { kind, types, amount, at, day, pull, note, voidReason, slots };
  }),
});

/** Each row comes with the number in its shard's name, which all rows of one result share. */
export function finalsFrom(rows: readonly (readonly [group: number, row: FinalRow])[]): FinalResult[] {
  return [...groupBy(rows, ([group]) => group).values()]
    .flatMap((own) => {
      const entrants = own.flatMap(([, row]) => (Array.isArray(row) ? entrantFromRow(row) : []));
      return own.flatMap(([, row]) => (Array.isArray(row) ? [] : { ...row, entrants }));
    })
    .sort((a, b) => compareText(a.dates, b.dates));
}
