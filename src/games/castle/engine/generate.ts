/**
 * Lists moves for the search. Each `add` function writes moves into `list` from index `end`, and
 * returns the new end.
 */
import { opponent, RAYS, SIDES, SIZE, THRONE } from "../board.ts";
import { STONES_A_SIDE } from "../position.ts";
import * as lines from "./lines.ts";
import * as stones from "./stones.ts";

const { firstMove, reversed, toOf } = lines;
const { armySize, isEmpty, isGift, openSquares, reaches, stoneOf, stonesInSight } = stones;

/** An upper bound on the number of legal moves in a position. */
export const MAX_MOVES: number = STONES_A_SIDE * 2 * (SIZE - 1);

/** The throne that each side is after, and the lines that lead to it. */
const GOALS = SIDES.map((side) => THRONE[opponent(side)]);
const APPROACHES = GOALS.map((throne) => RAYS[throne]);

/** Whether `side` could take the enemy throne if it were to move. */
export function threatensThrone(side: number): boolean {
  return reaches(side, GOALS[side]);
}

export function addCaptures(side: number, list: Int32Array, end: number): number {
  for (let i = armySize(side) - 1; i >= 0; i--) {
    const lane = 2 * stoneOf(side, i);
    end = addMoves(lane, stonesInSight(side ^ 1, lane), list, end);
    end = addMoves(lane + 1, stonesInSight(side ^ 1, lane + 1), list, end);
  }
  return end;
}

/** The moves that capture nothing. */
export function addQuietMoves(side: number, list: Int32Array, end: number): number {
  for (let i = armySize(side) - 1; i >= 0; i--) {
    const lane = 2 * stoneOf(side, i);
    end = addMoves(lane, openSquares(lane), list, end);
    end = addMoves(lane + 1, openSquares(lane + 1), list, end);
  }
  return end;
}

/** The quiet moves that bring a stone in sight of the enemy throne without giving it away. */
export function addThreats(side: number, list: Int32Array, end: number): number {
  const start = end;
  for (let way = 0; way < APPROACHES[side].length; way++) {
    const ray = APPROACHES[side][way];
    for (let i = 0; i < ray.length && isEmpty(ray[i]); i++) {
      end = addMovesTo(ray[i], side, list, end);
    }
  }
  for (let i = end - 1; i >= start; i--) {
    if (isGift(side, list[i])) list[i] = list[--end];
  }
  return end;
}

/** The moves that take, or stand in the way of, a stone that threatens the throne of `side`. */
export function addDefences(side: number, list: Int32Array, end: number): number {
  const throne = GOALS[side ^ 1];
  const axis = stonesInSight(side ^ 1, 2 * throne) ? 0 : 1;
  const lane = 2 * throne + axis;
  const attacker = toOf(firstMove(lane, stonesInSight(side ^ 1, lane)));
  const step = (attacker < throne ? 1 : -1) * (axis ? SIZE : 1);
  for (let to = attacker; to !== throne; to += step) end = addMovesTo(to, side, list, end);
  return end;
}

function addMoves(lane: number, mask: number, list: Int32Array, end: number): number {
  for (; mask; mask &= mask - 1) list[end++] = firstMove(lane, mask);
  return end;
}

function addMovesTo(to: number, side: number, list: Int32Array, end: number): number {
  for (let lane = 2 * to; lane <= 2 * to + 1; lane++) {
    for (let mask = stonesInSight(side, lane); mask; mask &= mask - 1) {
      list[end++] = reversed(firstMove(lane, mask));
    }
  }
  return end;
}
