/** When enemy tanks move, and when they fire. */
import { type Battle, shift } from "./battle.ts";
import { fire, isLoaded } from "./bullets.ts";
import { dodge } from "./dodge.ts";
import { BUILDS, type EnemyKind } from "./kinds.ts";
import { randomWait } from "./pace.ts";
import { continueCharge, stalk } from "./ram.ts";
import type { Enemy } from "./state.ts";
import { flank, hunt, lineUp, roam, seekBankShot, snapShot } from "./tactics.ts";
import { gunsOf, isWarningOfShot, WARNING_TICKS } from "./warning.ts";

/** A tank that has just turned holds its fire this long, so that a player can see it coming. */
const AIM_TICKS = 20;
/** From a step onto ice to the slide that follows it. */
const SLIDE_TICKS = 10;

/** What each kind tries before it falls back on roaming. */
const TACTICS: Partial<Record<EnemyKind, (battle: Battle, enemy: Enemy) => boolean>> = {
  hunter: hunt,
  marksman: lineUp,
  gunner: snapShot,
  flanker: flank,
  dodger: lineUp,
  ram: stalk,
  warden: seekBankShot,
};

export function moveEnemies(battle: Battle): void {
  for (const enemy of battle.state.enemies) {
    if (enemy.kind === "dodger" && dodge(battle, enemy)) holdFire(enemy);
    if (isWarningOfShot(enemy) || --enemy.rest > 0) continue;
    if (enemy.charge) continueCharge(battle, enemy);
    else takeTurn(battle, enemy);
  }
}

/**
 * Counts down an enemy's `cooldown`. Unlike the other timers it runs during a freeze, or a frozen
 * boss could take only one hit.
 */
export function coolDown({ state }: Battle): void {
  for (const enemy of state.enemies) {
    if (enemy.cooldown && --enemy.cooldown === 0) delete enemy.cooldown;
  }
}

function takeTurn(battle: Battle, enemy: Enemy): void {
  const { facing } = enemy;
  enemy.rest = randomWait(battle.state, BUILDS[enemy.kind].step);
  if (enemy.sliding) shift(battle, enemy, facing);
  else if (!TACTICS[enemy.kind]?.(battle, enemy)) roam(battle, enemy);
  if (enemy.sliding) enemy.rest = Math.min(enemy.rest, SLIDE_TICKS);
  if (enemy.facing !== facing) holdFire(enemy);
}

function holdFire(enemy: Enemy): void {
  enemy.reload = Math.max(enemy.reload, AIM_TICKS);
}

export function fireEnemies(battle: Battle): void {
  const { state } = battle;
  for (const enemy of state.enemies) {
    if (enemy.charge || --enemy.reload > 0) continue;
    if (isLoaded(state, enemy)) {
      const { reload, warns } = BUILDS[enemy.kind];
      enemy.reload = randomWait(state, reload) + (warns ? WARNING_TICKS : 0);
      for (const way of gunsOf(enemy)) fire(battle, enemy, way);
    } else enemy.reload = AIM_TICKS;
  }
}
