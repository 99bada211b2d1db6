// Points that are given, and not earned on a pull request.
import { memoize } from "es-toolkit";
import { labelKey } from "../config/names.js";
import { type Award, firstDayOf } from "../config/rules.js";
import type { OutsidePoints } from "../ledger/records.js";
import { parseDay } from "../support/calendar.js";
import { groupBy } from "../support/group-by.js";
import { DAY } from "../support/time.js";
import type { Activity } from "./activity.js";
import type { Game } from "./game.js";

type Gift = Award & Partial<OutsidePoints>;

export function givenActivities({ rules, ledger, people }: Game): Activity[] {
  const firstDay = firstDayOf(rules);
  const dayOf = memoize(parseDay);
  const named = memoize((name: string) => people.named(name));
  const rowsOf = groupBy(
    [...ledger.points.values()].sort((a, b) => a.place - b.place),
    ({ type }) => labelKey(type),
  );
  return rules.scoreTypes.flatMap((type) => {
    const types = [type];
    const gifts: readonly Gift[] =
      type.on === "awarded" ? rules.awards : type.on === "outside" ? (rowsOf.get(labelKey(type.id)) ?? []) : [];
    return gifts.map(({ key, player, account = null, points, date, reason }) => ({
      player: people.withAccount(account) ?? named(player),
      kind: type.on,
      types,
      amount: points,
      at: dayOf(date) * DAY,
      day: dayOf(date),
      pull: null,
      reviewId: null,
      rowKey: key,
      note: reason,
      uncountedReason: dayOf(date) < firstDay ? "before-since" : null,
    }));
  });
}
