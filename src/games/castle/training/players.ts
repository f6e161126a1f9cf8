/** The players that a match can be between. */
import { deepen, type SearchLimits } from "../engine/deepen.ts";
import { chooseMove, search, THINKING_MS } from "../engine/levels.ts";
import { TOP_LEVEL } from "../game.ts";
import type { ChooseMove } from "./match.ts";
import { materialAndDistance } from "./plain.ts";

/**
 * `full`, `plain` and the levels from `1` up, by name. The first two search within `limits`, and
 * the top level's clock is sped up so that it too takes `limits.ms` a move.
 */
export function makePlayers(limits: SearchLimits, clock: () => number): Map<string, ChooseMove> {
  const plain = { evaluate: materialAndDistance, maxBonus: 0, seed: 0 };
  const players = new Map<string, ChooseMove>([
    ["full", (state) => search(state, limits, clock).move!],
    ["plain", (state) => deepen(state, limits, clock, plain).move!],
  ]);
  const hurried = () => clock() * THINKING_MS / (limits.ms ?? THINKING_MS);
  for (let level = 1; level <= TOP_LEVEL; level++) {
    players.set(`${level}`, (state, seed) => chooseMove(state, level, seed, hurried));
  }
  return players;
}
