/** Choosing a stone and its destination, by keys, mouse or finger. */
import { clamp, type Direction, DX, DY, isInside, type Point } from "../../core/grid.ts";
import {
  type CastleState,
  type Move,
  type Position,
  type Side,
  SIZE,
} from "../../games/castle/mod.ts";
import type { CellEvent } from "../events.ts";
import type { Item } from "../screen.ts";
import { flipSquare, type Highlights, pointOf, targetsOf } from "./scene.ts";

/** A finger no further than this from a square's centre, across or down, means that square. */
const MIDDLE = 0.3;
/** Any other finger probably means the nearest stone or destination within this many cells. */
const FINGER_REACH = 1.3;
/** A pointer that has moved fewer cells than this is not dragging. */
const LEAST_DRAG = 0.6;

export interface Selection extends Highlights {
  cursor: number;
  /** Whether the stone under the pointer was already chosen. If so, a click on it puts it down. */
  dropping?: boolean;
  /** Where the pointer went down on the stone. Releasing near there is a click, not a drag. */
  downAt?: Point;
}

/** A move to make, or what else came of a press. */
export type BoardAction = Move | "chosen" | "dropped" | "refused" | undefined;

export function stonesOf({ stones }: Position, side: Side): number[] {
  return stones.flatMap((stone, square) => stone === side ? [square] : []);
}

function ownStones({ position }: CastleState): number[] {
  return stonesOf(position, position.turn);
}

export function moveCursor(selection: Selection, way: Direction): void {
  const { x, y } = pointOf(selection.cursor, selection.flipped);
  const index = clamp(y + DY[way], 0, SIZE - 1) * SIZE + clamp(x + DX[way], 0, SIZE - 1);
  selection.cursor = flipSquare(index, selection.flipped);
}

/** Where a jump of the cursor stops: at the chosen stone's targets, or the stones that may move. */
export function stopsOf({ chosen }: Selection, state: CastleState): number[] {
  return chosen === undefined ? ownStones(state) : targetsOf(state, chosen);
}

/** Puts the cursor on the next of the stops in reading order, or with `by` -1 the one before. */
export function jumpCursor(selection: Selection, stops: number[], by: number): void {
  selection.hidesCursor = false;
  const ordered = stops.toSorted((a, b) => (a - b) * by);
  selection.cursor = ordered.find((square) => (square - selection.cursor) * by > 0) ?? ordered[0] ??
    selection.cursor;
}

export function flipItem(selection: Selection): Item {
  return {
    label: "Flip the board",
    keys: ["f"],
    run: () => selection.flipped = !selection.flipped,
  };
}

/** Enter, or a click, at the cursor. */
export function pressAtCursor(selection: Selection, state: CastleState): BoardAction {
  const { chosen, cursor } = selection;
  selection.proposed = undefined;
  if (targetsOf(state, chosen).includes(cursor)) return { from: chosen!, to: cursor };
  selection.chosen = cursor !== chosen && ownStones(state).includes(cursor) ? cursor : undefined;
  return selection.chosen !== undefined ? "chosen" : chosen !== undefined ? "dropped" : "refused";
}

/** A mouse moves as its button goes down. A finger moves as it lifts, so it can slide to aim. */
export function takePointer(
  selection: Selection,
  state: CastleState,
  event: CellEvent,
): BoardAction {
  const place = { x: event.x + (event.slip?.x ?? 0), y: event.y + (event.slip?.y ?? 0) };
  if (event.phase !== "down" && selection.downAt) {
    // A finger that has not moved is still on the stone, however near a destination may be.
    if (Math.hypot(place.x - selection.downAt.x, place.y - selection.downAt.y) < LEAST_DRAG) {
      return undefined;
    }
    selection.downAt = undefined;
  }
  const square = squareMeant(selection, state, event);
  if (square === undefined) return undefined;
  selection.cursor = square;
  const isTarget = targetsOf(state, selection.chosen).includes(square);
  if (event.phase === "down") {
    selection.dropping = square === selection.chosen;
    const action = selection.dropping || isTarget && event.slip
      ? undefined
      : pressAtCursor(selection, state);
    selection.downAt = action === "chosen" ? place : undefined;
    return action;
  }
  if (square !== selection.chosen) selection.dropping = false;
  if (event.phase !== "up") return undefined;
  if (isTarget && isDoubtful(event) && square !== selection.proposed) {
    selection.proposed = square;
    return "chosen";
  }
  return isTarget || selection.dropping ? pressAtCursor(selection, state) : undefined;
}

/** Whether a finger is so near the edge of a square that it may have meant another. */
function isDoubtful({ slip }: CellEvent): boolean {
  return slip !== undefined && Math.max(Math.abs(slip.x), Math.abs(slip.y)) > MIDDLE;
}

function squareMeant(
  selection: Selection,
  state: CastleState,
  event: CellEvent,
): number | undefined {
  const { x, y, slip } = event;
  let meant = isInside({ width: SIZE, height: SIZE }, x, y)
    ? flipSquare(y * SIZE + x, selection.flipped)
    : undefined;
  if (!slip || !isDoubtful(event)) return meant;
  let nearest = FINGER_REACH;
  for (const square of [...ownStones(state), ...targetsOf(state, selection.chosen)]) {
    const at = pointOf(square, selection.flipped);
    const distance = Math.hypot(at.x - x - slip.x, at.y - y - slip.y);
    if (distance >= nearest) continue;
    meant = square;
    nearest = distance;
  }
  return meant;
}
