/** What a player is shown of an enemy's state: its wounds, its armour and its next attack. */
import type { Point } from "../../core/grid.ts";
import {
  type BattleCityState,
  canHarm,
  type Enemy,
  isBoss,
  isGround,
  isRevealed,
  warnedCells,
  WARNING_TICKS,
} from "../../games/battle_city/mod.ts";
import type { TankView } from "./scene.ts";

export function enemyLooks(
  state: BattleCityState,
  enemy: Enemy,
): Omit<TankView, "x" | "y" | "at" | "facing"> {
  const { kind, damage, marked } = enemy;
  const wounds = isBoss(kind) ? { scale: 1 } : { damage };
  return {
    kind,
    marked,
    ...wounds,
    aura: auraOf(state, enemy),
    revealed: isRevealed(state, enemy),
  };
}

/**
 * What to draw round an enemy. Stars mean that it can be harmed now, and a shield that it can't.
 */
function auraOf(state: BattleCityState, enemy: Enemy): TankView["aura"] {
  if (enemy.kind === "dodger") return enemy.cooldown ? "stun" : undefined;
  if (enemy.charge === "dazed") return "stun";
  const isShielded = enemy.kind === "commander" ? !canHarm(state, enemy, false) : enemy.cooldown;
  return isShielded ? "shield" : undefined;
}

/** The warned cells where a player could be. A long freeze puts off every attack. */
export function warnedGround({ map, enemies, frozen }: BattleCityState): Point[] {
  if (frozen > WARNING_TICKS) return [];
  return enemies.flatMap((it) => warnedCells(map, it).flat())
    .filter(({ x, y }) => isGround(map[y][x]));
}
