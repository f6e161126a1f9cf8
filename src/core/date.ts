/** Dates such as `2026-01-31`, by arithmetic alone. They sort as text. */

const MONTHS =
  "January February March April May June July August September October November December"
    .split(" ");

function partsOf(date: string): number[] {
  return date.split("-").map(Number);
}

function dateOf(year: number, month: number, day: number): string {
  return [year, month, day].map((part) => `${part}`.padStart(2, "0")).join("-");
}

function daysIn(year: number, month: number): number {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return month === 2 ? 28 + Number(isLeap) : [4, 6, 9, 11].includes(month) ? 30 : 31;
}

export function isDate(text: string): boolean {
  const [year, month, day] = partsOf(text);
  return /^[1-9]\d{3}-\d\d-\d\d$/.test(text) && month >= 1 && month <= 12 && day >= 1 &&
    day <= daysIn(year, month);
}

/** Such as `2026-01`. */
export function monthOf(date: string): string {
  return date.slice(0, 7);
}

export function addMonths(month: string, by: number): string {
  const [year, number] = partsOf(month);
  const index = year * 12 + number - 1 + by;
  return monthOf(dateOf(Math.floor(index / 12), index % 12 + 1, 1));
}

export function datesIn(month: string): string[] {
  const [year, number] = partsOf(month);
  return Array.from({ length: daysIn(year, number) }, (_, day) => dateOf(year, number, day + 1));
}

export function dayBefore(date: string): string {
  const [year, month, day] = partsOf(date);
  return day > 1 ? dateOf(year, month, day - 1) : datesIn(addMonths(monthOf(date), -1)).at(-1)!;
}

/** 0 for Monday. This is Zeller's congruence, in which a year begins in March. */
export function weekdayOf(date: string): number {
  const [year, month, day] = partsOf(date);
  const [y, m] = month < 3 ? [year - 1, month + 12] : [year, month];
  const leapDays = Math.floor(y / 4) - Math.floor(y / 100) + Math.floor(y / 400);
  return (day + Math.floor(13 * (m + 1) / 5) + y + leapDays + 5) % 7;
}

/** Such as "31 January 2026", or for a month, "January 2026". */
export function formatDate(date: string): string {
  const [year, month, day] = partsOf(date);
  return [day, MONTHS[month - 1], year].filter(Boolean).join(" ");
}
