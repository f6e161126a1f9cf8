/** How far a stone is from winning, if no other stone is in its way. */
import { RAYS, type Side, SQUARES, THRONE } from "./board.ts";

/** The fewest moves from each square to `goal` on an empty board. Every move can be reversed. */
function distancesTo(goal: number): Int16Array {
  const distances = new Int16Array(SQUARES).fill(SQUARES).with(goal, 0);
  const queue = [goal];
  for (const from of queue) {
    for (const to of RAYS[from].flat()) {
      if (distances[to] <= distances[from] + 1) continue;
      distances[to] = distances[from] + 1;
      queue.push(to);
    }
  }
  return distances;
}

/** For each side, the fewest moves from each square to the enemy throne. */
export const MOVES_TO_WIN: Record<Side, Int16Array> = {
  black: distancesTo(THRONE.white),
  white: distancesTo(THRONE.black),
};
