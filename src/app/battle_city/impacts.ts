/** What a hit looks like: the debris that it throws, and how it shakes the field. */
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
/** Each jolt makes the edge of every wall flash once, so jolts are kept to two a second. */
const BETWEEN_SHAKES_TICKS = 30;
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
    case "enemy-appeared":
      return isBoss(event.kind) ? FORCES.disaster : undefined;
    case "ram-crashed":
    case "player-destroyed":
    case "base-destroyed":
      return FORCES.disaster;
  }
}

/** Adds the impact of an event to the list, if the event causes any. */
export function withImpact(impacts: Impact[], event: BattleCityEvent, start: number): Impact[] {
  const force = forceOf(event);
  if (!force || !("x" in event)) return impacts;
  const isTooSoon = impacts.some((it) =>
    it.shake > 0 && Math.abs(start - it.start) < BETWEEN_SHAKES_TICKS
  );
  return [...impacts, {
    x: event.x,
    y: event.y,
    start,
    ...force,
    shake: isTooSoon ? 0 : force.shake,
  }];
}

/** The impacts that are recent enough to be drawn, or to hold off the next jolt. */
export function recentImpacts(impacts: Impact[], now: number): Impact[] {
  return impacts.filter((it) => now - it.start < BETWEEN_SHAKES_TICKS);
}

/** An impact may be set to start later. */
function startedImpacts(impacts: Impact[], now: number): Impact[] {
  return impacts.filter(({ start }) => start <= now && now - start < DEBRIS_TICKS);
}

/** The pieces fly out fast and slow down. Every other one goes only part of the way. */
export function debrisOf(impacts: Impact[], now: number): Debris[] {
  return startedImpacts(impacts, now).flatMap(({ x, y, start, pieces, reach }) => {
    const flown = 1 - (1 - (now - start) / DEBRIS_TICKS) ** 2;
    return pieces.map((colour, index) => {
      const angle = start + index * GOLDEN_ANGLE;
      const distance = flown * reach * (index % 2 === 0 ? 1 : 0.6);
      const at = { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance };
      return { at, colour };
    });
  });
}

/** The field is knocked to one side, and settles back. Swinging to and fro would make it flicker. */
export function shakeOf(impacts: Impact[], now: number): number {
  const jolts = startedImpacts(impacts, now).map(({ start, shake }) =>
    shake * (1 - (now - start) / SHAKE_TICKS)
  );
  return Math.ceil(Math.max(0, ...jolts));
}
