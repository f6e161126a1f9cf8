import assert from "node:assert/strict";
import { addMonths, dayBefore, formatDate, isDate, weekdayOf } from "./date.ts";

Deno.test("dates agree with the runtime's calendar, through a century that is no leap year", () => {
  let date = "2101-03-01";
  for (let time = Date.parse(date); date > "2095"; time -= 86_400_000, date = dayBefore(date)) {
    assert.equal(date, new Date(time).toISOString().slice(0, 10));
    assert.equal(weekdayOf(date), (new Date(time).getUTCDay() + 6) % 7);
    assert.ok(isDate(date));
  }
});

Deno.test("a day that no calendar has is not a date", () => {
  const wrong = ["2026-02-29", "2026-13-01", "2026-00-10", "2026-04-31", "2026-1-1", "today", ""];
  assert.deepEqual(wrong.filter(isDate), []);
});

Deno.test("months go round the year, and have names", () => {
  assert.deepEqual([addMonths("2026-12", 1), addMonths("2026-01", -1)], ["2027-01", "2025-12"]);
  assert.deepEqual(["2026-01-05", "2026-12"].map(formatDate), ["5 January 2026", "December 2026"]);
});
