/** The weight of a hit: the debris that it throws, and how it shakes the field. */
import type { Point } from "../../core/grid.ts";
import { type BattleCityEvent, isBoss } from "../../games/battle_city/mod.ts";
import type { Debris } from "./scene.ts";

interface Force {
  /** The colour of each piece of debris. */
  pieces: number[];
  /** How far they fly, in cells. */
  reach: number;
  /** The first jolt, in sixteenths of a cell. */
  shake: number;
}

export interface Impact extends Point, Force {
  /** The presenter's tick at which it happened. */
  start: number;
}

const BRICK = [173, 130, 130];
const METAL = [251, 245, 220, 208];

const FORCES = {
  chip: { pieces: BRICK, reach: 0.8, shake: 0 },
  rubble: { pieces: [...BRICK, ...BRICK], reach: 1.2, shake: 0 },
  dent: { pieces: METAL, reach: 1, shake: 0 },
  wreck: { pieces: [...METAL, ...METAL], reach: 1.8, shake: 2 },
  disaster: { pieces: [...METAL, ...METAL, ...METAL], reach: 2.8, shake: 4 },
} satisfies Record<string, Force>;

const DEBRIS_TICKS = 22;
const SHAKE_TICKS = 12;
const JOLT_TICKS = 3;
/** Pieces this many radians apart spread evenly, however many there are. */
const GOLDEN_ANGLE = 2.4;

function forceOf(event: BattleCityEvent): Force | undefined {
  switch (event.type) {
    case "brick-cracked":
      return FORCES.chip;
    case "brick-broken":
      return FORCES.rubble;
    case "stone-broken":
      return FORCES.dent;
    case "base-hit":
      return FORCES.wreck;
    case "enemy-hit":
      return isBoss(event.kind) ? FORCES.wreck : FORCES.dent;
    case "enemy-destroyed":
      return isBoss(event.kind) ? FORCES.disaster : FORCES.wreck;
    case "ram-crashed":
    case "player-destroyed":
    case "base-destroyed":
      return FORCES.disaster;
  }
}

export function impactOf(event: BattleCityEvent, now: number): Impact | undefined {
  const force = forceOf(event);
  return force && "x" in event ? { x: event.x, y: event.y, start: now, ...force } : undefined;
}

export function stillFelt(impacts: Impact[], now: number): Impact[] {
  return impacts.filter((it) => now - it.start < DEBRIS_TICKS);
}

/** The pieces fly out fast and slow down. Every other one goes only part of the way. */
export function debrisOf(impacts: Impact[], now: number): Debris[] {
  return stillFelt(impacts, now).flatMap(({ x, y, start, pieces, reach }) => {
    const flown = 1 - (1 - (now - start) / DEBRIS_TICKS) ** 2;
    return pieces.map((colour, index) => {
      const angle = start + index * GOLDEN_ANGLE;
      const distance = flown * reach * (index % 2 === 0 ? 1 : 0.6);
      const at = { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance };
      return { at, colour };
    });
  });
}

/** The strongest jolt now, which swings from side to side as it dies away. */
export function shakeOf(impacts: Impact[], now: number): number {
  let strongest = 0;
  for (const { start, shake } of impacts) {
    const jolts = Math.floor((now - start) / JOLT_TICKS);
    const strength = Math.ceil(shake * (1 - jolts * JOLT_TICKS / SHAKE_TICKS));
    if (strength > Math.abs(strongest)) strongest = jolts % 2 === 0 ? strength : -strength;
  }
  return strongest;
}
