/** The kinds of enemy, pickup and difficulty, and the numbers that make each what it is. */

/** Every kind of enemy tank. */
export const ENEMY_KINDS = ["regular", "armoured", "fast", "heavy", "hunter", "marksman"] as const;
/** Every kind of pickup. */
export const PICKUP_KINDS = ["gun", "shield", "freeze", "grenade", "walls", "life"] as const;
/** Every difficulty. Normal is the base rules. */
export const DIFFICULTIES = ["easy", "normal", "hard"] as const;
/** Every mode, the default first. */
export const MODES = ["solo", "coop"] as const;

/** A kind of enemy tank. */
export type EnemyKind = "regular" | "armoured" | "fast" | "heavy" | "hunter" | "marksman";
/** A kind of pickup. */
export type PickupKind = "gun" | "shield" | "freeze" | "grenade" | "walls" | "life";
/** How hard the enemies press. */
export type Difficulty = "easy" | "normal" | "hard";
/** One player, or two side by side. */
export type BattleCityMode = "solo" | "coop";

/** What destroying each kind of enemy scores. */
export const POINTS: Record<EnemyKind, number> = {
  regular: 100,
  armoured: 200,
  fast: 200,
  heavy: 400,
  hunter: 300,
  marksman: 300,
};

/** The hits that destroy each kind, and its mean ticks between steps and between shots. */
export const BUILDS: Record<EnemyKind, { hits: number; step: number; reload: number }> = {
  regular: { hits: 1, step: 60, reload: 90 },
  armoured: { hits: 2, step: 60, reload: 90 },
  fast: { hits: 1, step: 20, reload: 90 },
  heavy: { hits: 4, step: 80, reload: 70 },
  hunter: { hits: 1, step: 50, reload: 90 },
  marksman: { hits: 1, step: 50, reload: 110 },
};

/** Lives at the start, enemies' waits as a percentage, and ticks between their bullets' steps. */
export const TEMPERS: Record<Difficulty, { lives: number; waits: number; bullet: number }> = {
  easy: { lives: 4, waits: 135, bullet: 8 },
  normal: { lives: 2, waits: 100, bullet: 5 },
  hard: { lives: 2, waits: 70, bullet: 4 },
};

/** An enemy's wait, between steps, shots or arrivals, at a difficulty. */
export function temper(difficulty: Difficulty, ticks: number): number {
  return Math.ceil(ticks * TEMPERS[difficulty].waits / 100);
}

/** The level at which a player's gun gains each power. It keeps those below. */
export const GUN = { fast: 1, double: 2, breaksStone: 3 } as const;

export function byEnemyKind<T>(value: T): Record<EnemyKind, T> {
  return Object.fromEntries(ENEMY_KINDS.map((kind) => [kind, value])) as Record<EnemyKind, T>;
}
