/** What an arena shows that a stage doesn't. */
import { TICKS_PER_SECOND } from "../../../core/clock.ts";
import { fallingCells, type VersusState } from "../../../games/battle_city/mod.ts";
import type { BattleCityScene, TankView } from "../scene.ts";
import type { Viewer } from "./words.ts";

export function arenaScene(
  scene: BattleCityScene,
  state: VersusState,
  viewer: Viewer,
): BattleCityScene {
  const { players, outcome, versus: { bases, announced, ended } } = state;
  /**
   * Gives a tank its player's number. Forest hides a tank until it fires, except from its own
   * player when the screen isn't shared.
   */
  function numbered(tank: TankView): TankView {
    const side = tank.kind === "player1" ? 0 : 1;
    return { ...tank, side, revealed: side === viewer?.player || players[side].reload > 0 };
  }
  const inArena = {
    ...scene,
    tanks: scene.tanks.map(numbered),
    bases: bases.flatMap(({ x, y, armour, shield }, side) =>
      armour > 0 ? { x, y, side, armour, isShielded: shield > 0 } : []
    ),
    announced: announced.map(({ x, y, kind, ticks }) => (
      { x, y, kind, seconds: Math.ceil(ticks / TICKS_PER_SECOND) }
    )),
    warned: fallingCells(state),
    focus: viewer === undefined ? scene.focus : players[viewer.player],
  };
  if (!ended) return inArena;
  // The field stands still between rounds, so bullets would hang in the air.
  const count = outcome === "unfinished" ? players.map((it) => it.score).join("-") : undefined;
  return { ...inArena, bullets: [], announced: [], warned: [], count };
}
