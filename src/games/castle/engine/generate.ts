/** Lists moves for the search. Each function adds to `list` from `end`, and returns the new end. */
import { opponent, RAYS, SIDES, SIZE, THRONE } from "../board.ts";
import { STONES_A_SIDE } from "../position.ts";
import {
  armySize,
  firstSquare,
  isEmpty,
  openSquares,
  packMove,
  reaches,
  stoneOf,
  stonesInSight,
} from "./stones.ts";

/** No position has more moves. */
export const MAX_MOVES: number = STONES_A_SIDE * 2 * (SIZE - 1);

/** The throne that each side is after, and the lines that lead to it. */
const GOALS = SIDES.map((side) => THRONE[opponent(side)]);
const APPROACHES = GOALS.map((throne) => RAYS[throne]);

/** Whether `side` could take the enemy throne if it were to move. */
export function threatensThrone(side: number): boolean {
  return reaches(side, GOALS[side]);
}

export function addCaptures(side: number, list: Int32Array, end: number): number {
  for (let i = 0; i < armySize(side); i++) {
    const from = stoneOf(side, i);
    for (let axis = 0; axis < 2; axis++) {
      for (let mask = stonesInSight(side ^ 1, from, axis); mask; mask &= mask - 1) {
        list[end++] = packMove(from, firstSquare(mask, from, axis));
      }
    }
  }
  return end;
}

/** The moves that capture nothing. */
export function addQuietMoves(side: number, list: Int32Array, end: number): number {
  for (let i = 0; i < armySize(side); i++) {
    const from = stoneOf(side, i);
    for (let axis = 0; axis < 2; axis++) {
      for (let mask = openSquares(from, axis); mask; mask &= mask - 1) {
        list[end++] = packMove(from, firstSquare(mask, from, axis));
      }
    }
  }
  return end;
}

/** The quiet moves that bring a stone in sight of the enemy throne. */
export function addThreats(side: number, list: Int32Array, end: number): number {
  for (let way = 0; way < APPROACHES[side].length; way++) {
    const ray = APPROACHES[side][way];
    for (let i = 0; i < ray.length && isEmpty(ray[i]); i++) {
      end = addMovesTo(ray[i], side, list, end);
    }
  }
  return end;
}

/** The moves that take, or stand in the way of, a stone that threatens the throne of `side`. */
export function addDefences(side: number, list: Int32Array, end: number): number {
  const throne = GOALS[side ^ 1];
  const axis = stonesInSight(side ^ 1, throne, 0) ? 0 : 1;
  const attacker = firstSquare(stonesInSight(side ^ 1, throne, axis), throne, axis);
  const step = Math.sign(throne - attacker) * (axis ? SIZE : 1);
  for (let to = attacker; to !== throne; to += step) end = addMovesTo(to, side, list, end);
  return end;
}

function addMovesTo(to: number, side: number, list: Int32Array, end: number): number {
  for (let axis = 0; axis < 2; axis++) {
    for (let mask = stonesInSight(side, to, axis); mask; mask &= mask - 1) {
      list[end++] = packMove(firstSquare(mask, to, axis), to);
    }
  }
  return end;
}
