/** The two tanks of versus. Both act at the same moment, so neither seat has the right of way. */
import { isSameCell } from "../../../core/grid.ts";
import { IDLE, type Input } from "../../../core/input.ts";
import { type Battle, lookUp } from "../battle.ts";
import { fireTogether } from "../bullets.ts";
import { wreckPlayer } from "../damage.ts";
import { bringBack, makeStep, nextStep, pullTrigger, startOf } from "../players.ts";
import { isEnemy } from "../state.ts";
import { ahead } from "../terrain.ts";
import { facingAtStart } from "./arena.ts";
import { RETURN_TICKS, TANK_PACE } from "./numbers.ts";

/**
 * Moves both tanks at once. Neither may enter the cell that the other is in, even if the other is
 * leaving it. If both want the same cell, neither moves.
 */
export function moveTanks(battle: Battle, inputs: readonly Input[]): void {
  const moves = battle.state.players.filter((tank) => tank.alive).map((tank) => {
    const step = nextStep(tank, inputs[tank.id] ?? IDLE, TANK_PACE);
    const from = { x: tank.x, y: tank.y };
    return { tank, step, from, to: step ? ahead(from, step.way) : from };
  });
  for (const { tank, step, to } of moves) {
    if (!step) continue;
    const other = moves.find((it) => it.tank !== tank);
    if (other && (isSameCell(to, other.from) || isSameCell(to, other.to))) {
      tank.facing = step.way;
      delete tank.sliding;
    } else makeStep(battle, tank, step);
  }
}

export function fireTanks(battle: Battle, inputs: readonly Input[]): void {
  const { players } = battle.state;
  fireTogether(battle, players.filter((it) => pullTrigger(battle, it, inputs[it.id] ?? IDLE)));
}

/** A destroyed tank comes back by itself, and destroys a rival who is parked on its start. */
export function returnTanks(battle: Battle): void {
  const { players, stage: { map } } = battle.state;
  for (const player of players.filter((it) => !it.alive && it.lives > 0)) {
    player.returnsIn = (player.returnsIn ?? RETURN_TICKS) - 1;
    if (player.returnsIn > 0) continue;
    delete player.returnsIn;
    const start = startOf(map, player.id);
    const squatter = lookUp(battle.tanks, start.x, start.y);
    if (squatter && !isEnemy(squatter)) wreckPlayer(battle, squatter, "rival");
    bringBack(battle, player, start, facingAtStart(map, player.id));
  }
}
