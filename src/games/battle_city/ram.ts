/** The ram's charge: it aims, runs through brick and tanks until it crashes, and lies dazed. */
import { DIRECTIONS, isSameCell } from "../../core/grid.ts";
import { roll } from "../../core/random.ts";
import { type Battle, lookUp, shift } from "./battle.ts";
import { wreckPlayer } from "./damage.ts";
import { atDifficulty, BUILDS } from "./kinds.ts";
import { noteMapChange } from "./memo.ts";
import { COUNTDOWN_TICKS, type Enemy, isEnemy } from "./state.ts";
import { makeFor } from "./tactics.ts";
import { ahead, CELL, cellAt, isBrick, isGround } from "./terrain.ts";
import { chargePath, WARNING_TICKS } from "./warning.ts";

/**
 * A ram aims this much longer for each hit that it has left, so it gets quicker as it is wounded.
 */
const AIM_TICKS_A_HIT = 5;
export const RUN_STEP_TICKS = 3;
const DAZED_TICKS = 180;
/**
 * A ram that can't reach a player charges anyway, on one step in this many. It can be harmed only
 * after a charge.
 */
const BLIND_CHARGE_ODDS = 6;

/** Takes aim at a player that a charge would reach, or else drives at the nearest. */
export function stalk(battle: Battle, ram: Enemy): boolean {
  const { map, players, tick, difficulty } = battle.state;
  if (tick < COUNTDOWN_TICKS) return true;
  const prey = players.filter((it) => it.alive);
  const way = DIRECTIONS.find((way) =>
    chargePath(map, ram, way).some((cell) => prey.some((it) => isSameCell(it, cell)))
  );
  if (!way && makeFor(battle, ram, prey)) return true;
  if (!way && roll(battle.state, BLIND_CHARGE_ODDS) > 0) return false;
  const hitsLeft = BUILDS.ram.hits - ram.damage;
  ram.facing = way ?? ram.facing;
  ram.charge = "aiming";
  ram.rest = WARNING_TICKS + atDifficulty(difficulty, hitsLeft * AIM_TICKS_A_HIT);
  battle.events.push({ type: "ram-aimed", x: ram.x, y: ram.y });
  return true;
}

/** Goes on with a charge, when the ram's `rest` has run out. */
export function continueCharge(battle: Battle, ram: Enemy): void {
  const { state, events } = battle;
  if (ram.charge === "dazed") {
    delete ram.charge;
    ram.rest = 1;
    return;
  }
  const { x, y } = ahead(ram, ram.facing);
  const cell = cellAt(state.map, x, y);
  if (isBrick(cell)) {
    state.map[y][x] = CELL.empty;
    noteMapChange();
    events.push({ type: "brick-broken", x, y });
  }
  const tank = isGround(cell) ? lookUp(battle.tanks, x, y) : undefined;
  if (tank && !isEnemy(tank) && tank.shield === 0) wreckPlayer(battle, tank, "ram");
  if (shift(battle, ram, ram.facing)) {
    ram.charge = "running";
    ram.rest = RUN_STEP_TICKS;
  } else {
    ram.charge = "dazed";
    ram.rest = atDifficulty(state.difficulty, DAZED_TICKS);
    events.push({ type: "ram-crashed", x: ram.x, y: ram.y });
  }
}
