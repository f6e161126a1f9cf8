/** Choosing a stone and its destination, by keys, mouse or finger. */
import { clamp, type Direction, DX, DY, isInside, type Point } from "../../core/grid.ts";
import { type CastleState, type Move, SIZE } from "../../games/castle/mod.ts";
import type { CellEvent } from "../events.ts";
import { type Handling, pointOf, targetsOf, turned } from "./scene.ts";

/** A finger that lands within this many cells of something useful meant that. */
const FINGER_REACH = 1.3;
/** A pointer that has moved fewer cells than this is not dragging. */
const LEAST_DRAG = 0.6;

export interface Grip extends Handling {
  cursor: number;
  /** Whether the stone under the pointer was already chosen, so that letting go drops it. */
  dropping?: boolean;
  /** Where the pointer took the chosen stone, until it has left there. */
  took?: Point;
}

/** A move to make, or what else came of a press. */
export type Touch = Move | "chosen" | "dropped" | "refused" | undefined;

function ownStones({ position }: CastleState): number[] {
  return position.stones.flatMap((side, square) => side === position.turn ? [square] : []);
}

export function nudge(grip: Grip, way: Direction): void {
  const { x, y } = pointOf(grip.cursor, grip.flipped);
  const index = clamp(y + DY[way], 0, SIZE - 1) * SIZE + clamp(x + DX[way], 0, SIZE - 1);
  grip.cursor = turned(index, grip.flipped);
}

/** Puts the cursor on the next stone of the side to move, or the chosen stone's next target. */
export function jump(grip: Grip, state: CastleState, by: number): void {
  const stops = grip.chosen === undefined ? ownStones(state) : targetsOf(state, grip.chosen);
  stops.sort((a, b) => (a - b) * by);
  grip.cursor = stops.find((square) => (square - grip.cursor) * by > 0) ?? stops[0] ?? grip.cursor;
}

/** Enter, or a click, at the cursor. */
export function press(grip: Grip, state: CastleState): Touch {
  const { chosen, cursor } = grip;
  if (targetsOf(state, chosen).includes(cursor)) return { from: chosen!, to: cursor };
  grip.chosen = cursor !== chosen && ownStones(state).includes(cursor) ? cursor : undefined;
  return grip.chosen !== undefined ? "chosen" : chosen !== undefined ? "dropped" : "refused";
}

/** A mouse moves as its button goes down. A finger moves as it lifts, so it can slide to aim. */
export function point(grip: Grip, state: CastleState, event: CellEvent): Touch {
  const place = { x: event.x + (event.slip?.x ?? 0), y: event.y + (event.slip?.y ?? 0) };
  if (event.phase !== "down" && grip.took) {
    // Taking a stone brings its destinations within reach, and a still finger means none of them.
    if (Math.hypot(place.x - grip.took.x, place.y - grip.took.y) < LEAST_DRAG) return undefined;
    grip.took = undefined;
  }
  const square = squareMeant(grip, state, event);
  if (square === undefined) return undefined;
  grip.cursor = square;
  const isTarget = targetsOf(state, grip.chosen).includes(square);
  if (event.phase === "down") {
    grip.dropping = square === grip.chosen;
    const touch = grip.dropping || isTarget && event.slip ? undefined : press(grip, state);
    grip.took = touch === "chosen" ? place : undefined;
    return touch;
  }
  if (square !== grip.chosen) grip.dropping = false;
  return event.phase === "up" && (isTarget || grip.dropping) ? press(grip, state) : undefined;
}

function squareMeant(
  grip: Grip,
  state: CastleState,
  { x, y, slip }: CellEvent,
): number | undefined {
  let meant = isInside({ width: SIZE, height: SIZE }, x, y)
    ? turned(y * SIZE + x, grip.flipped)
    : undefined;
  if (!slip) return meant;
  let nearest = FINGER_REACH;
  for (const square of [...ownStones(state), ...targetsOf(state, grip.chosen)]) {
    const at = pointOf(square, grip.flipped);
    const distance = Math.hypot(at.x - x - slip.x, at.y - y - slip.y);
    if (distance < nearest) [meant, nearest] = [square, distance];
  }
  return meant;
}
