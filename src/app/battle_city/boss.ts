/** How a boss is shown: its entrance, its health bar and its destruction. Times are in ticks. */
import { clamp, type Point } from "../../core/grid.ts";
import {
  type BattleCityState,
  BUILDS,
  type Enemy,
  type EnemyKind,
  isBoss,
  kindsIn,
} from "../../games/battle_city/mod.ts";
import { startBlast, type StartedBlast } from "../play/effects.ts";
import type { BattleCityScene, TankView } from "./scene.ts";

/** A boss's arrival or its destruction, and the presenter's tick at which that happened. */
export interface BossMoment extends Point {
  kind: EnemyKind;
  start: number;
}

/** A boss drops on to the field from this many times its size, and lands with a jolt. */
const DROP_SCALE = 3;
export const DROP_TICKS = 14;
const BAR_FILLS_TICKS = 45;
const NAME_TICKS = 100;

/** Where its wreck bursts, one place after another, in cells from its own. */
const BURSTS = [[0, 0], [-1, -1], [1, 0], [-1, 1], [1, -1], [0, 1]];
const BURST_TICKS = 12;
/** After those bursts the wreck goes up in one great blast, and a ring of small blasts follows. */
export const LAST_BLAST_TICKS = 80;
const LAST_BLAST_SCALE = 4;
const RING = [[0, -3], [2, -2], [3, 0], [2, 2], [0, 3], [-2, 2], [-3, 0], [-2, -2]];
const RING_TICKS = 14;

export function bossIn({ enemies }: BattleCityState): Enemy | undefined {
  return enemies.find((enemy) => isBoss(enemy.kind));
}

export function blastsOfFall({ x, y, kind, start }: BossMoment): StartedBlast[] {
  const explosion = ([across, down]: number[], delay: number) =>
    startBlast({ x: x + across, y: y + down }, "explosion", start + delay);
  const points = startBlast(
    { x, y },
    "points",
    start + LAST_BLAST_TICKS + RING_TICKS,
    BUILDS[kind].points,
  );
  return [
    ...BURSTS.map((place, index) => explosion(place, index * BURST_TICKS)),
    { ...explosion([0, 0], LAST_BLAST_TICKS), scale: LAST_BLAST_SCALE },
    ...RING.map((place) => explosion(place, LAST_BLAST_TICKS + RING_TICKS)),
    { ...points, scale: 2 },
  ];
}

/** The wreck shudders by a pixel or so. */
function wreckOf({ x, y, kind }: BossMoment, age: number): TankView {
  return { kind, x, y, at: { x: x + Math.sin(age) / 12, y }, facing: "down", scale: 1 };
}

/** The scene with its boss's health bar, and with whatever is left of an entrance or a fall. */
export function withBoss(
  scene: BattleCityScene,
  state: BattleCityState,
  { entrance, fall, isStill }: { entrance?: BossMoment; fall?: BossMoment; isStill: boolean },
  now: number,
): BattleCityScene {
  const boss = bossIn(state);
  const isFalling = fall && now - fall.start < LAST_BLAST_TICKS;
  if (!boss) {
    const wreck = isFalling ? wreckOf(fall, now - fall.start) : undefined;
    return { ...scene, isBossStage: kindsIn(state.stage).some(isBoss), wreck };
  }

  const age = entrance ? now - entrance.start : Infinity;
  const part = (ticks: number) => isStill ? 1 : clamp(age / ticks, 0, 1);
  const { hits } = BUILDS[boss.kind];
  const left = Math.min(hits - boss.damage, Math.ceil(hits * part(BAR_FILLS_TICKS)));
  const scale = DROP_SCALE - (DROP_SCALE - 1) * part(DROP_TICKS);
  return {
    ...scene,
    tanks: scene.tanks.map((tank) => tank.kind === entrance?.kind ? { ...tank, scale } : tank),
    isBossStage: true,
    boss: { name: boss.kind, left, hits },
    bossName: age < NAME_TICKS ? `The ${boss.kind}` : undefined,
  };
}
