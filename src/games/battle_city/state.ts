/** The state of a game of Battle City, as plain data. All times are in ticks. */
import type { Direction, Point } from "../../core/grid.ts";
import type { Dice } from "../../core/random.ts";
import type { Stride } from "../../core/stride.ts";
import type { BattleCityMode, Difficulty, EnemyKind, PickupKind } from "./kinds.ts";
import type { Stage } from "./stage.ts";

/** A player and their tank. While it is destroyed, `x` and `y` are where that happened. */
export interface Player extends Point {
  /** 0 for player one, 1 for player two. */
  id: number;
  /** Where the gun points. */
  facing: Direction;
  /** Whether the tank is on the field. */
  alive: boolean;
  /** Lives left, the one in play included. */
  lives: number;
  /** Points in the whole game; in versus, rounds won. */
  score: number;
  /** Ticks of shield left. */
  shield: number;
  /** Ticks until a tank that its partner shot can move and fire again. */
  stun: number;
  /** 0 to 3: plain, faster, two bullets, breaks stone. It is lost with the tank. */
  gun: number;
  /** Ticks until held fire repeats. */
  reload: number;
  /** Enemies destroyed in this stage. */
  kills: Record<EnemyKind, number>;
  /** The rhythm of the tank's steps. */
  stride: Stride;
  /** Present while the tank has a cell still to slide on ice. */
  sliding?: boolean;
  /** In versus, while the tank is destroyed: ticks until it comes back. */
  returnsIn?: number;
}

/** An enemy tank on the field. */
export interface Enemy extends Point {
  /** Unique in the stage, from 2 up. */
  id: number;
  /** What it is. */
  kind: EnemyKind;
  /** Where the gun points. */
  facing: Direction;
  /** Hits taken. */
  damage: number;
  /** Whether it drops a pickup. */
  marked: boolean;
  /** Ticks until it next steps or turns. */
  rest: number;
  /** Ticks until it next fires. */
  reload: number;
  /** The pickup that it drops, if its wave names one. */
  carries?: PickupKind;
  /** Present while it has a cell still to slide on ice. */
  sliding?: boolean;
  /** Ticks until a dodger can sidestep again, or until a boss can be harmed again. */
  cooldown?: number;
  /** Where a ram is in its charge. `rest` times each part. */
  charge?: "aiming" | "running" | "dazed";
}

/** A bullet in flight. */
export interface Bullet extends Point {
  /** The way of its next step; in a mirror, the way out. */
  heading: Direction;
  /** The id of the tank that fired it: 0 or 1 for a player. */
  owner: number;
  /** What fired it, which may be gone by the time that it hits. */
  from: EnemyKind | "player";
  /** The level of the gun that fired it. */
  gun: number;
  /** Ticks between its steps. */
  pace: number;
  /** Ticks until its next step. */
  wait: number;
  /** Cells that it can still enter before it leaves the map or starts round a loop again. */
  range: number;
  /**
   * Whether its player's tank has been destroyed since it was fired. A stray bullet doesn't stop
   * the new tank from firing.
   */
  stray: boolean;
  /** Present once it has left a mirror while a warden was on the field. */
  banked?: boolean;
}

/** The flash on a spawn cell where an enemy is about to appear. */
export interface Arrival extends Point {
  /** Ticks of flash left. At 0 the enemy is waiting for a player to get off the cell. */
  ticks: number;
  /** What will appear. */
  kind: EnemyKind;
  /** Whether it will drop a pickup. */
  marked: boolean;
  /** The pickup that it will drop, if its wave names one. */
  carries?: PickupKind;
}

/** A pickup lying on the field. */
export interface Pickup extends Point {
  /** What it gives. */
  kind: PickupKind;
  /** Ticks until it is gone. */
  ticks: number;
}

/** A player's base in versus. */
export interface Base extends Point {
  /** The hits that it can still take. At 0 it is a ruin. */
  armour: number;
  /** Ticks for which no shot harms it. */
  shield: number;
}

/** How a round of versus ended. */
export interface RoundEnd {
  /** The id of the player who won it, or null for a draw. */
  winner: number | null;
  /** Ticks of the pause that have passed since. */
  ticks: number;
}

/** What a match of versus adds to the state. */
export interface Versus {
  /** The round in play, from 1. */
  round: number;
  /** Player one's base, and player two's. */
  bases: Base[];
  /** Pickups that are announced. Their `ticks` are the time until they land. */
  announced: Pickup[];
  /** Present from the end of a round until the next begins. The field stands still meanwhile. */
  ended?: RoundEnd;
}

/** A game of Battle City, at some tick of one stage. */
export interface BattleCityState extends Dice {
  /** Who plays, and on which side. */
  mode: BattleCityMode;
  /** How hard the enemies press; in versus, the level of the computer. */
  difficulty: Difficulty;
  /** The stage as first loaded. Play never changes it. */
  stage: Stage;
  /** Its place in the order of play: the number in its file's name, which `level` may not be. */
  number: number;
  /** The map as it is now, in `CELL` values. */
  map: number[][];
  /** Ticks played in this stage, or in this round of versus. */
  tick: number;
  /** Ticks played in the whole game. */
  ticks: number;
  /** How this stage stands; in versus, how the match stands for player one. */
  outcome: "unfinished" | "won" | "lost" | "draw";
  /** Player one, and player two if there is one. */
  players: Player[];
  /** The enemies on the field. */
  enemies: Enemy[];
  /** The bullets in flight. */
  bullets: Bullet[];
  /** The spawn flashes. */
  arrivals: Arrival[];
  /** The pickups on the field. */
  pickups: Pickup[];
  /** Enemies that have yet to start arriving. */
  reserve: number;
  /** Ticks until the next enemy may start to arrive. */
  nextArrival: number;
  /** The id of the next enemy to appear. */
  nextId: number;
  /** Ticks for which the enemies stay frozen. */
  frozen: number;
  /** Ticks for which stone walls stay round the bases. */
  walls: number;
  /** The stage's extra life: still to be won, won, missed, or never on offer. */
  extraLife: "open" | "won" | "missed" | "none";
  /** Present in versus, and in no other mode. */
  versus?: Versus;
}

export type VersusState = BattleCityState & { versus: Versus };

export type Tank = Player | Enemy;

export const FIRST_ENEMY_ID = 2;
export const MAX_LIVES = 9999;
export const MAX_SCORE = 999_999_999;

/** How long the 3-2-1 lasts. GO is at this tick, the first in which a tank can fire. */
export const COUNTDOWN_TICKS = 200;
/** How long before its end a timed pickup starts to warn. */
export const ENDING_TICKS = 120;

/** What the countdown shows at a tick of the stage: 3, 2, 1, and from GO onward 0. */
export function countAt(tick: number): 3 | 2 | 1 | 0 {
  return Math.max(0, Math.ceil(3 * (COUNTDOWN_TICKS - tick) / COUNTDOWN_TICKS)) as 3 | 2 | 1 | 0;
}

export function isVersus(state: BattleCityState): state is VersusState {
  return state.versus !== undefined;
}

export function isEnemy(tank: Tank): tank is Enemy {
  return tank.id >= FIRST_ENEMY_ID;
}

/** The enemies still to be destroyed, whether on the field or yet to come. */
export function enemiesLeft(state: BattleCityState): number {
  return state.reserve + state.arrivals.length + state.enemies.length;
}
