/** Battle City's field as it is shown, in play, in the editor and in the legend. */
import type { Direction, Point } from "../../core/grid.ts";
import { CELL, type EnemyKind, type PickupKind } from "../../games/battle_city/mod.ts";
import type { Blast, Moving } from "../play/effects.ts";
import type { Scene } from "../view.ts";

export type Look = keyof typeof CELL;

/** By `CELL` value. */
export const LOOKS = Object.keys(CELL) as Look[];

export interface TankView extends Moving {
  kind: "player1" | "player2" | EnemyKind;
  facing: Direction;
  /** Whether forest covers its cell. */
  hidden?: boolean;
  damage?: number;
  marked?: boolean;
  aura?: "shield" | "stun" | "ice";
}

export interface BulletView extends Moving {
  heading: Direction;
  friendly: boolean;
}

/** What the editor draws over a map. */
export interface Drafting {
  cursor?: Point;
  /** The path of a bullet from the cursor. */
  trace: Point[];
  /** Cells that have a problem. */
  faults: Point[];
}

export interface BattleCityScene extends Scene {
  /** `CELL` values. */
  map: readonly (readonly number[])[];
  tanks: TankView[];
  bullets: BulletView[];
  /** `age` runs from 0 to 1. */
  arrivals: (Point & { age: number })[];
  pickups: (Point & { kind: PickupKind })[];
  blasts: Blast[];
  /** Which of water's two frames is up. */
  ripple?: boolean;
  /** The countdown's word. */
  count?: string;
  /** The cell to keep in sight when the map doesn't fit. */
  focus: Point;
  drafting?: Drafting;
}

/** A map with nothing moving on it. */
export function stillScene(
  map: BattleCityScene["map"],
  extras?: Partial<BattleCityScene>,
): BattleCityScene {
  const none = { tanks: [], bullets: [], arrivals: [], pickups: [], blasts: [] };
  return { game: "battle-city", map, ...none, focus: { x: 0, y: 0 }, ...extras };
}
