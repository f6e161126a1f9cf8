/** The state of a game of Space Invaders. Positions are field cells, from 0 at the top left. */
import type { Point, Size } from "../../core/grid.ts";
import type { Stride } from "../../core/stride.ts";
import type { InvadersMode } from "./mode_list.ts";

export type { InvadersMode };

/** Which way the aliens or the saucer are going. */
export type Heading = "left" | "right";

/** The player's ship, at its top left cell. */
export interface Ship extends Point {
  /** Ticks for which the border still shows its latest hit. */
  hurt: number;
  /** Ticks until it may fire again. */
  reload: number;
  /** The timing of the ship's steps, which repeat while a direction is held. */
  stride: Stride;
}

/** The ship's laser. */
export interface Laser extends Point {
  /** Ticks since it reached this row. */
  age: number;
}

/** An alien's laser. */
export interface Shot extends Point {
  /** A plain shot falls straight, a zigzag sways, and an aimed one veers towards the ship. */
  kind: "plain" | "zigzag" | "aimed";
}

/**
 * The grid of aliens. Its position is the top left cell of its top left place, even if that alien
 * is dead.
 */
export interface Formation extends Point {
  /**
   * One string for each row and one character for each place: `#` is a living alien, and `.` is
   * empty.
   */
  rows: string[];
  /** Which of the march's four notes the next step sounds. */
  note: 0 | 1 | 2 | 3;
}

/** A living alien, at its top left cell. */
export interface Alien extends Point {
  /** What it looks like: 0 in the top row, and 2 in the lowest rows. */
  shape: 0 | 1 | 2;
}

/** One cell of a bunker. */
export interface BunkerCell extends Point {
  /** 2 when whole, 1 when worn. */
  strength: number;
}

/** The saucer, at its top left cell. */
export interface Saucer extends Point {
  /** Which way it is crossing. */
  heading: Heading;
}

/** Arcade mode's countdowns, in ticks. In classic they are all 0. */
export interface Timers {
  /** Until the aliens' next step. */
  march: number;
  /** Until an alien may fire. */
  fire: number;
  /** Until the saucer may appear. */
  saucer: number;
  /** Until the next wave arrives; 0 while there is one in the field. */
  breather: number;
}

/** A game of Space Invaders, as plain data. */
export interface InvadersState {
  /** Which rules are in force. */
  mode: InvadersMode;
  /** The size of the field, border aside. */
  field: Size;
  /** Ticks played. */
  tick: number;
  /** How the game stands. Arcade is won only if it has a `lastWave`. */
  outcome: "unfinished" | "won" | "lost";
  /** Lives left, the one in play included. */
  lives: number;
  /** Points scored. */
  score: number;
  /** The wave, counted from 1. It goes up at the moment when one is cleared. */
  wave: number;
  /** Present if arcade is won by clearing this wave. */
  lastWave?: number;
  /** The player's ship. */
  ship: Ship;
  /** The ship's single laser, while it is in flight. */
  laser: Laser | null;
  /** The aliens' lasers in flight. */
  shots: Shot[];
  /** The aliens. */
  formation: Formation;
  /** Which way the aliens are marching. */
  heading: Heading;
  /** What is left of the bunkers, in reading order. Classic has none. */
  bunkers: BunkerCell[];
  /** The saucer, while it is crossing. */
  saucer: Saucer | null;
  /** Arcade mode's countdowns. */
  timers: Timers;
  /** The state of the random number generator. */
  random: number;
}

/**
 * Something that happened in a tick. A hit on an alien, the ship or the saucer gives the top left
 * cell of what was hit; any other position is the cell itself.
 */
export type InvadersEvent =
  | {
    /** What happened. */
    type:
      | "started"
      | "fired"
      | "alien-fired"
      | "saucer-appeared"
      | "life-won"
      | "wave-cleared"
      | "won"
      | "lost";
  }
  | Point & {
    /** What happened. */
    type: "ship-hit" | "bunker-hit" | "shots-met";
  }
  | Point & {
    /** What happened. */
    type: "alien-hit" | "saucer-hit";
    /** What it scored. */
    points: number;
  }
  | {
    /** What happened. Only arcade mode has this event. */
    type: "marched";
    /** Which of the beat's four notes sounds. */
    note: 0 | 1 | 2 | 3;
  };
