import { afterEach, expect, it, vi } from "vitest";
import { daysIn, readingsOfDay } from "../../src/config/text/dates.js";

afterEach(() => vi.unstubAllEnvs());

it.each([
  ...["2026-09-23", "2026/9/23", "2026.09.23.", "2026. 9. 23", "20260923", "2026年9月23日", "2026‑09‑23"],
  ...["23.09.2026", "23. 9. 2026", "23/9/26", "23.09.26", "9/23/26", "09-23-2026", "23-Sep-26", "23SEP2026"],
  ...["23 Sept. 2026", "Sep 23, 2026", "September 23rd, 2026", "the 23rd of September 2026", "2026-Sep-23"],
  ...["Wednesday, September 23, 2026", "Wed 23/09/2026", "Weds., 23 Sep '26", "2026-09-23 (Wed)", "Sep 23, 26"],
])("reads %s", (typed) => {
  expect(daysIn(readingsOfDay(typed))).toEqual(["2026-09-23"]);
});

it.each([
  ["05/06/2026", ["2026-06-05", "2026-05-06"]],
  ["5.6.26", ["2026-06-05", "2026-05-06"]],
  ["26-09-23", ["2023-09-26", "2026-09-23"]],
  ["06/06/2026", ["2026-06-06"]],
  ["31/12/99", ["1999-12-31"]],
])("gives each day that %s could be", (typed, days) => {
  expect(daysIn(readingsOfDay(typed))).toEqual(days);
});

it.each(["", "soon", "2026-02-30", "2026-13-01", "23/9", "Sep 2026", "3 M 2026", "23/9/202", "1.2.3", "46300"])(
  "finds no day in %j",
  (typed) => {
    expect(daysIn(readingsOfDay(typed))).toEqual([]);
  },
);

it("reads a day that the machine's time zone skipped", () => {
  vi.stubEnv("TZ", "Pacific/Apia");
  expect(daysIn(readingsOfDay("30 Dec 2011"))).toEqual(["2011-12-30"]);
});
