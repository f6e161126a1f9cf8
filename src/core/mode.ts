/**
 * How a game is won.
 * - `score`: the players are on one side against the game itself, and earn points.
 * - `duel`: two sides play against each other, and one of them wins.
 */
export type Goal = "score" | "duel";

/** All that sets one way to play a game apart. Code reads this row, and doesn't test a mode's id. */
export interface ModeRow {
  /** Its name in a sentence. */
  name: string;
  /** Its item in a menu, and the line under that. */
  label: string;
  detail: string;
  /** How many players the rules have, whether people or the computer play them. */
  players: 1 | 2;
  /** How many of the players are people. */
  people: 0 | 1 | 2;
  /** Whether two people need controls at the same time. */
  steersTwo: boolean;
  goal: Goal;
  /** Whether two people can play it from different devices. */
  online: boolean;
}

export interface Mode<Id extends string = string> extends ModeRow {
  /** Its name in commands, addresses and saves. */
  id: Id;
}

/** A game's table of modes as a list, in the same order. */
export function listModes<Id extends string>(rows: Record<Id, ModeRow>): Mode<Id>[] {
  return (Object.keys(rows) as Id[]).map((id) => ({ id, ...rows[id] }));
}
