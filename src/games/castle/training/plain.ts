/**
 * A simple evaluation to measure the network against. It counts only stones, and their distance to
 * the enemy throne.
 */
import { SIDES } from "../board.ts";
import { MOVES_TO_WIN } from "../distances.ts";
import * as lines from "../engine/lines.ts";
import type { Evaluate } from "../engine/score.ts";
import * as stones from "../engine/stones.ts";

const { fromOf, toOf } = lines;
const { armySize, capturedInto, MAX_PLY, moveInto, stoneOf } = stones;

const STONE = 400;
const EACH_MOVE_AWAY = 20;

/** `MOVES_TO_WIN`, by the numbers that the engine gives the sides. */
const MOVES_AWAY = SIDES.map((side) => MOVES_TO_WIN[side]);

const worth = (side: number, square: number) => STONE - EACH_MOVE_AWAY * MOVES_AWAY[side][square];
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
