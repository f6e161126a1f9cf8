/** The puzzles that come with the game. `deno task puzzles` writes them. */
import MINED from "./puzzles.json" with { type: "json" };

/** A position in which just one move wins soonest. */
export interface Puzzle {
  /** A hash of the position, so that stored progress stays valid if the list changes. */
  id: string;
  position: string;
  /** Both sides' moves, ending on the throne. */
  solution: string[];
}

/** From the easiest to the hardest. */
export const PUZZLES: readonly Puzzle[] = MINED;

/** How many moves the winner makes. */
export function lengthOf({ solution }: Puzzle): number {
  return (solution.length + 1) / 2;
}

/**
 * Each day's puzzle is this far along the list from the day before's, within a month. It is a
 * prime, so that the days cover the whole list with easy and hard puzzles mixed.
 */
const DAY_STRIDE = 67;

/** The puzzle for a date such as `2026-01-31`. It is the same for everyone. */
export function puzzleOfTheDay(date: string): Puzzle {
  const [year, month, day] = date.split("-").map(Number);
  return PUZZLES[((year * 12 + month) * 31 + day) * DAY_STRIDE % PUZZLES.length];
}
