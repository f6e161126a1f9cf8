/** Counts the move sequences of a given length, to check the rules against known totals. */
import { opponent, RAYS, SIDES, SIZE, THRONE } from "./board.ts";
import { winnerOf } from "./moves.ts";
import type { Position } from "./position.ts";

/** Marks a square with no stone, and a stone with no square. */
const NONE = -1;

const inLine = (a: number, b: number) => a % SIZE === b % SIZE || (a / SIZE | 0) === (b / SIZE | 0);

/** The number of ways to play `depth` moves. A won position has no moves; draws are ignored. */
export function perft(position: Position, depth: number): number {
  if (depth === 0) return 1;
  if (winnerOf(position)) return 0;

  // A side is an index into `SIDES` here.
  const owners = Int8Array.from(position.stones, (stone) => stone ? SIDES.indexOf(stone) : NONE);
  const armies = SIDES.map((_, side) => [...owners.keys()].filter((it) => owners[it] === side));
  const goals = SIDES.map((side) => THRONE[opponent(side)]);

  function mobility(from: number): number {
    if (from === NONE) return 0;
    let total = 0;
    for (const ray of RAYS[from]) {
      let free = 0;
      while (free < ray.length && owners[ray[free]] === NONE) free++;
      total += free < ray.length && owners[ray[free]] !== owners[from] ? free + 1 : free;
    }
    return total;
  }

  /**
   * Counts the army's replies to a move. Only stones in line with `from` or `to` are counted again;
   * the others keep their counts in `before`.
   */
  function replies(army: number[], before: number[], from: number, to: number): number {
    let total = 0;
    for (let stone = 0; stone < army.length; stone++) {
      const at = army[stone];
      total += at === NONE || inLine(at, from) || inLine(at, to) ? mobility(at) : before[stone];
    }
    return total;
  }

  function count(side: number, left: number): number {
    const army = armies[side], enemy = armies[1 - side];
    if (left === 1) return army.reduce((total, from) => total + mobility(from), 0);
    const before = enemy.map(mobility);
    let total = 0;
    army.forEach((from, stone) => {
      if (from === NONE) return;
      for (const ray of RAYS[from]) {
        for (const to of ray) {
          const owner = owners[to];
          if (owner === side || to === goals[side]) break;
          const victim = owner === NONE ? NONE : enemy.indexOf(to);
          if (victim !== NONE) enemy[victim] = NONE;
          owners[from] = NONE;
          owners[army[stone] = to] = side;
          total += left === 2 ? replies(enemy, before, from, to) : count(1 - side, left - 1);
          owners[to] = owner;
          owners[army[stone] = from] = side;
          if (victim === NONE) continue;
          enemy[victim] = to;
          break;
        }
      }
    });
    return total;
  }

  return count(SIDES.indexOf(position.turn), depth);
}
