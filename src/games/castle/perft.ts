/** Counts the move sequences of a given length, to check the rules against known totals. */
import { RAYS, SIDES, SQUARES, THRONE } from "./board.ts";
import { winnerOf } from "./moves.ts";
import type { Position } from "./position.ts";

/** The number of ways to play `depth` moves. A won position has no moves; draws are ignored. */
export function perft(position: Position, depth: number): number {
  if (depth === 0) return 1;
  if (winnerOf(position)) return 0;

  // Sides are indexes into `SIDES` here, and a captured stone stays in its army's list.
  const owners = Int8Array.from(position.stones, (stone) => stone ? SIDES.indexOf(stone) : -1);
  const everySquare = Array.from({ length: SQUARES }, (_, square) => square);
  const armies = SIDES.map((_, side) => everySquare.filter((square) => owners[square] === side));
  const goals = [THRONE.white, THRONE.black];
  const CAPTURED = -1;

  function count(side: number, left: number): number {
    const army = armies[side];
    let total = 0;
    for (let stone = 0; stone < army.length; stone++) {
      const from = army[stone];
      if (from === CAPTURED) continue;
      for (const ray of RAYS[from]) {
        for (let i = 0; i < ray.length && owners[ray[i]] !== side; i++) {
          total += left === 1 ? 1 : countAfter(side, stone, ray[i], left - 1);
          if (owners[ray[i]] >= 0) break;
        }
      }
    }
    return total;
  }

  function countAfter(side: number, stone: number, to: number, left: number): number {
    if (to === goals[side]) return 0;
    const [army, enemy] = [armies[side], armies[1 - side]];
    const [from, owner, victim] = [army[stone], owners[to], enemy.indexOf(to)];
    if (victim >= 0) enemy[victim] = CAPTURED;
    army[stone] = to;
    owners[from] = -1;
    owners[to] = side;
    const total = count(1 - side, left);
    owners[to] = owner;
    owners[from] = side;
    army[stone] = from;
    if (victim >= 0) enemy[victim] = to;
    return total;
  }

  return count(SIDES.indexOf(position.turn), depth);
}
