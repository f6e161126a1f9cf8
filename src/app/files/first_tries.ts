/**
 * Records the player's first try at each of a day's three challenges, since only the first try
 * counts. There is a file for each month.
 */
import * as v from "valibot";
import { hashOf } from "../../core/canonical.ts";
import { dayBefore, monthOf } from "../../core/date.ts";
import { MARKS } from "../../core/save.ts";
import { whole } from "../../core/shape.ts";
import { GAME_IDS, type GameId } from "../games.ts";
import type { Ports } from "../ports.ts";
import { parseRecord, updateRecord } from "./records.ts";
import { peek, type Store } from "./store.ts";

const COUNT = whole(0, Number.MAX_SAFE_INTEGER);

const TRY_SHAPE = v.object({
  /** The id that its game began with, or its puzzle's id. */
  id: v.string(),
  /** In milliseconds since 1970. */
  began: COUNT,
  /** Whether it began on its own day. Only such a try adds to a streak. */
  isOnTime: v.boolean(),
  marks: v.optional(v.array(v.picklist(MARKS)), []),
  /** Absent until it has ended. */
  result: v.optional(v.object({ won: v.boolean(), score: COUNT })),
});

export type FirstTry = v.InferOutput<typeof TRY_SHAPE>;

/** Each key is a date and a game's id, with a space between. */
export const MONTH_SHAPE = v.object({ format: v.number(), tries: v.record(v.string(), TRY_SHAPE) });

type Tries = Record<string, FirstTry>;

/** Gives a day's first tries. */
export type Diary = (date: string) => Partial<Record<GameId, FirstTry>>;

function fileOf(date: string): string {
  return `progress/today-${monthOf(date)}.json`;
}

/** It reads each month once, so make a new one to see later changes. */
export function openDiary(store: Store): Diary {
  const months: Record<string, Tries> = {};
  return (date) => {
    const name = fileOf(date);
    const tries = months[name] ??= parseRecord(peek(store, name), MONTH_SHAPE)?.tries ?? {};
    return Object.fromEntries(GAME_IDS.map((game) => [game, tries[`${date} ${game}`]]));
  };
}

/** Undefined while the first try is still unused. */
export function firstTryAt(store: Store, date: string, game: GameId): FirstTry | undefined {
  return openDiary(store)(date)[game];
}

/**
 * Chooses which of two records of a first try counts. A try that has ended beats an unfinished try,
 * and then the earlier wins. Of two endings of the same game, the ending with more marks wins,
 * since a rewind adds a mark.
 */
function tryThatCounts(a: FirstTry, b: FirstTry = a): FirstTry {
  const rank = (
    { result, began, marks }: FirstTry,
  ) => [Number(!!result), -began, marks.length, Number(!!result?.won), result?.score ?? 0];
  const lead = rank(a).map((it, index) => it - rank(b)[index]).find((it) => it !== 0);
  return (lead ? lead > 0 : JSON.stringify(a) <= JSON.stringify(b)) ? a : b;
}

export function mergeTries(ours: Tries, theirs: Tries): Tries {
  const all = Object.entries({ ...theirs, ...ours });
  return Object.fromEntries(all.map(([key, it]) => [key, tryThatCounts(it, theirs[key])]));
}

/** How a game of a day's challenge stands now. */
export type Try = Pick<FirstTry, "id" | "marks" | "result"> & { isNew: boolean };

function endsAs(first: FirstTry, now: Try): boolean {
  return first.result !== undefined && hashOf(first.result) === hashOf(now.result ?? null);
}

/**
 * Whether a game is the first try. A new game is, if there is none yet. Once the first try has
 * ended, only a rewind reopens it. A copy that plays on, in another window or from a save, is
 * practice.
 */
export function isFirstTry(first: FirstTry | undefined, now: Try): boolean {
  if (!first) return now.isNew;
  return first.id === now.id &&
    (!first.result || endsAs(first, now) || now.marks.includes("assisted"));
}

/** Records how a game stands, if it is its day's first try. Throws if storage fails. */
export function noteTry(
  store: Store & { ports: Pick<Ports, "today"> },
  date: string,
  game: GameId,
  now: Try,
): void {
  const first = firstTryAt(store, date, game);
  if (!isFirstTry(first, now)) return;
  // A rewind adds its mark before the game has moved back. The result that was already earned must
  // not get that mark.
  if (first && endsAs(first, now)) return;
  const { began = store.ports.time(), isOnTime = store.ports.today() === date } = first ?? {};
  const { id, marks, result } = now;
  const noted = { [`${date} ${game}`]: { id, marks, ...result && { result }, began, isOnTime } };
  updateRecord(store, fileOf(date), MONTH_SHAPE, (it) => ({
    tries: mergeTries(it?.tries ?? {}, noted),
  }));
}

/** Whether any of a day's first tries was begun on time and later ended. */
export function countsForStreak(diary: Diary, date: string): boolean {
  return Object.values(diary(date)).some((it) => it?.isOnTime && it.result);
}

/** The days in a row that count, up to today. Today can't break a streak until it is over. */
export function streakOn(diary: Diary, today: string): number {
  let streak = Number(countsForStreak(diary, today));
  for (let date = dayBefore(today); countsForStreak(diary, date); date = dayBefore(date)) streak++;
  return streak;
}
