/** The kinds of enemy, pickup and difficulty, and the numbers that make each what it is. */
import { type BattleCityMode, MODE_LIST } from "./mode_list.ts";

/** Every kind of pickup. */
export const PICKUP_KINDS = ["gun", "shield", "freeze", "grenade", "walls", "life"] as const;
/** Every difficulty. Normal is the base rules. */
export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
/** Every mode, the default first. */
export const MODES: readonly BattleCityMode[] = MODE_LIST.map((mode) => mode.id);

/** A kind of enemy tank. */
export type EnemyKind =
  | "regular"
  | "armoured"
  | "fast"
  | "heavy"
  | "hunter"
  | "marksman"
  | "gunner"
  | "flanker"
  | "dodger"
  | "ram"
  | "warden"
  | "commander";
/** A kind of pickup. */
export type PickupKind = "gun" | "shield" | "freeze" | "grenade" | "walls" | "life";
/** How hard the enemies press. */
export type Difficulty = "easy" | "normal" | "hard";
export type { BattleCityMode };

interface Build {
  /** The hits that destroy it. */
  hits: number;
  /** What destroying it scores. */
  points: number;
  /** Its mean ticks between steps. */
  step: number;
  /** Its mean ticks between shots. */
  reload: number;
  /** Whether it stops and shows its line of fire before each shot. */
  warns?: boolean;
  /** Whether its bullets fly about twice as fast. */
  hasFastBullets?: boolean;
  /** Whether its armour yields to only one kind of attack. */
  isBoss?: boolean;
}

/** The order decides what a seed draws, so new kinds go last. */
export const BUILDS: Record<EnemyKind, Build> = {
  regular: { hits: 1, points: 100, step: 60, reload: 90 },
  armoured: { hits: 2, points: 200, step: 60, reload: 90 },
  fast: { hits: 1, points: 200, step: 20, reload: 90 },
  heavy: { hits: 4, points: 400, step: 80, reload: 70 },
  hunter: { hits: 1, points: 300, step: 50, reload: 90 },
  marksman: { hits: 1, points: 300, step: 50, reload: 110 },
  gunner: { hits: 1, points: 300, step: 45, reload: 90, warns: true, hasFastBullets: true },
  flanker: { hits: 1, points: 400, step: 26, reload: 80 },
  dodger: { hits: 1, points: 400, step: 45, reload: 90 },
  ram: { hits: 5, points: 2000, step: 36, reload: 150, isBoss: true },
  warden: {
    hits: 6,
    points: 3000,
    step: 40,
    reload: 110,
    warns: true,
    hasFastBullets: true,
    isBoss: true,
  },
  commander: { hits: 9, points: 5000, step: 50, reload: 130, warns: true, isBoss: true },
};

/** Every kind of enemy tank. */
export const ENEMY_KINDS = Object.keys(BUILDS) as readonly EnemyKind[];

export function isBoss(kind: EnemyKind): boolean {
  return BUILDS[kind].isBoss ?? false;
}

/**
 * For each difficulty: the starting lives, the enemies' waits as a percentage of normal, and the
 * ticks between the steps of their bullets.
 */
export const DIFFICULTY_RULES: Record<
  Difficulty,
  { lives: number; waits: number; bullet: number }
> = {
  easy: { lives: 4, waits: 135, bullet: 8 },
  normal: { lives: 2, waits: 100, bullet: 5 },
  hard: { lives: 2, waits: 70, bullet: 4 },
};

/** Scales an enemy's wait between steps, shots or arrivals for a difficulty. */
export function atDifficulty(difficulty: Difficulty, ticks: number): number {
  return Math.ceil(ticks * DIFFICULTY_RULES[difficulty].waits / 100);
}

/** The ticks between the steps of an enemy's bullet. */
export function bulletPace(difficulty: Difficulty, kind: EnemyKind): number {
  const pace = DIFFICULTY_RULES[difficulty].bullet;
  return BUILDS[kind].hasFastBullets ? Math.floor(pace / 2) : pace;
}

/** The level at which a player's gun gains each power. It keeps those below. */
export const GUN = { fast: 1, double: 2, breaksStone: 3 } as const;

export function byEnemyKind<T>(value: T): Record<EnemyKind, T> {
  return Object.fromEntries(ENEMY_KINDS.map((kind) => [kind, value])) as Record<EnemyKind, T>;
}
