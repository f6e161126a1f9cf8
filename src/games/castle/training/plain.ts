/**
 * A simple evaluation to measure the network against. It counts only stones, and their distance to
 * the enemy throne.
 */
import { opponent, RAYS, SIDES, SQUARES, THRONE } from "../board.ts";
import * as lines from "../engine/lines.ts";
import type { Evaluate } from "../engine/score.ts";
import * as stones from "../engine/stones.ts";

const { fromOf, toOf } = lines;
const { armySize, capturedInto, MAX_PLY, moveInto, stoneOf } = stones;

const STONE = 400;
const EACH_MOVE_AWAY = 20;

/** For each side and square, the moves to the enemy throne on an empty board. */
export const MOVES_TO_GOAL: readonly Int8Array[] = SIDES.map((side) => {
  const queue = [THRONE[opponent(side)]];
  const distances = new Int8Array(SQUARES).fill(-1).with(queue[0], 0);
  for (const from of queue) {
    for (const to of RAYS[from].flat().filter((square) => distances[square] < 0)) {
      distances[to] = distances[from] + 1;
      queue.push(to);
    }
  }
  return distances;
});

const worth = (side: number, square: number) =>
  STONE - EACH_MOVE_AWAY * MOVES_TO_GOAL[side][square];
const scores = new Int32Array(MAX_PLY + 1);

export const materialAndDistance: Evaluate = (ply, side) => {
  if (ply === 0) return scores[0] = armyWorth(side) - armyWorth(side ^ 1);
  const from = fromOf(moveInto(ply)), to = toOf(moveInto(ply));
  const lost = capturedInto(ply) ? worth(side, to) : 0;
  return scores[ply] = worth(side ^ 1, from) - worth(side ^ 1, to) - lost - scores[ply - 1];
};

function armyWorth(side: number): number {
  let total = 0;
  for (let i = 0; i < armySize(side); i++) total += worth(side, stoneOf(side, i));
  return total;
}
