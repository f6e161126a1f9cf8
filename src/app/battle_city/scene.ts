/** Battle City's field as it is shown, in play, in the editor and in the legend. */
import type { Direction, Point, Size } from "../../core/grid.ts";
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
  /** Whether it shows through the forest, because it is about to fire. */
  revealed?: boolean;
  /** Hits taken, which show as cracks. A boss has a health bar instead. */
  damage?: number;
  /** Set on a boss, which is larger than its cell: 1, or more while it drops on to the field. */
  scale?: number;
  marked?: boolean;
  aura?: "shield" | "stun" | "ice";
  /** In versus, whose it is. A player's tank and base both wear that player's number. */
  side?: number;
}

export interface BossBar {
  name: EnemyKind;
  /** The hits that it can still take, out of those that it could take at first. */
  left: number;
  hits: number;
}

export interface BaseView extends Point {
  side: number;
  /** The hits that it can still take. */
  armour: number;
  isShielded: boolean;
}

export interface BulletView extends Moving {
  heading: Direction;
  friendly: boolean;
  /** In versus, who fired it. */
  side?: number;
}

/** A fragment thrown out by a hit. */
export interface Debris {
  at: Point;
  /** One of the 256 standard terminal colours. */
  colour: number;
}

/** A rectangle of cells, by its top left one. */
export type Area = Point & Size;

/** A cell where the player's tank was lost, or where the base was shot from, and how many times. */
export interface LossMark extends Point {
  kind: "tank" | "base";
  count: number;
}

/** What the editor draws over a map. */
export interface Drafting {
  cursor?: Point;
  /** Where the cursor is and what is there, for a screen reader. */
  underCursor?: string;
  /** The path of a bullet from the cursor. */
  trace: Point[];
  /** Cells that have a problem. */
  faults: Point[];
  losses?: LossMark[];
  selection?: Area;
}

export interface BattleCityScene extends Scene {
  /** `CELL` values. */
  map: readonly (readonly number[])[];
  tanks: TankView[];
  /** The tanks of a friend's challenge. They touch nothing. */
  ghosts?: TankView[];
  bullets: BulletView[];
  /** `age` runs from 0 to 1. */
  arrivals: (Point & { age: number; isBoss?: boolean })[];
  pickups: (Point & { kind: PickupKind })[];
  /** In versus: the bases that stand, and the pickups that will land in so many seconds. */
  bases?: BaseView[];
  announced?: (Point & { kind: PickupKind; seconds: number })[];
  blasts: Blast[];
  /** The cells that an enemy is showing it will attack, or the cover that is about to fall. */
  warned: Point[];
  debris: Debris[];
  /** How far the field is jolted to the right, in sixteenths of a cell. */
  shake?: number;
  /** Which of water's two frames is up. */
  ripple?: boolean;
  /**
   * Where a terminal has no room for both a thing and its sign, such as the `$` of a tank that
   * drops a pickup, it shows them in turn. The signs carry facts, so reduced motion keeps them.
   */
  showsSigns?: boolean;
  /** Which of `GROUNDS` it is played on. The editor and the legend have none. */
  ground?: number;
  /** Whether the stage has a boss. Room is then kept for its health bar from start to end. */
  isBossStage?: boolean;
  boss?: BossBar;
  /** A boss that has been beaten, while it blows up. */
  wreck?: TankView;
  /** The name of a boss that has just come. */
  bossName?: string;
  /** The countdown's word, or the score after a round. */
  count?: string;
  /** Whether this is the slow replay of a round's end. */
  isReplay?: boolean;
  /** The cell to keep in sight when the map doesn't fit. */
  focus: Point;
  drafting?: Drafting;
}

/** A map with nothing moving on it. */
export function stillScene(
  map: BattleCityScene["map"],
  extras?: Partial<BattleCityScene>,
): BattleCityScene {
  const none = {
    tanks: [],
    bullets: [],
    arrivals: [],
    pickups: [],
    blasts: [],
    warned: [],
    debris: [],
  };
  return { game: "battle-city", map, ...none, focus: { x: 0, y: 0 }, ...extras };
}
